"""Finds the remarks that reports put under a table."""

import re
from collections import Counter

from shortleaf.data.header import Row, filled, is_quantity, label_of
from shortleaf.data.layout import Layout
from shortleaf.data.totals import is_labelled_total

_REMARK = re.compile(r"[:©*]|\brows?\b|(\S+\s+){3}\S")
_LINES_TO_A_GAP = 5


def table_end(layout: Layout, lines: list[int], rows: list[Row]) -> int:
    """How many of the file's last rows belong to the table. The others are noted."""
    labels = Counter(map(label_of, {id(row): row for row in (*layout.body, *rows)}.values()))
    end = len(rows)
    while end > 1 and labels[label_of(rows[end - 1])] == 1:
        row, near = rows[end - 1], lines[:end][-_LINES_TO_A_GAP - 1 :]
        if _is_remark(row, layout.width, apart=near[-1] - near[0] >= len(near)):
            layout.note_skipped(near[-1], row, "a remark under the table")
        elif len(row) != layout.width and is_labelled_total(row):
            layout.note_skipped(near[-1], row, "a row of totals")
        else:
            break
        end -= 1
    return end


def _is_remark(row: Row, width: int, apart: bool) -> bool:
    """One text alone, after a blank line or too wordy for a cell of a row that was cut short."""
    if width == 1 or filled(row) != 1 or not row[0].strip() or is_quantity(row[0]):
        return False
    return apart or (len(row) != 2 and _REMARK.search(row[0]) is not None)
