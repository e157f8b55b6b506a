"""The data view: how the file was read, a window on its cells, and each column's distribution."""

from collections.abc import Sequence

import numpy as np

from shortleaf.arrays import Floats, Indices
from shortleaf.bridge import session
from shortleaf.data.cells import Cells
from shortleaf.data.printing import format_value
from shortleaf.data.table import Column, Table
from shortleaf.errors import InputError

_BARS = 16
_LONGEST_CELL = 200


def layout() -> dict[str, object]:
    table, cells = _table_and_cells()
    return {
        "rows": table.n_rows,
        "fields": table.fields,
        "header_line": cells.header_line,
        "separator": cells.separator,
        "sheets": cells.sheets,
        "sheet": cells.sheet,
        "notes": table.notes,
    }


def window(rows: Sequence[int], first_column: int, n_columns: int) -> dict[str, object]:
    """The text of these rows of the table, as the file has it."""
    table, cells = _table_and_cells()
    chosen = table.take(np.array(rows, dtype=np.int32))
    assert chosen.rows is not None
    columns = range(first_column, min(first_column + n_columns, len(cells.names)))
    records = cells.records(chosen.rows, columns)
    return {
        "rows": rows,
        "first_column": first_column,
        "lines": cells.lines[chosen.rows],
        "labels": chosen.labels,
        "texts": [[text[:_LONGEST_CELL] for text in record] for record in records],
    }


def distributions(names: Sequence[str], selected: bytes | None) -> list[dict[str, object]]:
    """Bars for those of the named columns that are in use. `selected` holds rows as int32."""
    table = session.table()
    rows = None if selected is None else np.frombuffer(selected, dtype=np.int32)
    held = dict(zip(table.columns, table.values, strict=True))
    held[table.target] = table.labels.astype(np.float64)
    return [
        _distribution(table, column, values, rows)
        for column, values in held.items()
        if column.name in names
    ]


def _table_and_cells() -> tuple[Table, Cells]:
    table = session.table()
    if table.cells is None:
        raise InputError("This table did not come from a file.")
    return table, table.cells


def _distribution(
    table: Table, column: Column, values: Floats, rows: Indices | None
) -> dict[str, object]:
    """Each bar has its total, and its rows by class: all of them, or only the selected."""
    categorical = column.kind == "categorical"
    bar_of, labels, ends = (_category_bars if categorical else _range_bars)(column, values)
    n_classes, n_slots = len(table.classes), len(labels) + 1  # the last slot is for missing values
    slots = bar_of * n_classes + table.labels
    counted = slots if rows is None else slots[rows]
    by_class = np.bincount(counted, minlength=n_slots * n_classes).reshape(n_slots, n_classes)
    totals = np.bincount(bar_of, minlength=n_slots)
    bars = zip(labels, totals.tolist(), by_class.tolist(), strict=False)
    return {
        "name": column.name,
        "ends": ends,
        "bars": [{"label": label, "total": total, "counts": each} for label, total, each in bars],
    }


def _category_bars(column: Column, values: Floats) -> tuple[Indices, list[str], list[str]]:
    """One bar for each category or, of many, for the commonest and one for the rest."""
    names = column.categories
    codes = np.nan_to_num(values, nan=len(names)).astype(np.intp)
    if len(names) <= _BARS:
        return codes, list(names), []
    commonest = np.argsort(-np.bincount(codes)[: len(names)], kind="stable")[: _BARS - 1]
    bars = np.full(len(names) + 1, len(commonest), dtype=np.intp)
    bars[commonest], bars[-1] = np.arange(len(commonest)), len(commonest) + 1
    labels = [names[code] for code in commonest.tolist()]
    return bars[codes], [*labels, f"{len(names) - len(labels):,} others"], []


def _range_bars(column: Column, values: Floats) -> tuple[Indices, list[str], list[str]]:
    """Bars of equal width, each named by the least and greatest value that it holds."""
    known, finite = ~np.isnan(values), values[np.isfinite(values)]
    if not len(finite):
        return np.zeros(len(values), dtype=np.intp), [], []
    low, high = float(finite.min()), float(finite.max())
    whole = high - low < _BARS and bool((finite == np.floor(finite)).all())
    count = int(high - low) + 1 if whole else _BARS
    shares = (values[known].clip(low, high) / 2 - low / 2) / ((high / 2 - low / 2) or 1.0)
    bars = np.full(len(values), count, dtype=np.intp)
    bars[known] = np.minimum(shares * count, count - 1).astype(np.intp)
    least, most = np.full(count, np.inf), np.full(count, -np.inf)
    np.minimum.at(least, bars[known], values[known])
    np.maximum.at(most, bars[known], values[known])
    labels = [
        " to ".join(dict.fromkeys(format_value(column, end) for end in ends))
        if ends[0] <= ends[1]
        else ""
        for ends in zip(least.tolist(), most.tolist(), strict=True)
    ]
    return bars, labels, [format_value(column, low), format_value(column, high)]
