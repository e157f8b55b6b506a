"""Bigger is not better: one grown tree at every stage of pruning, on seen and unseen rows."""

from dataclasses import replace
from typing import Any

import numpy as np

from shortleaf.arrays import Indices
from shortleaf.bridge.lessons.tables import example
from shortleaf.bridge.result import tree_data
from shortleaf.data.table import Table
from shortleaf.evaluation.splits import holdout
from shortleaf.gain.growth import grow
from shortleaf.gain.pruning import collapsed
from shortleaf.gain.sweep import sweep
from shortleaf.model.settings import Settings
from shortleaf.tree.routing import descend, predict_probabilities
from shortleaf.tree.tree import Tree, likeliest

_CLASSES = ("approved", "refused")  # "+" and "-" in the file
_VALUES = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.6, 2, 3, 4, 6, 8, 12, 16, 30, 60, 200)


def stages(file: bytes, seed: int) -> dict[str, Any]:
    table = example(file)
    split = holdout(table, 1 / 3, seed)
    seen, unseen = table.take(split.train), table.take(split.test)
    tree = grow(seen, Settings(method="gain"))
    by_size: dict[int, dict[str, Any]] = {}
    for point in sweep(tree, seen, unseen, _VALUES):
        if point.leaves in by_size:
            continue
        gone = collapsed(tree, point.value)
        pruned, kept = tree.collapse(gone), np.flatnonzero(tree.surviving(gone))
        by_size[point.leaves] = {
            "value": point.value,
            "leaves": point.leaves,
            "seen_error": point.training_errors / seen.n_rows,
            "unseen_error": point.held_out_errors / unseen.n_rows,
            "kept": kept,
            "ends": kept[_main_leaves(pruned, unseen)],
            "right": likeliest(predict_probabilities(pruned, unseen.values)) == unseen.labels,
        }
    return {
        "tree": tree_data(tree, table.columns, replace(table.target, categories=_CLASSES)),
        "labels": unseen.labels,
        "stages": list(by_size.values()),
    }


def _main_leaves(tree: Tree, table: Table) -> Indices:
    """Where each row ends or, if a missing value divides it, where the most of it does."""
    reached = np.zeros((table.n_rows, tree.n_nodes))
    for rows, nodes, weights in descend(tree, table.values):
        reached[rows, nodes] = weights * (tree.arity[nodes] == 0)
    return np.asarray(reached.argmax(axis=1), np.intp)
