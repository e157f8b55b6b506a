"""Reads a column's texts as numbers, dates or times, and settles how they are written."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from shortleaf.arrays import Bools, Floats
from shortleaf.data.cells import Cells
from shortleaf.data.dates import DAY, parse_clock, parse_dates
from shortleaf.data.notes import Note, quoted
from shortleaf.data.numbers import Numerals
from shortleaf.data.table import Kind
from shortleaf.data.words import Words

_DAY_AND_MONTH = re.compile(r"[-/.] ?\d\d?[-/.]")
_FULL_YEAR = re.compile(r"\d{4}")
_MOST_OF_A_CENTURY = 90 * 365 * DAY
_SAMPLE_ROWS = 200
_FEWEST_WITH_A_WORD = 12  # "4wd" and "2nd" are categories; dozens of values in "kg" are numbers


@dataclass(frozen=True)
class Convention:
    """What is known from outside a column about how its numbers and dates are written."""

    decimal: str | None = None
    day_first: bool | None = None
    decimal_forced: bool = False  # by the user, so that the column itself cannot overrule it
    order_forced: bool = False
    commas_separate: bool = True  # then a dot is hardly ever a thousands mark


@dataclass(frozen=True, eq=False)
class Quantities:
    kind: Kind
    values: Floats  # for each distinct text; NaN where it is no such thing
    notes: tuple[Note, ...] = ()
    clock: bool = False
    unit: str = ""
    thousands: str | None = None
    decimal: str | None = None
    day_first: bool | None = None
    doubt: str = ""  # why the day and month had to be guessed
    undecided: bool = False  # the order of the rows depends on a guess

    @property
    def noun(self) -> str:
        return "date" if self.kind == "date" else "time" if self.clock else "number"


def convention_of(cells: Cells, decimal: str | None, day_first: bool | None) -> Convention:
    """One column's 1,5 or 25/12/2024 shows how to read another's 1,234 or 01/02/2024."""
    rows = np.arange(min(cells.n_rows, _SAMPLE_ROWS, 20_000 // len(cells.names) + 5))
    marked = {text.strip() for row in cells.records(rows) for text in row if not text.isalnum()}
    by_day, by_month = parse_dates(list(filter(_DAY_AND_MONTH.search, marked)))
    return Convention(
        decimal or cells.decimal or Numerals(sorted(marked)).proven_decimal(),
        _proven_order(by_day, by_month) if day_first is None else day_first,
        decimal_forced=decimal is not None,
        order_forced=day_first is not None,
        commas_separate=cells.separator in (",", " ", None),
    )


def as_numbers(words: Words, convention: Convention, any_unit: bool = False) -> Quantities:
    numerals = Numerals(words.texts)
    notes: list[Note] = []
    decimal = convention.decimal
    # Where the file has decimal points, one typed 2,5 must not turn 1.234 into a thousand.
    settled = decimal is not None and any(decimal in text for text in numerals.ambiguous())
    if not (convention.decimal_forced or settled):
        decimal = numerals.proven_decimal() or decimal
    if decimal is None and (doubtful := numerals.ambiguous()):
        decimal, notes = _likelier_decimal(doubtful, words, convention)
    decimal = decimal or "."
    values, units = numerals.parse(decimal)
    unit = _shared_unit(units, values, any_unit)
    if any(units):  # amounts in two currencies, or in kg and lb, cannot be compared
        values[np.array([each not in ("", unit) for each in units], dtype=np.bool_)] = np.nan
    if unit == "%":  # a sheet saves 12% or 0.12, by each cell's format
        bare = np.array(units) == ""
        if are_shares(values[bare]) and not are_shares(values[~bare]):
            values[bare] = rescaled(values[bare], 2)
    if unit:
        notes.append(Note("type", f"read as numbers, without the {quoted(unit)}."))
    thousands = other_mark(decimal)
    return Quantities(
        "numeric",
        values,
        tuple(notes),
        unit=unit,
        thousands=thousands if numerals.has(thousands, decimal) else None,
        decimal=decimal if numerals.has(decimal, decimal) else None,
    )


def are_shares(values: Floats) -> bool:
    """Whether the known values are fractions of one, as against whole numbers or per cents."""
    sizes = np.abs(values)
    return not (sizes > 1).any() and bool(((sizes > 0) & (sizes < 1)).any())


def rescaled(values: Floats, power: int) -> Floats:
    """Times 10 to the `power`, exactly as if the decimal mark had been moved."""
    return np.array([float(Decimal(repr(v)).scaleb(power)) for v in values.tolist()], np.float64)


def other_mark(mark: str) -> str:
    return "." if mark == "," else ","


def _shared_unit(units: list[str], values: Floats, any_unit: bool) -> str:
    """A word is a unit only if every number has it: 12k beside 900 is not 12."""
    tally = Counter(filter(None, units))
    unit = min(tally, key=lambda name: (-tally[name], name), default="")
    if not unit[-1:].isalpha():
        return unit
    everywhere = tally[unit] == np.count_nonzero(~np.isnan(values))
    return unit if everywhere and (any_unit or tally[unit] >= _FEWEST_WITH_A_WORD) else ""


def as_clock(words: Words) -> Quantities:
    values = np.fromiter(map(parse_clock, words.texts), np.float64, len(words.texts))
    return Quantities("numeric", values, (Note("type", "read as hours and minutes."),), clock=True)


def as_dates(words: Words, convention: Convention) -> Quantities:
    found = _ordered_dates(words, convention)
    known = found.values[np.isfinite(found.values)]
    wraps = len(known) > 0 and np.ptp(known) > _MOST_OF_A_CENTURY
    if wraps and not _FULL_YEAR.search(words.texts[int(np.nanargmax(found.values))]):
        text = "two-digit years are read as 1940 to 2039. If some are earlier, write all in full."
        return replace(found, notes=(*found.notes, Note("dates", text, warning=True)))
    return found


def _ordered_dates(words: Words, convention: Convention) -> Quantities:
    by_day, by_month = parse_dates(words.texts)
    differ: Bools = (by_day != by_month) & ~(np.isnan(by_day) & np.isnan(by_month))
    if not differ.any():
        return Quantities("date", by_day, (Note("type", "read as dates."),))
    day_first = None if convention.order_forced else _proven_order(by_day, by_month)
    if day_first is None:
        day_first = convention.day_first
    example = min(words.pick(differ))
    if day_first is None and "." in example[:3]:
        day_first = True  # no country writes the month first with dots
    if day_first is not None:
        note = Note("dates", f"read as dates, with the {'day' if day_first else 'month'} first.")
        return Quantities("date", by_day if day_first else by_month, (note,), day_first=day_first)
    same_order = np.array_equal(np.argsort(by_day), np.argsort(by_month))
    doubt = f"the dates are ambiguous: {quoted(example)} could have the day or the month first."
    guess = " The month is taken to be first; their order is the same." if same_order else ""
    note = Note("dates", f"{doubt}{guess} Choose day first or month first.", warning=True)
    return Quantities(
        "date", by_month, (note,), day_first=False, doubt=doubt, undecided=not same_order
    )


def _proven_order(by_day: Floats, by_month: Floats) -> bool | None:
    lead = int(np.isnan(by_month).sum()) - int(np.isnan(by_day).sum())
    return lead > 0 if lead else None


def _likelier_decimal(
    doubtful: list[str], words: Words, convention: Convention
) -> tuple[str, list[Note]]:
    """Every mark has three digits after it, and nothing else in the file decides."""
    example = min(doubtful)
    mark = "," if "," in example else "."
    # Beside 987, a true decimal would sometimes be 1,5 or 1,25. If every cell has the mark, the
    # rows are in the same order either way, and so the tree is the same.
    beside_whole = any(text.isdigit() for text in words.texts)
    if mark == ",":
        thousands = beside_whole or convention.commas_separate
    elif convention.commas_separate or not beside_whole:
        return ".", []
    else:
        thousands = len(doubtful) >= 5 or any(text.endswith("0") for text in doubtful)
    text = (
        f"{quoted(example)} is ambiguous: its {quoted(mark)} could mark thousands or decimals. "
        f"It is read as {'thousands' if thousands else 'decimals'}; "
        "if that is wrong, set the decimal mark."
    )
    return other_mark(mark) if thousands else mark, [Note("decimal", text, warning=True)]
