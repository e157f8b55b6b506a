"""Arrays and data frames as Tables.

An array is used as given. A frame's text goes through the same decisions as a file's.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Floats
from shortleaf.data.cells import Declared
from shortleaf.data.conforming import Needed, find_needed
from shortleaf.data.inference import Context, Typed, as_declared, infer
from shortleaf.data.labels import class_column
from shortleaf.data.limits import check_shape
from shortleaf.data.notes import Note, counted
from shortleaf.data.rereading import Reread, reread
from shortleaf.data.series import NUMERIC_DTYPES, Series, as_matrix, frame_columns, is_frame
from shortleaf.data.table import NO_CLASS, Column, Table
from shortleaf.data.usefulness import judge, notes_of, with_something_to_use
from shortleaf.errors import InputError

_CONTEXT = Context()


def table_from_data(X: Any, y: Any) -> Table:
    """Rows whose class is None or NaN are left out, with a note."""
    target, labels = class_column(y)
    table = _frame_table(X) if is_frame(X) else _array_table(as_matrix(X))
    if table.values.shape[1] != len(labels):
        raise InputError(
            f"X has {counted(table.values.shape[1], 'row')}, but y has {len(labels):,}."
        )
    width = len(table.fields)  # a file with no header is taken to have the class last
    target = replace(target, place=(width, width + 1) if width else ())
    table = replace(table, target=target, labels=labels)
    if dropped := int((labels == NO_CLASS).sum()):
        text = f"left out {counted(dropped, 'row')} with no class."
        note = Note("class", text, target.name, warning=True)
        table = replace(table, notes=(*table.notes, note)).take(np.flatnonzero(labels != NO_CLASS))
    return table


def values_for_model(
    X: Any, columns: Sequence[Column], needed: Needed = None
) -> tuple[Floats, list[Note]]:
    """`values[column, row]`, and warnings about the cells that the model could not use."""
    series: Sequence[Series | None]
    from_array = all(column.name == _array_name(at) for at, column in enumerate(columns))
    if is_frame(X):
        names, given = frame_columns(X)
        n_rows = len(given[0].array) if given else 0
        if from_array and not {column.name for column in columns} <= set(names):
            series = _in_order(given, columns)
        else:
            places = find_needed("X", names, columns, needed)
            series = [None if at is None else given[at] for at in places]
    else:
        matrix = as_matrix(X)
        n_rows = len(matrix)
        numeric = matrix.dtype.kind in NUMERIC_DTYPES and matrix.shape[1] == len(columns)
        if numeric and all(column.kind == "numeric" and not column.missing for column in columns):
            return matrix.astype(np.float64, copy=False).T, []
        series = _in_order([Series(array) for array in matrix.T], columns)
    values = np.full((len(columns), n_rows), np.nan, dtype=np.float64)
    notes: list[Note] = []
    for slot, (column, each) in enumerate(zip(columns, series, strict=True)):
        if each is None or not n_rows:
            continue
        found = _reread(column, each)
        values[slot] = found.values
        notes += found.notes
    return values, notes


def _in_order(series: list[Series], columns: Sequence[Column]) -> list[Series]:
    """Columns with no names must be exactly the model's own."""
    if len(series) == len(columns):
        return series
    raise InputError(
        f"X has {len(series)} features, but the model is expecting {len(columns)} features as "
        "input. Pass a data frame to match them by name."
    )


def _reread(column: Column, series: Series) -> Reread:
    same_kind = column.kind == ("date" if series.array.dtype.kind == "M" else "numeric")
    numbers = series.numbers() if same_kind and not column.missing and column.unit != "%" else None
    return reread(column, series.joined(), _CONTEXT) if numbers is None else Reread(numbers)


def _array_name(index: int) -> str:
    return f"x{index}"


def _array_table(matrix: NDArray[Any]) -> Table:
    _check_size(*matrix.shape)
    names = [_array_name(index) for index in range(matrix.shape[1])]
    if matrix.dtype.kind in NUMERIC_DTYPES:
        columns = [Column(name, "numeric") for name in names]
        return _unlabelled(columns, matrix.astype(np.float64, copy=False).T)
    typed = [_typed(name, Series(array)) for name, array in zip(names, matrix.T, strict=True)]
    table = _unlabelled([each.column for each in typed], np.array([t.values for t in typed]))
    notes = (replace(note, column=each.column.name) for each in typed for note in each.notes)
    return replace(table, notes=tuple(notes))


def _frame_table(frame: Any) -> Table:
    names, series = frame_columns(frame)
    n_rows = len(series[0].array) if series else 0
    _check_size(n_rows, len(names))
    typed = [_typed(name, each) for name, each in zip(names, series, strict=True)]
    verdicts = with_something_to_use(
        [judge(each, first=at == 0, trusted=True) for at, each in enumerate(typed)]
    )
    used = [at for at, verdict in enumerate(verdicts) if verdict.field.role == "used"]
    values = np.array([typed[at].values for at in used], np.float64).reshape(len(used), n_rows)
    return replace(
        _unlabelled([typed[at].remembered((at, len(names) + 1)) for at in used], values),
        notes=tuple(note for verdict in verdicts for note in notes_of(verdict)),
        fields=tuple(verdict.field for verdict in verdicts),
    )


def _typed(name: str, series: Series) -> Typed:
    code = series.array.dtype.kind
    if series.categories:
        return as_declared(
            name, series.joined(), _CONTEXT, Declared("categorical", series.categories)
        )
    numbers = None if code == "b" else series.numbers()
    if numbers is None:
        return infer(name, series.joined(), _CONTEXT)
    return Typed(Column(name, "date" if code == "M" else "numeric", clock=code == "m"), numbers)


def _check_size(n_rows: int, n_columns: int) -> None:
    if not n_rows or not n_columns:
        raise InputError(
            f"X has 0 {'feature' if n_rows else 'sample'}(s) (shape={(n_rows, n_columns)}) "
            "while a minimum of 1 is required."
        )
    check_shape("X", n_rows, n_columns)


def _unlabelled(columns: Sequence[Column], values: Floats) -> Table:
    return Table(tuple(columns), values, Column("", "categorical"), np.empty(0, dtype=np.int32))
