"""Reads CSV and its kin: cells parted by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, islice, tee

from shortleaf.data.arranging import arrange
from shortleaf.data.cells import Cells, block_rows
from shortleaf.data.decoding import Lines
from shortleaf.data.header import Row
from shortleaf.data.layout import Block, Expected
from shortleaf.data.limits import check_shape
from shortleaf.data.notes import quoted
from shortleaf.data.plain_rows import PlainRows
from shortleaf.data.separators import Dialect, choose_dialect
from shortleaf.data.steps import Steps
from shortleaf.errors import InputError

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\r|\n)', re.IGNORECASE)
# All the opening comments but the last, which may be a header.
_COMMENTS = re.compile(r"(?:#(?!\w[^\n]*[,;\t|])[^\n]*+\n(?=#))++")


def read_delimited(
    source: str, text: str, separator: str | None, expected: Expected
) -> Steps[Cells]:
    if hint := _EXCEL_HINT.match(text):
        separator, text = separator or hint[1].replace('"', ","), text[hint.end() :]
    if not expected.header and (comments := _COMMENTS.match(text)):
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    dialect = choose_dialect(text, separator, expected.names)
    if dialect.quote not in text and dialect.separator != " ":
        # Refuses at once, where it can.
        check_shape(source, max(text.count(dialect.separator), text.count("\n") - 1), 1)
    blocks = _blocks(source, Lines(text), dialect)
    del text
    expected = replace(
        expected, row_names=dialect.separator in " \t", empty_rows=bool(expected.names)
    )
    cells = yield from arrange(source, blocks, expected)
    return replace(cells, separator=dialect.separator)


def _blocks(source: str, lines: Lines, dialect: Dialect) -> Iterator[Block]:
    stream: Iterator[str] = lines.stream
    if dialect.separator == " ":
        stream = (line.strip() + "\n" for line in stream)
    first, size = 1, 1
    while chunk := list(islice(stream, size)):
        _check_width(source, max(chunk, key=len), dialect)
        plain = PlainRows.split(chunk, dialect.separator, dialect.quote)
        if plain is not None:
            yield Block(range(first, first + len(chunk)), plain, lines.share_read())
            first, width = first + len(chunk), plain.width
        else:
            # A quoted line end makes the rows take more lines than the chunk has.
            numbers, rows = _parse(source, chain(chunk, stream), len(chunk), first, dialect)
            yield Block(numbers[:-1], rows, lines.share_read())
            first, width = numbers[-1], max(map(len, rows))
        size = min(4 * size, block_rows(width))


def _check_width(source: str, line: str, dialect: Dialect) -> None:
    """Before the line is split, which takes twenty times its memory."""
    if dialect.separator != " " and dialect.quote not in line:
        check_shape(source, 0, line.rstrip("\r\n" + dialect.separator).count(dialect.separator) + 1)


def _parse(
    source: str, stream: Iterable[str], count: int, first: int, dialect: Dialect
) -> tuple[Sequence[int], list[Row]]:
    """Up to `count` rows, with the line on which each starts and then the line after them."""
    stream, copy = tee(stream)
    reader = dialect.reader(stream)
    rows: list[Row] = []
    try:
        rows.extend(islice(reader, count))
    except csv.Error:
        raise InputError(
            f"{source}, line {first + sum(map(_height, rows))}: a quote is never closed, or a "
            f"cell is longer than {csv.field_size_limit():,} characters."
        ) from None
    if reader.line_num == len(rows):
        return range(first, first + len(rows) + 1), rows
    heights = list(map(_height, rows))
    numbers = list(accumulate(heights, initial=first))
    raw = list(islice(copy, reader.line_num))
    for line, height, row in zip(numbers, heights, rows, strict=False):
        if height > 1 and _has_stray_quote(raw[line - first : line - first + height], row, dialect):
            text = next(text for text in row if "\n" in text or "\r" in text)
            raise InputError(
                f"{source}, line {line}: the quote before {quoted(text)} is not closed on its "
                "line, so it takes in the rows below. Remove it, or close it."
            )
    return numbers, rows


def _height(row: Row) -> int:
    joined = " ".join(row)
    return 1 + joined.count("\n") + joined.count("\r") - joined.count("\r\n")


def _has_stray_quote(lines: list[str], row: Row, dialect: Dialect) -> bool:
    """A stray quote swallows the rows up to the next one, and may leave the width as it was."""
    try:
        list(dialect.reader(lines, strict=True))
    except csv.Error:
        return True
    # Two stray quotes are valid CSV, but each line is then a whole row. Prose has ", " instead.
    mark = dialect.separator
    widths = {line.count(mark) - line.count(mark + " ") + 1 for line in lines}
    return len(row) > 2 and len(lines) > 2 and widths == {len(row)}
