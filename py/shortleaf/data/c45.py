"""Reads the rows of a C4.5 .data or .test file, as its .names file describes them."""

import re
from dataclasses import replace

from shortleaf.data.c45_names import Schema, tokens
from shortleaf.data.cells import Cells, CellsBuilder, block_rows
from shortleaf.data.decoding import Lines
from shortleaf.data.notes import Note, counted
from shortleaf.data.steps import Steps
from shortleaf.errors import InputError

_NEEDS_TOKENS = re.compile(r"\\|\.\s|\s\s|\t|\s,")
_ROW_END = re.compile(r"[^\d\s.,]\.\s*(?:\|[^,\r\n]*)?$|^\|[^|]*$")


def looks_like_rows(text: str) -> bool:
    """Whether rows end in a period or a comment, as in a .test file that lost its .names."""
    lines = [line for line in text[:20_000].splitlines()[:-1] or [text.strip()] if line.strip()]
    return bool(lines) and all(map(_ROW_END.search, lines)) and "," in lines[-1]


def plain_text(text: str) -> str:
    """Such rows as ordinary CSV, line for line."""
    return "\n".join(
        line.partition("|")[0].rstrip().removesuffix(".") for line in text.splitlines()
    )


def read_rows(source: str, text: str, schema: Schema, class_optional: bool) -> Steps[Cells]:
    width = len(schema.names)
    builder, stream = CellsBuilder(source, width), Lines(text)
    numbers: list[int] = []
    rows: list[list[str]] = []
    row: list[str] = []
    notes = []
    start, first = 0, True
    for number, line in enumerate(stream.stream, start=1):
        values, continues = _values(line)
        if not values:
            continue
        start = start if row else number
        row += values
        if continues and len(row) < width:
            continue
        if class_optional and len(row) == width - 1 and (not rows or not rows[-1][schema.target]):
            row.insert(schema.target, "")
        if len(row) != width:
            raise InputError(
                f"{source}, line {start}: the row has {counted(len(row), 'value')}, but the "
                f".names file describes {width}, with the class."
            )
        if first and 2 * sum(map(str.__eq__, row, schema.names)) > width:
            notes.append(Note("header", f"Skipped line {start}, which repeats the names."))
        else:
            numbers.append(start)
            rows.append(row)
        row, first = [], False
        if len(rows) > block_rows(width):
            builder.add(numbers[:-1], rows[:-1])
            del numbers[:-1], rows[:-1]
            yield stream.share_read()
    if row:
        raise InputError(f"{source}, line {start}: the file ends in the middle of a row.")
    builder.add(numbers, rows)
    cells = builder.build(schema.names, notes)
    return replace(
        cells, declared=dict(enumerate(schema.declared)), target=schema.target, decimal="."
    )


def _values(line: str) -> tuple[list[str], bool]:
    """A line's values, and whether a last comma carries the row on to the next line."""
    code = line.partition("|")[0].strip()
    if not _NEEDS_TOKENS.search(code):
        values = code.removesuffix(".").replace(", ", ",").split(",")
    else:
        values, joining = [], False
        for token, mark in tokens(line):  # C5.0 writes times with bare colons
            values.append(f"{values.pop()}:{token}" if joining else token)
            joining = mark == ":"
    continues = code.endswith(",")
    while values and not values[-1]:
        values.pop()
    return values, continues
