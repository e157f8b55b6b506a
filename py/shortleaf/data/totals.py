"""Finds the totals and averages that reports put under a table, and their subtotals.

With a class coded as numbers, such a row would pass for a case, and its sum for a class.
"""

import math
import re
from dataclasses import replace

import numpy as np

from shortleaf.data.cells import Cells
from shortleaf.data.header import Row, is_quantity, is_word, label_of
from shortleaf.data.notes import Note, counted, quoted
from shortleaf.data.numbers import Numerals, is_number

_TOTAL = re.compile(
    r"(grand |sub-?)?(total[es]?|sum(me)?|average|mean|count|gesamt|totaal|итого|合计|合計)\W*",
    re.IGNORECASE,
)
_SUBTOTAL = re.compile(r"(.+ )?(sub-?)?(total|average|count|ergebnis)\W*", re.IGNORECASE)
_MOST_SUMMARIES = 4
_FEWEST_SUMMED = 4
_FEWEST_BEYOND_CHANCE = 10  # where no gap or label sets the row apart
_SAMPLE_ROWS = 100
_TOLERANCE = 1e-4  # a sheet adds up its values, but saves them rounded as they are shown


def without_totals(cells: Cells) -> Cells:
    n_rows = cells.n_rows
    tail = list(cells.records(np.arange(max(n_rows - _SAMPLE_ROWS, 0), n_rows)))
    count = 0
    for size in range(1, min(_MOST_SUMMARIES, len(tail) - 1) + 1):
        above, last = tail[:-size], tail[-size:]
        if all(
            _is_labelled(row, above) or _adds_up(row, above, cells, n_rows - size) for row in last
        ):
            count = size
    if not count:
        return cells
    rows = list(range(n_rows - count, n_rows))
    notes = [
        Note("header", f"Skipped {cells.line_of(at)} ({quoted(label_of(row))}): a row of totals.")
        for at, row in zip(rows, tail[-count:], strict=True)
    ]
    if inner := [row for row in _subtotals(cells, tail[-1]) if row < rows[0]]:
        text = f"Skipped {counted(len(inner), 'row')} of subtotals, from {cells.line_of(inner[0])}."
        notes.append(Note("header", text))
    return replace(cells.without([*inner, *rows]), notes=(*cells.notes, *notes))


def is_labelled_total(row: Row, label: re.Pattern[str] = _TOTAL) -> bool:
    """All but its label is numbers, and the label does not stand where a class would."""
    word = label_of(row)
    others = [text for text in row if text.strip() not in ("", word)]
    labelled = label.fullmatch(word) is not None and row[-1].strip() != word
    return labelled and bool(others) and all(map(is_quantity, others))


def _is_labelled(row: Row, above: list[list[str]]) -> bool:
    """Total is also a brand, whose row has no gaps and ends in a class that others have."""
    ordinary = all(row) and sum(other[-1] == row[-1] for other in above) > 1
    ordinary = ordinary and not any(map(_SUBTOTAL.fullmatch, (other[0] for other in above)))
    recurs = any(label_of(other) == label_of(row) for other in above)
    return is_labelled_total(row) and not ordinary and not recurs


def _adds_up(row: Row, above: list[list[str]], cells: Cells, n_above: int) -> bool:
    """Whether, but for a label, every cell is the sum or the mean of its column."""
    filled = [at for at, text in enumerate(row) if text.strip()]
    numbers = [at for at in filled if is_number(row[at])]
    novel = [at for at in filled if all(other[at] != row[at] for other in above)]
    labels = set(filled).difference(numbers)
    if len(labels) > 1 or not all(at in novel and is_word(row[at]) for at in labels):
        return False
    # A class, or the only number, has to be one that no case has. Most rows fail here, cheaply.
    if not numbers or numbers[-1] not in novel or n_above < _FEWEST_SUMMED:
        return False
    if len(numbers) == len(row) and n_above < _FEWEST_BEYOND_CHANCE:
        return False
    return all(_sums_up(row[at], cells.texts(at)[:n_above]) for at in reversed(numbers))


def _sums_up(text: str, column: list[str]) -> bool:
    numerals = Numerals([cell.strip() for cell in (text, *column)])
    decimal = numerals.proven_decimal() or "."
    claimed, *values = numerals.parse(decimal)[0].tolist()
    known = list(filter(math.isfinite, values))
    if np.count_nonzero(known) < 2:
        return False
    total = sum(known)
    places = len(re.sub(r"\D", "", text.partition(decimal)[2]))
    rounding = 0.5 / 10**places if 2 <= places <= 20 else 0.0
    return math.isclose(claimed, total, rel_tol=_TOLERANCE) or (
        claimed not in known and math.isclose(claimed, total / len(known), abs_tol=rounding)
    )


def _subtotals(cells: Cells, grand_total: Row) -> list[int]:
    """Rows such as "North Total", which are looked for only above a labelled grand total."""
    column = next(at for at, text in enumerate(grand_total) if text.strip())
    if not is_word(grand_total[column]):
        return []
    texts = cells.texts(column)
    rows = np.flatnonzero([_SUBTOTAL.fullmatch(text.strip()) is not None for text in texts])
    distinct = len({texts[row] for row in rows.tolist()})
    if distinct < len(rows) and not all("sub" in texts[row].lower() for row in rows[:-1].tolist()):
        return []  # a category, such as "total"
    pairs = zip(rows.tolist(), cells.records(rows), strict=True)
    return [at for at, row in pairs if is_labelled_total(row, _SUBTOTAL)]
