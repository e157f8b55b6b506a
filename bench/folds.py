"""Cross-validates one learner, ours or scikit-learn's, on one table."""

import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.harness import EXAMPLES
from shortleaf.arrays import Floats
from shortleaf.data.reading import read_table
from shortleaf.data.table import Table
from shortleaf.model.settings import Settings
from shortleaf.training import fit
from shortleaf.tree.tree import likeliest

FOLDS = 5
_FOREST_TREES = 200
_PRUNING_LEVELS = 16

Learner = Callable[[Table, Table], tuple[Floats, int]]
"""From training and test rows to the test rows' probabilities, and the number of leaves."""


class Figures(NamedTuple):
    accuracy: float
    leaves: float
    bits: float


def measure(path: Path, learner: Learner, shuffle: int | None) -> Figures:
    """Row i is in fold i mod 5, after a shuffle with this seed if one is given."""
    table = read_table(path, target="Survived" if path == EXAMPLES / "titanic.csv" else None)
    fold = np.arange(table.n_rows) % FOLDS
    if shuffle is not None:
        np.random.RandomState(shuffle).shuffle(fold)
    right, bits, leaves = 0, 0.0, 0
    for held_out in range(FOLDS):
        test = table.take(np.flatnonzero(fold == held_out))
        probabilities, n_leaves = learner(table.take(np.flatnonzero(fold != held_out)), test)
        right += int(np.count_nonzero(likeliest(probabilities) == test.labels))
        bits -= float(np.log2(probabilities[np.arange(test.n_rows), test.labels]).sum())
        leaves += n_leaves
    return Figures(100 * right / table.n_rows, leaves / FOLDS, bits / table.n_rows)


def _shortleaf(settings: Settings, train: Table, test: Table) -> tuple[Floats, int]:
    model = fit(train, settings)
    return model.probabilities(test.values), model.tree.n_leaves


def _tuned_tree(train: Table, test: Table) -> tuple[Floats, int]:
    """Pruning is chosen by five inner folds, and the leaves are Laplace-smoothed."""
    from sklearn.model_selection import GridSearchCV, KFold
    from sklearn.tree import DecisionTreeClassifier

    x, grower = _one_hot(train), DecisionTreeClassifier(random_state=0)
    path = np.unique(grower.cost_complexity_pruning_path(x, train.labels).ccp_alphas.clip(0))
    grid = {"ccp_alpha": np.unique(np.quantile(path, np.linspace(0, 1, _PRUNING_LEVELS)))}
    search = GridSearchCV(grower, grid, cv=KFold(FOLDS, shuffle=True, random_state=0))
    tree = search.fit(x, train.labels).best_estimator_
    counts = np.ones((tree.tree_.node_count, len(train.classes)))
    np.add.at(counts, (tree.apply(x), train.labels), 1)
    reached = counts[tree.apply(_one_hot(test))]
    return reached / reached.sum(axis=1, keepdims=True), tree.get_n_leaves()


def _forest(train: Table, test: Table) -> tuple[Floats, int]:
    """Each class gets one more vote."""
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(_FOREST_TREES, random_state=0)
    with warnings.catch_warnings(action="ignore"):  # of many classes in few rows
        forest.fit(_one_hot(train), train.labels)
    votes = np.ones((test.n_rows, len(train.classes)))
    votes[:, forest.classes_] += _FOREST_TREES * forest.predict_proba(_one_hot(test))
    return votes / votes.sum(axis=1, keepdims=True), sum(tree.get_n_leaves() for tree in forest)


def _one_hot(table: Table) -> Floats:
    return np.column_stack(
        [
            values[:, None] == np.arange(len(column.categories)) if column.categories else values
            for column, values in zip(table.columns, table.values, strict=True)
        ]
    )


OURS: dict[str, Learner] = {
    "Default tree": partial(_shortleaf, Settings()),
    "Consensus tree": partial(_shortleaf, Settings(method="consensus")),
    "Mixture": partial(_shortleaf, Settings(average=True)),
}
PEERS: dict[str, Learner] = {"Tuned scikit-learn": _tuned_tree, "Forest of 200": _forest}
