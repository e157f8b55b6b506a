"""A table with its predictions, as CSV."""

import io
from collections.abc import Iterator
from typing import TextIO

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.data.table import Table
from shortleaf.data.writing import write_with_input
from shortleaf.model.model import Model

_CELLS_AT_ONCE = 100_000


def writing_predictions(
    stream: TextIO, model: Model, table: Table, raw: bool = False
) -> Iterator[Ints]:
    """Writes the input's columns, then `predicted`, then `p_CLASS` for each class.

    It works a block of rows at a time, and yields each block's predicted classes.
    """
    header, _ = _block(model, table.take(np.arange(0)), raw)
    stream.write(header)
    stride = 1 + _CELLS_AT_ONCE // header.count(",")
    for start in range(0, table.n_rows, stride):
        rows = np.arange(start, min(start + stride, table.n_rows))
        text, predicted = _block(model, table.take(rows), raw)
        stream.write(text.removeprefix(header))
        yield predicted


def _block(model: Model, table: Table, raw: bool) -> tuple[str, Ints]:
    probabilities = model.probabilities(table.values)
    classes, predicted = model.target.categories, model.decide(probabilities)
    added = {"predicted": np.array(classes, object)[predicted].tolist()}
    for name, by_row in zip(classes, probabilities.T, strict=True):
        added[f"p_{name}"] = _texts(by_row)
    text = io.StringIO()
    write_with_input(text, table, added, raw)
    return text.getvalue(), predicted


def _texts(numbers: Floats) -> list[str]:
    """Printing a float is slow, and a tree gives few different ones."""
    distinct, which = np.unique(numbers, return_inverse=True)
    texts: list[str] = np.array(list(map(repr, distinct.tolist())), object)[which].tolist()
    return texts
