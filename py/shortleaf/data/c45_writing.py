"""Writes a Table as a C4.5 .names file and rows, in the plain dialect that any reader knows."""

import math
import re
from collections.abc import Sequence

from shortleaf.data.numbers import number_text
from shortleaf.data.table import Column, Table

_MARKS = re.compile(r"[\\,:|]|\.(?=[\s|]|$)")
_READS_AS_TYPE = re.compile(r"continuous|discrete( \d+)?|ignore|label|date|time|timestamp", re.I)


def names_text(table: Table) -> str:
    lines = [f"{_listed(table.classes)}.", ""]
    for column in table.columns:
        kind = _listed(column.categories) if column.kind == "categorical" else "continuous"
        unit = "seconds since 1970" if column.kind == "date" else "seconds" * column.clock
        lines.append(f"{_escaped(column.name)}: {kind}.{f' | {unit}' if unit else ''}")
    return "\n".join(lines) + "\n"


def row_lines(table: Table) -> list[str]:
    """One line for each row, with its class last."""
    columns = [*table.columns, table.target]
    cells = map(_cells, columns, [*table.values.tolist(), table.labels.tolist()])
    return [",".join(row) + "\n" for row in zip(*cells, strict=True)]


def _cells(column: Column, values: list[float]) -> list[str]:
    if column.kind != "categorical":
        return ["?" if math.isnan(value) else number_text(value) for value in values]
    names = [_escaped(name) for name in column.categories]
    return ["?" if math.isnan(value) else names[int(value)] for value in values]


def _listed(values: Sequence[str]) -> str:
    """A list that would be taken for a type opens with the mark for an unknown value."""
    opening = ["?"] if not values or _READS_AS_TYPE.fullmatch(values[0]) else []
    return ", ".join([*opening, *map(_escaped, values)])


def _escaped(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(text.split()))
