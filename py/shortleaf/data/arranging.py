"""Finds the table among the rows of a text file or a sheet, a block of rows at a time."""

from collections.abc import Iterator

from shortleaf.data.cells import Cells, CellsBuilder
from shortleaf.data.footers import table_end
from shortleaf.data.header import Row
from shortleaf.data.layout import Block, Expected, Layout
from shortleaf.data.plain_rows import PlainRows
from shortleaf.data.steps import Steps
from shortleaf.data.totals import without_totals
from shortleaf.errors import InputError

_HEAD_ROWS = 300  # from which the layout is decided
_MOST_FOOTERS = 30


def arrange(source: str, blocks: Iterator[Block], expected: Expected) -> Steps[Cells]:
    lines: list[int] = []
    rows: list[Row] = []
    blocks = _without_blanks(blocks, expected)
    for block in blocks:
        lines += block.lines
        rows += block.rows
        if len(rows) >= _HEAD_ROWS:
            break
    if expected.header and lines[:1] != [expected.header]:
        raise InputError(f"{source} has nothing on line {expected.header} to use as a header.")
    if not rows:
        raise InputError(f"{source} is empty.")
    layout = Layout(source, lines[:_HEAD_ROWS], rows[:_HEAD_ROWS], expected)
    builder = CellsBuilder(source, layout.width)
    del lines[: layout.start], rows[: layout.start]
    held = Block(lines, rows, 0.0)  # the last rows seen, which may turn out to be footers
    for block in blocks:
        if len(block.lines) >= _MOST_FOOTERS:
            layout.add(builder, held)
            held = block
        else:
            lines, rows = [*held.lines, *block.lines], [*held.rows, *block.rows]
            layout.add(builder, Block(lines[:-_MOST_FOOTERS], rows[:-_MOST_FOOTERS], 0.0))
            held = Block(lines[-_MOST_FOOTERS:], rows[-_MOST_FOOTERS:], 0.0)
        yield block.share
    lines, rows = list(held.lines), list(held.rows)
    end = table_end(layout, lines, rows)
    layout.add(builder, Block(lines[:end], rows[:end], 1.0))
    return without_totals(layout.finish(builder))


def _without_blanks(blocks: Iterator[Block], expected: Expected) -> Iterator[Block]:
    """Also without the lines above a header that the user has named."""
    first_line, started = expected.header or 0, False
    waiting: list[tuple[int, Row]] = []  # empty rows, which are cases only inside the table
    for block in blocks:
        full = isinstance(block.rows, PlainRows) or all(map(any, block.rows))
        if full and started and not waiting:
            yield block
            continue
        kept = []
        for line, row in zip(block.lines, block.rows, strict=True):
            if line >= first_line and any(map(str.strip, row)):
                kept += [*waiting, (line, row)]
                waiting, started = [], True
            elif row and started and expected.empty_rows:
                waiting.append((line, row))
        yield Block([line for line, _ in kept], [row for _, row in kept], block.share)
    if len(waiting) == 1:  # more are a spreadsheet's leftovers
        yield Block([waiting[0][0]], [waiting[0][1]], 1.0)
