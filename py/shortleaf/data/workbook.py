"""Reads Excel and OpenDocument workbooks, through python-calamine."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from shortleaf.data.arranging import arrange
from shortleaf.data.cells import Cells, block_rows
from shortleaf.data.extents import check_extent
from shortleaf.data.header import Row
from shortleaf.data.layout import Block, Expected
from shortleaf.data.limits import check_shape
from shortleaf.data.notes import Note, listed, quoted
from shortleaf.data.objects import cell_text
from shortleaf.data.steps import Steps
from shortleaf.errors import InputError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAMPLE_ROWS = 200


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(source: str, data: bytes, sheet: str | None, expected: Expected) -> Steps[Cells]:
    book = _open(source, data)
    names = tuple(book.sheet_names)
    if sheet is not None and sheet not in names:
        if not (sheet.isdecimal() and 1 <= int(sheet) <= len(names)):
            raise InputError(f"{source} has no sheet {quoted(sheet)}. It has {listed(names, 20)}.")
        sheet = names[int(sheet) - 1]
    hidden = {m.name for m in book.sheets_metadata if not str(m.visible).endswith("Visible")}
    found: list[Cells] = []
    failures: list[InputError] = []
    for name in sorted(names, key=hidden.__contains__) if sheet is None else [sheet]:
        where = source if len(names) == 1 else f"{source} (sheet {quoted(name)})"
        grid = _load(source, book, name)
        check_shape(where, grid.height, grid.width)
        try:
            cells = yield from arrange(where, _blocks(grid), expected)
        except InputError as error:
            failures.append(error)
            continue
        found.append(
            replace(cells, source=source, decimal=_decimal(grid), sheets=names, sheet=name)
        )
        if _is_table(cells):
            break
    if not found:
        raise failures[0] if failures else InputError(f"{source} has no sheets.")
    cells = max(found, key=lambda each: (_is_table(each), each.n_rows * len(each.names)))
    if sheet is None and len(names) > 1:
        others = listed([name for name in names if name != cells.sheet])
        note = Note("file", f"Read the sheet {quoted(cells.sheet or '')}. There is also {others}.")
        cells = replace(cells, notes=(note, *cells.notes))
    return cells


def _decimal(sheet: "CalamineSheet") -> str | None:
    """True numbers become text with a point. Numbers stored as text may have either mark."""
    values = (value for row in islice(sheet.iter_rows(), _SAMPLE_ROWS) for value in row)
    return "." if any(isinstance(value, float) and value % 1 for value in values) else None


def _is_table(cells: Cells) -> bool:
    """As against a cover sheet, which has a few lines of remarks or of labels and values."""
    width = len(cells.names)
    return cells.n_rows >= (3 if width > 2 else 12) and width > 1


def _open(source: str, data: bytes) -> "CalamineWorkbook":
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(_ZIP):
            check_extent(source, data)
        return CalamineWorkbook.from_filelike(io.BytesIO(data))
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        OSError,
        ValueError,
    ) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(
            f"{source} is not a workbook that can be opened: it is damaged, has a password, or "
            "is another kind of archive. Unpack it, or save it again as .xlsx or CSV."
        ) from None


def _load(source: str, book: "CalamineWorkbook", name: str) -> "CalamineSheet":
    from python_calamine import CalamineError

    try:
        return book.get_sheet_by_name(name, load_merged_cells=False)
    except (CalamineError, OSError):
        raise InputError(f"The sheet {quoted(name)} of {source} is damaged.") from None


def _blocks(sheet: "CalamineSheet") -> Iterator[Block]:
    if sheet.end is None:
        return
    rows_left, done = sheet.iter_rows(), 0
    while values := list(islice(rows_left, block_rows(sheet.width))):
        rows: list[Row] = [list(map(cell_text, row)) for row in values]
        yield Block(range(done + 1, done + len(rows) + 1), rows, done / (sheet.end[0] + 1))
        done += len(rows)
