"""CSV that a spreadsheet opens without running any of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

from shortleaf.data.cells import unused_name
from shortleaf.data.printing import format_value
from shortleaf.data.table import NO_CLASS, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_SIGNED_NUMBER = re.compile(r"[-+](?:[.,]?\d[\d.,]*(?:e[-+]?\d+)?%?|inf(?:inity)?)", re.IGNORECASE)
_NEEDS_QUOTES = re.compile(r'[",\r\n]')
_MAY_BE_FORMULA = re.compile(r",(?:[=+@\t]|-(?!\d[\d.]*,))")


def write_csv(
    stream: TextIO, header: Sequence[str], rows: Iterable[Sequence[str]], raw: bool = False
) -> None:
    """Unless `raw`, a cell that a spreadsheet would take for a formula gets a `'` before it."""
    stream.write(_line(header, raw))
    stream.writelines(_line(row, raw) for row in rows)


def write_with_input(
    stream: TextIO, table: Table, added: Mapping[str, Sequence[str]], raw: bool = False
) -> None:
    """Every column of the input as it was written, then the added ones, which keep their names."""
    names, records = _input_of(table)
    taken = {*names, *added}
    header = [unused_name(name, taken) if name in added else name for name in names]
    rows = ([*record, *more] for record, *more in zip(records, *added.values(), strict=True))
    write_csv(stream, [*header, *added], rows, raw)


def _input_of(table: Table) -> tuple[Sequence[str], Iterable[Sequence[str]]]:
    if table.cells is not None and table.rows is not None:
        return table.cells.names, table.cells.records(table.rows)
    columns = [
        [format_value(column, value) for value in values.tolist()]
        for column, values in zip(table.columns, table.values, strict=True)
    ]
    columns.append(["" if at == NO_CLASS else table.classes[at] for at in table.labels.tolist()])
    return [column.name for column in (*table.columns, table.target)], zip(*columns, strict=True)


def _line(cells: Sequence[str], raw: bool) -> str:
    line = ",".join(cells)
    needs_quotes = line.count(",") >= len(cells) or '"' in line or "\n" in line or "\r" in line
    if needs_quotes or _MAY_BE_FORMULA.search(f",{line},"):
        line = ",".join([_cell(text, raw) for text in cells])
    return (line or '""') + "\n"


def _cell(text: str, raw: bool) -> str:
    risky = len(text) > 1 and text.startswith(_FORMULA_STARTS)
    if risky and not raw and not _SIGNED_NUMBER.fullmatch(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
