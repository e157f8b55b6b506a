"""Sends all rows through a Tree at once, a level at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.ragged import ranges
from shortleaf.tree.question import MIX, Form
from shortleaf.tree.tree import Tree

_ROWS_IN_CACHE = 1 << 14


class Visits(NamedTuple):
    """Row `rows[i]` reaches node `nodes[i]` with `weights[i]` of itself."""

    rows: Indices
    nodes: Indices
    weights: Floats

    def take(self, chosen: Indices) -> "Visits":
        return Visits(self.rows[chosen], self.nodes[chosen], self.weights[chosen])


def descend(tree: Tree, values: Floats) -> Iterator[Visits]:
    """Every visit of a row of `values[column, row]` to a node, level by level."""
    return (visits for visits, _ in _levels(tree, values))


def predict_probabilities(tree: Tree, values: Floats) -> Floats:
    """Class probabilities by row; a row that takes several branches mixes their leaves."""
    probabilities = np.zeros((values.shape[1], tree.counts.shape[1]))
    for start in range(0, values.shape[1], _ROWS_IN_CACHE):
        block = slice(start, start + _ROWS_IN_CACHE)
        ends = [v.take(np.flatnonzero(~asking)) for v, asking in _levels(tree, values[:, block])]
        rows, leaves, weights = map(np.concatenate, zip(*ends, strict=True))
        if (weights == 1).all():
            leaf_of = np.zeros(len(probabilities[block]), np.intp)
            leaf_of[rows] = leaves
            tree.probabilities.take(leaf_of, axis=0, out=probabilities[block], mode="clip")
        else:
            np.add.at(probabilities[block], rows, weights[:, None] * tree.probabilities[leaves])
    return probabilities


def _levels(tree: Tree, values: Floats) -> Iterator[tuple[Visits, Bools]]:
    """Each level's visits, and which of them go on."""
    n_rows, asks = values.shape[1], tree.form != Form.LEAF
    visits = Visits(np.arange(n_rows), np.zeros(n_rows, np.intp), np.ones(n_rows))
    while len(visits.rows):
        asking = asks[visits.nodes]
        yield visits, asking
        visits = _step(
            tree, values, visits if asking.all() else visits.take(np.flatnonzero(asking))
        )


def _step(tree: Tree, values: Floats, visits: Visits) -> Visits:
    rows, nodes, weights = visits
    branch = tree.branches(nodes, values[tree.column[nodes], rows])
    mixed = branch == MIX
    if not mixed.any():
        return Visits(rows, (tree.first_child[nodes] + branch).astype(np.intp), weights)
    copies = np.where(mixed, tree.arity[nodes], 1)
    source = np.repeat(np.arange(len(rows)), copies)
    nth_copy = ranges(0, copies)
    children = tree.first_child[nodes[source]] + np.where(mixed[source], nth_copy, branch[source])
    weights = weights[source] * np.where(mixed[source], tree.share[children], 1.0)
    return Visits(rows[source], children, weights).take(np.flatnonzero(weights > 0))
