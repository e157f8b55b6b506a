"""Predictions for the page: one case from a form, or a whole file."""

import io
from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np

from shortleaf.bridge import session
from shortleaf.data.inference import Context
from shortleaf.data.options import ReadOptions
from shortleaf.data.printing import format_value
from shortleaf.data.reading import model_reading_steps
from shortleaf.data.rereading import reread
from shortleaf.data.table import Column
from shortleaf.errors import InputError
from shortleaf.export.predictions import writing_predictions
from shortleaf.export.rules import list_rules
from shortleaf.model.columns import needed_columns
from shortleaf.tree.routing import descend


def questions(model: str) -> list[dict[str, object]]:
    """A field for each column that can change the prediction."""
    fitted = session.model(model)
    return [
        {
            "name": column.name,
            "categories": column.categories if column.kind == "categorical" else None,
            "hint": _hint(column),
        }
        for column in (fitted.columns[at] for at in needed_columns(fitted))
    ]


def one_case(model: str, cells: Sequence[tuple[str, str]]) -> dict[str, object]:
    """`cells` pairs a column's name with what was typed. What cannot be read counts as unknown."""
    fitted, typed = session.model(model), dict(cells)
    values, faults = np.full((len(fitted.columns), 1), np.nan), []
    for at in needed_columns(fitted):
        column = fitted.columns[at]
        if text := typed.get(column.name, "").strip():
            values[at], fault = _read(column, text)
            faults += [(column.name, fault)] if fault else []
    reach = np.zeros(fitted.tree.n_nodes)
    for visits in descend(fitted.tree, values):
        reach[visits.nodes] = visits.weights
    ends = [rule.conditions for rule in list_rules(fitted) if reach[rule.leaf]]
    probabilities = fitted.probabilities(values)
    return {
        "predicted": fitted.decide(probabilities)[0],
        "probabilities": probabilities[0],
        "reach": reach,
        "reasons": ends[0] if len(ends) == 1 else None,
        "faults": faults,
    }


def row(model: str, row: int) -> list[tuple[str, str]]:
    """A row of the table, as `cells` for `one_case`."""
    fitted, table = session.model(model), session.table()
    pairs = ((table.columns[at], table.values[at, row]) for at in needed_columns(fitted))
    return [(column.name, format_value(column, float(value))) for column, value in pairs]


def whole_file(
    model: str, files: Sequence[session.File]
) -> Generator[object, None, dict[str, object]]:
    fitted = session.model(model)
    table = yield from model_reading_steps(
        session.named(files), fitted.columns, fitted.target, ReadOptions(), needed_columns(fitted)
    )
    text = io.StringIO()
    counts = np.zeros(len(fitted.target.categories), np.int64)
    for predicted in writing_predictions(text, fitted, table):
        counts += np.bincount(predicted, minlength=len(counts))
        yield None
    notes = sorted(table.notes, key=lambda note: not note.warning)
    return {
        "csv": text.getvalue().encode(),
        "rows": table.n_rows,
        "counts": counts,
        "notes": [{"text": str(note), "warning": note.warning} for note in notes],
    }


def _read(column: Column, text: str) -> tuple[float, str | None]:
    try:
        # The field is labelled with the unit, so 0.5 there is 0.5%, never a half.
        found = reread(replace(column, shares=True) if column.unit else column, text, Context())
    except InputError:  # such as a date whose day and month could be either way round
        return np.nan, f"{_hint(column)}. Until then it counts as unknown."
    kind = "date" if column.kind == "date" else "time" if column.clock else "number"
    return found.values[0], f"Not a {kind}, so it counts as unknown." if found.unseen else None


def _hint(column: Column) -> str:
    if column.kind == "date":
        return "Write it as 2024-01-31"
    return "Write it as 14:30" if column.clock else f"In {column.unit}" if column.unit else ""
