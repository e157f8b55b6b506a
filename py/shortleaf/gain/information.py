"""Entropy, and how the weight of unknown values is shared among a question's branches."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from shortleaf.arrays import Floats, Indices

Sharing: TypeAlias = Literal["by-class", "class-blind"]

TIE = 1e-9
"""Gains, and the two sides of a pruning comparison, count as equal when they are this close."""

TINY = 1e-300


class Offers(NamedTuple):
    """The best question that each column offers at each node: `[column, node]`."""

    gain: Floats  # -inf where the column has fewer than two distinct known values
    split_information: Floats
    below: Floats  # the values on either side of a cut
    above: Floats

    @classmethod
    def none(cls, n_columns: int, n_nodes: int) -> "Offers":
        return cls(*np.full((4, n_columns, n_nodes), -np.inf))

    def fill(self, where: Indices | tuple[Indices, ...], part: "Offers") -> None:
        for whole, some in zip(self, part, strict=True):
            whole[where] = some


def entropy_terms(shares: Floats) -> Floats:
    """-p log p, which is 0 at p = 0."""
    terms = np.log2(shares + TINY)
    terms *= shares
    return np.negative(terms, out=terms)


def binary_entropy(share: Floats) -> Floats:
    entropy = entropy_terms(share)
    entropy += entropy_terms(np.abs(1 - share))  # rounding can lift a share just past 1
    return entropy


def unknown_shares(in_branch: Floats, in_node: Floats, sharing: Sharing, class_axis: int) -> Floats:
    """The part of each class's unknown weight that a branch gets, from the known weights.

    A class without a known value in the node follows all classes together.
    """
    blind = in_branch.sum(class_axis, keepdims=True) / (
        in_node.sum(class_axis, keepdims=True) + TINY
    )
    if sharing == "class-blind":
        return np.broadcast_to(blind, in_branch.shape)
    return np.where(in_node > 0, in_branch / (in_node + TINY), blind)


def gain_of_branches(known: Floats, unknown: Floats, sharing: Sharing) -> tuple[Floats, Floats]:
    """The gain and the split information, from weights by `[..., branch, class, node]`."""
    in_node = known.sum(axis=-3, keepdims=True)
    if unknown.any():
        known = known + unknown * unknown_shares(known, in_node, sharing, class_axis=-2)
    by_class = in_node + unknown
    total = by_class.sum(axis=-2, keepdims=True)
    joint = known / total
    split_information = entropy_terms(joint.sum(axis=-2)).sum(axis=-2)
    class_entropy = entropy_terms(by_class / total).sum(axis=(-3, -2))
    gain = class_entropy + split_information - entropy_terms(joint).sum(axis=(-3, -2))
    return gain, split_information
