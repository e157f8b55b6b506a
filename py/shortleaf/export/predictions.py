"""A table with its predictions, as CSV."""

from typing import TextIO

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.data.table import Table
from shortleaf.data.writing import write_with_input
from shortleaf.model.model import Model


def write_predictions(stream: TextIO, model: Model, table: Table, raw: bool = False) -> None:
    """The input's columns, then `predicted`, then `p_CLASS` for each class."""
    probabilities = model.probabilities(table.values)
    classes = model.target.categories
    added = {"predicted": np.array(classes, object)[model.decide(probabilities)].tolist()}
    for name, by_row in zip(classes, probabilities.T, strict=True):
        added[f"p_{name}"] = _texts(by_row)
    write_with_input(stream, table, added, raw)


def _texts(numbers: Floats) -> list[str]:
    """Printing a float is slow, and a tree gives few different ones."""
    distinct, which = np.unique(numbers, return_inverse=True)
    texts: list[str] = np.array(list(map(repr, distinct.tolist())), object)[which].tolist()
    return texts
