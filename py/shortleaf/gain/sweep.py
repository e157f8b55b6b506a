"""What each prune value does to one grown tree: its size, and its errors on old and new rows."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Floats
from shortleaf.data.table import Table
from shortleaf.gain.pruning import Rule, collapsed
from shortleaf.tree.routing import descend, predict_probabilities
from shortleaf.tree.tree import Tree, likeliest


class Point(NamedTuple):
    value: float
    leaves: int
    training_errors: int
    held_out_errors: int


def sweep(
    tree: Tree,
    train: Table,
    held_out: Table,
    values: Iterable[float],
    rule: Rule = "total",
    class_weights: Floats | float = 1.0,
) -> Iterator[Point]:
    """Errors are counted by predicting each row, which does not get to use the row's class."""
    seen, unseen = _Scorer(tree, train, class_weights), _Scorer(tree, held_out, class_weights)
    for value in values:
        gone = collapsed(tree, value, rule)
        leaves = tree.surviving(gone) & (gone | (tree.arity == 0))
        pruned = tree.collapse(gone)
        yield Point(value, pruned.n_leaves, seen(pruned, leaves), unseen(pruned, leaves))


class _Scorer:
    """Rows that take a single path are routed once, and tallied in every node that they pass."""

    def __init__(self, tree: Tree, table: Table, class_weights: Floats | float) -> None:
        self._class_weights = class_weights
        asked = sorted(set(tree.column[tree.arity > 0].tolist()))
        divided = np.isnan(table.values)[asked].any(axis=0)
        self._divided = table.take(np.flatnonzero(divided))
        whole = table.take(np.flatnonzero(~divided))
        label = likeliest(tree.probabilities * class_weights)
        self._wrong = np.zeros(tree.n_nodes, np.int64)
        for rows, nodes, _ in descend(tree, whole.values):
            np.add.at(self._wrong, nodes[label[nodes] != whole.labels[rows]], 1)

    def __call__(self, pruned: Tree, leaves: Bools) -> int:
        probabilities = predict_probabilities(pruned, self._divided.values)
        predicted = likeliest(probabilities * self._class_weights)
        return int(self._wrong[leaves].sum() + np.count_nonzero(predicted != self._divided.labels))
