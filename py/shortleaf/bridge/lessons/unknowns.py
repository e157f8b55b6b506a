"""A row can go both ways: how much of one day reaches each node, in training and in prediction."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from shortleaf.bridge.lessons.tables import weather
from shortleaf.bridge.result import tree_data
from shortleaf.data.table import Table
from shortleaf.gain.curve import weights_at
from shortleaf.gain.growth import grow
from shortleaf.gain.information import Sharing
from shortleaf.gain.pruning import prune
from shortleaf.model.settings import Settings
from shortleaf.tree.routing import descend, predict_probabilities
from shortleaf.tree.tree import Tree

# Undoes the splits that serve less than one whole row.
_PRUNE_VALUE = 0.5


def training(file: bytes, day: int, sharing: Sharing) -> dict[str, Any]:
    """Learns from the table with one day's first cell rubbed out."""
    whole = weather(file)
    values = whole.values.copy()
    values[0, day] = np.nan
    table = replace(whole, values=values)
    tree = _learned(table, sharing)
    return {
        "tree": tree_data(tree, table.columns, table.target),
        "weights": [weights_at(tree, table, node, sharing)[day] for node in range(tree.n_nodes)],
        "column": table.columns[0].name,
        "days": [
            {
                "answers": [c.categories[int(v)] for c, v in zip(whole.columns, row, strict=True)],
                "label": label,
            }
            for row, label in zip(whole.values.T, whole.labels, strict=True)
        ],
    }


def prediction(file: bytes, answers: Mapping[str, str]) -> dict[str, Any]:
    """An answer that the column does not have is unknown."""
    table = weather(file)
    tree = _learned(table, "by-class")
    case = np.full((len(table.columns), 1), np.nan)
    for index, column in enumerate(table.columns):
        if (answer := answers.get(column.name)) in column.categories:
            case[index] = column.categories.index(answer)
    weights = np.zeros(tree.n_nodes)
    for visits in descend(tree, case):
        weights[visits.nodes] = visits.weights
    asked = [table.columns[index] for index in np.unique(tree.column[tree.arity > 0])]
    return {
        "tree": tree_data(tree, table.columns, table.target),
        "weights": weights,
        "probabilities": predict_probabilities(tree, case)[0],
        "columns": [{"name": column.name, "answers": column.categories} for column in asked],
    }


def _learned(table: Table, sharing: Sharing) -> Tree:
    return prune(grow(table, Settings(method="gain", sharing=sharing)), _PRUNE_VALUE)
