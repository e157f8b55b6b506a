"""Sends the pieces of a level down the branches of the questions chosen for it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices, Ints
from shortleaf.errors import InputError
from shortleaf.gain.frontier import Frontier, flat_indices, gather, weight_grain
from shortleaf.gain.information import Sharing, unknown_shares
from shortleaf.ragged import ranges, starts_of

MOST_COPIES = 4_000_000
"""How many pieces the unknown values of one level may be divided into."""


class Questions(NamedTuple):
    """One for each node of a frontier. Arity 0 leaves the node a leaf; no cut means categories."""

    column: Ints
    cut: Floats
    arity: Ints


class Pieces(NamedTuple):
    """`weights[i]` of piece `sources[i]` goes to `children[i]`. Sources ascend."""

    sources: Indices
    children: Indices
    weights: Floats


def send_down(
    frontier: Frontier, values: Floats, questions: Questions, sharing: Sharing
) -> tuple[Pieces, Floats]:
    """Where each piece goes, and the class counts of the children, numbered node by node."""
    arity = questions.arity.astype(np.intp)
    first_child = starts_of(arity)
    shape = int(arity.sum()), frontier.counts.shape[1]

    def tally(pieces: Pieces) -> Floats:
        cell = pieces.children * shape[1] + frontier.labels[pieces.sources]
        counts = np.bincount(cell, pieces.weights, shape[0] * shape[1])
        return counts.astype(np.float64, copy=False).reshape(shape)

    sources = np.flatnonzero(arity[frontier.nodes])
    nodes = frontier.nodes[sources]
    cells, cuts = values[questions.column[nodes], frontier.rows[sources]], questions.cut[nodes]
    unknown = np.isnan(cells)
    branch = np.where(np.isnan(cuts) & ~unknown, cells, cells >= cuts).astype(np.intp)
    pieces = Pieces(sources, first_child[nodes] + branch, frontier.weights[sources])
    if not unknown.any():
        return pieces, tally(pieces)
    known = Pieces._make(array[~unknown] for array in pieces)
    counts = tally(known)
    shared = _share_out(frontier, sources[unknown], arity, counts, sharing, values.shape[1])
    merged = np.argsort(np.concatenate([known.sources, shared.sources]), kind="stable")
    pieces = Pieces._make(np.concatenate(two)[merged] for two in zip(known, shared, strict=True))
    return pieces, counts + tally(shared)


def _share_out(
    frontier: Frontier, sources: Indices, arity: Indices, known: Floats, sharing: Sharing, n: int
) -> Pieces:
    """Divides pieces among the branches that have known weight, losing none of their weight."""
    parent = np.repeat(np.arange(len(arity), dtype=np.intp), arity)
    taken = np.flatnonzero(known.any(axis=1))
    n_taken = np.bincount(parent[taken], minlength=len(arity))
    first_taken = starts_of(n_taken)
    copies = n_taken[frontier.nodes[sources]]
    if copies.sum(dtype=np.int64) > max(MOST_COPIES, 4 * n):
        raise too_large("Its unknown values would be divided into too many pieces")
    # Shares run up through a node's branches to exactly 1, so rounded pieces add up to the whole.
    running = np.cumsum(np.concatenate([np.zeros_like(known[:1]), known[taken]]), axis=0)
    before = running[first_taken[parent[taken]]]
    in_node = running[(first_taken + n_taken)[parent[taken]]] - before
    shares_so_far = unknown_shares(running[1:] - before, in_node, sharing, class_axis=1)
    sources, nth = np.repeat(sources, copies), ranges(0, copies)
    branches = first_taken[frontier.nodes[sources]] + nth
    grain = weight_grain(n)
    so_far = frontier.weights[sources] * shares_so_far[branches, frontier.labels[sources]]
    so_far = np.rint(so_far / grain) * grain
    weights = so_far - np.where(nth > 0, np.roll(so_far, 1), 0.0)
    kept = np.flatnonzero(weights > 0)
    return Pieces(sources[kept], taken[branches[kept]], weights[kept])


def too_large(cause: str) -> InputError:
    return InputError(
        f"The information-gain tree is too large to grow. {cause}. Set a maximum depth, or leave "
        "out columns that have very many categories or unknown values."
    )


class Division:
    """One level's step: the children, and the frontier of those that may split again.

    The new frontier holds all first branches, then all second ones, and so on. A stable sort by
    branch alone, which is one radix pass, then keeps a column sorted within every node.
    """

    def __init__(
        self,
        parents: Frontier,
        values: Floats,
        questions: Questions,
        sharing: Sharing,
        may_split: Callable[[Floats], Bools],
    ) -> None:
        pieces, self.counts = send_down(parents, values, questions, sharing)
        is_open = may_split(self.counts)
        closed = int(questions.arity.max())  # sorts after every branch
        branch = ranges(0, questions.arity.astype(np.intp))
        branch = np.where(is_open, branch, closed).astype(np.min_scalar_type(closed))
        self.open_children = np.argsort(branch, kind="stable")[: np.count_nonzero(is_open)]
        sizes = np.bincount(pieces.children, minlength=len(branch))[self.open_children]

        branch = branch[pieces.children]
        kept = np.argsort(branch, kind="stable")[: sizes.sum()]
        sources = pieces.sources[kept]
        self.frontier = Frontier(
            parents.rows[sources],
            parents.labels[sources],
            pieces.weights[kept],
            sizes,
            self.counts[self.open_children],
        )
        self._branch = np.append(branch[kept], branch.dtype.type(closed))
        self._copies = np.bincount(sources, minlength=len(parents.rows))
        self._divides = bool(self._copies.max() > 1)
        if self._divides:
            self._heirs = np.argsort(sources, kind="stable")
            self._first_heir = starts_of(self._copies)
        else:
            self._heirs = np.full(len(parents.rows), len(kept), np.intp)
            self._heirs[sources] = np.arange(len(kept), dtype=np.intp)

    def carry(self, order: Indices) -> Indices:
        """Turns lines that list each parent's pieces into lines that list each open child's."""
        if self._divides:
            pieces = order.ravel()
            places = ranges(gather(self._first_heir, pieces), gather(self._copies, pieces))
            heirs = gather(self._heirs, places).reshape(len(order), -1)
        else:
            heirs = gather(self._heirs, order)
        by_branch = np.argsort(gather(self._branch, heirs), axis=1, kind="stable")
        return gather(heirs, flat_indices(by_branch[:, : len(self.frontier.rows)], heirs.shape[1]))
