"""Sends all rows through a Tree at once, a level at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Floats, Indices
from shortleaf.ragged import ranges
from shortleaf.tree.question import MIX, Form
from shortleaf.tree.tree import Tree


class Visits(NamedTuple):
    """Row `rows[i]` reaches node `nodes[i]` with `weights[i]` of itself."""

    rows: Indices
    nodes: Indices
    weights: Floats

    def take(self, chosen: Indices) -> "Visits":
        return Visits(self.rows[chosen], self.nodes[chosen], self.weights[chosen])


def descend(tree: Tree, values: Floats) -> Iterator[Visits]:
    """Every visit of a row of `values[column, row]` to a node, level by level."""
    n_rows = values.shape[1]
    visits = Visits(np.arange(n_rows), np.zeros(n_rows, np.intp), np.ones(n_rows))
    while len(visits.rows):
        yield visits
        asking = tree.form[visits.nodes] != Form.LEAF
        if not asking.all():
            visits = visits.take(np.flatnonzero(asking))
        visits = _step(tree, values, visits)


def predict_probabilities(tree: Tree, values: Floats) -> Floats:
    """Class probabilities by row; a row that takes several branches mixes their leaves."""
    ends = [v.take(np.flatnonzero(tree.arity[v.nodes] == 0)) for v in descend(tree, values)]
    probabilities = np.zeros((values.shape[1], tree.counts.shape[1]))
    for rows, leaves, weights in ends:
        if (weights == 1).all():
            probabilities[rows] = tree.probabilities[leaves]
        else:
            np.add.at(probabilities, rows, weights[:, None] * tree.probabilities[leaves])
    return probabilities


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
