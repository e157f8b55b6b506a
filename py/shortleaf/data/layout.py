"""Decides a table's header and width from its first rows, and holds the other rows to them.

A row of the wrong width is an error, since guessing which cell is absent would shift the others.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shortleaf.data.categories import match_names
from shortleaf.data.cells import Cells, CellsBuilder, default_name
from shortleaf.data.header import (
    Row,
    filled,
    is_comment,
    is_header,
    is_quantity,
    is_title,
    is_units,
    label_of,
)
from shortleaf.data.limits import check_shape
from shortleaf.data.notes import Note, counted, quoted
from shortleaf.data.plain_rows import PlainRows
from shortleaf.errors import InputError

_MOST_TITLES = 60
_MOST_SUBHEADINGS = 3  # survey tools add each question's wording, and its id


class Block(NamedTuple):
    lines: Sequence[int]
    rows: list[Row] | PlainRows
    share: float  # of the file, read so far


@dataclass(frozen=True)
class Expected:
    """What the caller knows of the layout."""

    header: int | None = None
    names: tuple[str, ...] = ()  # a model's columns, when the file is read for prediction
    row_names: bool = False  # R writes no name above its row names
    empty_rows: bool = False  # a row of bare separators is a case with every value missing


class Layout:
    def __init__(self, source: str, lines: list[int], rows: list[Row], expected: Expected) -> None:
        self.source = source
        self.notes: list[Note] = []
        self.skipped: Counter[str] = Counter()
        self.header: Row | None = None
        self.names: list[str] = []
        self.header_line = 0
        self.width = _usual_width(rows)
        check_shape(source, 0, self.width)
        self.start = 0 if expected.header else self._skip_titles(lines, rows, expected)
        first, below = rows[self.start], rows[self.start + 1 :]
        self.body = body = [row for row in below if len(row) == self.width]
        self._last_blank = [not row[-1].strip() for row in body]
        names = self._widened(first, expected)
        if expected.header == 0 or not (expected.header or _names_columns(names, body, expected)):
            if expected.header is None:
                text = 'The first row looks like data, so the columns are named "column 1" and on.'
                self.notes.append(Note("header", text))
            elif len(body) > 2 and is_units(first, body):  # to pandas, header=0 is the first line
                text = "The first row looks like names, but is read as data. Its line number is 1."
                self.notes.append(Note("header", text, warning=True))
            return
        self.header, self.header_line = first, lines[self.start]
        if len(names) != self.width:
            raise InputError(
                f"{source}, line {self.header_line}: the header has {counted(len(first), 'cell')} "
                f"but most rows have {self.width}, as line {lines[rows.index(body[0])]} does. "
                "A cell that holds the separator needs quotes around it."
            )
        self.names = [names[0].removeprefix("# "), *names[1:]]  # as numpy.savetxt writes it
        self.start += 1
        for at, row in enumerate(body[:_MOST_SUBHEADINGS]):
            if row is not below[at] or row == first or not is_units(row, body[at + 1 :]):
                break
            self.note_skipped(lines[self.start], row, "a second header, such as units")
            self.start += 1

    def _skip_titles(self, lines: list[int], rows: list[Row], expected: Expected) -> int:
        start = 0
        while start < _MOST_TITLES and is_title(rows[start], rows[start + 1 :], self.width):
            if len(rows[start]) == self.width and _has_names(rows[start], expected.names):
                break
            start += 1
        if start:
            more = f" and {counted(start - 1, 'more line')}" if start > 1 else ""
            title = quoted(" ".join(rows[0]).strip())
            self.notes.append(Note("header", f"Skipped {title}{more} above line {lines[start]}."))
        return start

    def _widened(self, header: Row, expected: Expected) -> Row:
        """The header without a stray last separator, or with a name for an unnamed column."""
        if not filled(header[self.width :]):
            header = header[: self.width]
        if len(header) < self.width and not any(filled(r[len(header) :]) for r in self.body):
            return [*header, *[""] * (self.width - len(header))]
        if expected.row_names and len(header) == self.width - 1:
            distinct = len({row[0] for row in self.body}) == len(self.body)
            return ["", *header] if distinct else header
        return header

    def add(self, builder: CellsBuilder, block: Block) -> None:
        lines, rows, _ = block
        if isinstance(rows, PlainRows):
            last = rows.column(rows.width - 1)
            repeats_header = self.header is not None and self.header[-1] in last
            if rows.width == self.width and not repeats_header:
                return builder.add_joined(lines, rows.joined_columns())
        elif set(map(len, rows)) <= {self.width} and self.header not in rows:
            return builder.add(lines, rows)
        pairs = [(line, self._fit_row(line, row)) for line, row in zip(lines, rows, strict=True)]
        builder.add([line for line, row in pairs if row], [row for _, row in pairs if row])

    def _fit_row(self, line: int, row: Row) -> Row:
        if row == self.header and self.width > 1:
            self.skipped["repeated header"] += 1
            return ()
        if len(row) == self.width:
            return row
        if not filled(row):
            return ()
        if is_comment(row):
            self.skipped["comment line"] += 1
            return ()
        # A separator at the end of some rows is harmless only if no cell could have moved there.
        if len(row) > self.width and not filled(row[self.width :]) and not any(self._last_blank):
            return row[: self.width]
        if len(row) == self.width - 1 and all(self._last_blank) and not self._last_is_named():
            return [*row, ""]
        advice = " A cell that holds the separator needs quotes." if len(row) > self.width else ""
        raise InputError(
            f"{self.source}, line {line}: the row that starts {quoted(row[0])} has "
            f"{counted(len(row), 'cell')} where the others have {self.width}.{advice}"
        )

    def _last_is_named(self) -> bool:
        return self.header is not None and bool(self.names[-1].strip())

    def note_skipped(self, line: int, row: Row, what: str) -> None:
        self.notes.append(Note("header", f"Skipped line {line} ({quoted(label_of(row))}): {what}."))

    def finish(self, builder: CellsBuilder) -> Cells:
        names = [""] * self.width if self.header is None else list(self.names)
        for column in reversed(range(self.width)):
            margin = self.header is not None or column == builder.width - 1
            if margin and builder.width > 1 and not names[column] and builder.is_empty(column):
                builder.remove(column)
                del names[column]
        if self.header is None:
            names = [default_name(column) for column in range(builder.width)]
        skipped = [Note("header", f"Skipped {counted(n, w)}.") for w, n in self.skipped.items()]
        cells = builder.build(names, (*self.notes, *skipped))
        return replace(cells, named=self.header is not None, header_line=self.header_line)


def _usual_width(rows: Sequence[Row]) -> int:
    """Lone cells are mostly titles and remarks, unless nearly every row is one."""
    widths = Counter(len(row) for row in rows if not is_comment(row) or len(rows) < 3)
    if widths[1] < 0.9 * len(rows):
        del widths[1]
    return max(widths, key=widths.__getitem__, default=len(rows[0]))


def _names_columns(row: Row, body: Sequence[Row], expected: Expected) -> bool:
    if _has_names(row, expected.names):
        return True
    if len(row) != len(body[0] if body else row):
        return not any(map(is_quantity, row))
    if expected.names and len(body) < 3 and (not body or expected.names[0].startswith("column ")):
        return False
    return is_header(row, body)


def _has_names(row: Row, names: Sequence[str]) -> bool:
    if not names:
        return False
    found = set(match_names(names, [text.strip() for text in row])) - {None}
    return 2 * len(found) >= min(len(names), len(row)) > 0
