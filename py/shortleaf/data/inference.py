"""The one place that decides a column's type, its missing cells and its categories."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from shortleaf.arrays import Bools, Floats
from shortleaf.data.categories import composed, match_names, merged_spellings, sort_categories
from shortleaf.data.cells import JOINT, Declared
from shortleaf.data.dates import is_date, parse_clock
from shortleaf.data.missing import USUAL_MARKS, Marks
from shortleaf.data.notes import Note, counted, listed, quoted
from shortleaf.data.numbers import Numerals, plain_numbers
from shortleaf.data.quantities import (
    Convention,
    Quantities,
    are_shares,
    as_clock,
    as_dates,
    as_numbers,
)
from shortleaf.data.table import Column, Kind
from shortleaf.data.words import Words
from shortleaf.errors import InputError

_FEW_LEVELS = 10
_ZERO_PADDED = re.compile(rf"{JOINT}(0\d{{3,}}){JOINT}")
_GLANCE = 100  # distinct texts that are tried before a whole column is parsed


@dataclass(frozen=True)
class Context:
    """What the columns of one file share."""

    source: str = "The data"
    locate: Callable[[int], str] = "row {}".format
    marks: Marks = USUAL_MARKS
    convention: Convention = Convention()  # noqa: RUF009 (it is frozen)
    keep_case: bool = False


@dataclass(frozen=True, eq=False)
class Typed:
    column: Column
    values: Floats
    notes: tuple[Note, ...] = ()
    undecided: bool = False  # unusable until the user says how it is written

    def remembered(self, place: tuple[int, int], missing: tuple[str, ...] = ()) -> Column:
        """With what a model needs in order to find the column in another file, and to read it."""
        shares = self.column.kind == "numeric" and are_shares(self.values)
        return replace(self.column, place=place, missing=missing, shares=shares)


def infer(name: str, joined: str, context: Context, kind: Kind | None = None) -> Typed:
    """A column of the given kind, or else of the kind that its texts show."""
    if kind in (None, "numeric"):
        values = bare_numbers(joined, context)
        if values is not None and kind is None and _too_long(joined, values):
            kind = "categorical"
        elif values is not None:
            decimal = (context.convention.decimal or ".") if _has_fractions(values) else None
            notes = _code_notes(joined) if kind is None else ()
            return Typed(Column(name, "numeric", decimal=decimal), values, notes)
    words = Words.of(joined)
    doubts: tuple[Note, ...] = ()
    if kind != "categorical":
        for found in _candidates(words, context, kind):
            absent = absent_among(words, found, context)
            strays = np.isnan(found.values) & ~absent
            if _mostly(words, ~strays & ~absent, strays):
                return _quantity_column(name, words, found, absent, context)
            if 2 * words.cells_in(strays) < words.cells_in(~absent):
                text = f"read as categories, since {name_cells(words, strays, context)} "
                rare = 10 * words.cells_in(strays) < words.cells_in(~absent)
                doubts = (Note("type", f"{text}cannot be read as a {found.noun}.", warning=rare),)
        if kind is not None:
            found = max(
                _candidates(words, context, kind), key=lambda q: np.isfinite(q.values).sum()
            )
            return _quantity_column(
                name, words, found, absent_among(words, found, context), context
            )
    typed = categorical(name, words, context)
    return replace(typed, notes=(*doubts, *typed.notes))


def as_declared(name: str, joined: str, context: Context, declared: Declared) -> Typed:
    if not declared.categories:
        return infer(name, joined, context, declared.kind)
    words = Words.of(joined)
    values = category_values(declared.categories, words, context.marks)
    strays = np.isnan(values) & ~words.where(context.marks.anywhere.__contains__)
    if strays.any():
        row = words.first_row(strays)
        stray = words.texts[words.codes[row]]
        raise InputError(
            f"{context.source}, {context.locate(row)}: {quoted(stray)} is not among the "
            f"declared values of {quoted(name)} ({listed(declared.categories)})."
        )
    return Typed(Column(name, "categorical", declared.categories), values[words.codes])


def categorical(name: str, words: Words, context: Context) -> Typed:
    """A category keeps the commonest of its spellings."""
    absent = words.where(context.marks.anywhere.__contains__)
    texts, counts = words.pick(~absent), words.counts[~absent]
    spelled = texts.copy()
    merged = {}
    for group in merged_spellings(texts, context.keep_case):
        _, usual = min((-int(counts[at]), texts[at]) for at in group)
        merged[usual] = sorted(texts[at] for at in group)
        for at in group:
            spelled[at] = usual
    spelled = composed(spelled)
    categories = tuple(sort_categories(list(dict.fromkeys(spelled))))
    code_of = dict(zip(categories, range(len(categories)), strict=True))
    codes = np.full(len(words.texts), np.nan, dtype=np.float64)
    codes[~absent] = list(map(code_of.__getitem__, spelled))
    notes = _missing_notes(words, absent)
    if merged:
        text = f"{listed(merged[min(merged)])} are one category, {quoted(min(merged))}"
        more = f"; spellings of {len(merged) - 1:,} more were merged too" if len(merged) > 1 else ""
        notes.append(Note("spelling", f"{text}{more}."))
    elif words.padded:
        notes.append(Note("spelling", "values that differ only in outer spaces are one category."))
    return Typed(Column(name, "categorical", categories), codes[words.codes], tuple(notes))


def category_values(categories: Sequence[str], words: Words, marks: Marks) -> Floats:
    """The index of each distinct text among known categories, or NaN."""
    exact = set(categories).difference(marks.added)
    found = match_names(categories, words.texts)
    values = [
        np.nan if index is None or (text in marks.anywhere and text not in exact) else index
        for text, index in zip(words.texts, found, strict=True)
    ]
    return np.array(values, dtype=np.float64)


def bare_numbers(joined: str, context: Context) -> Floats | None:
    """The column's values if nothing about them needs a decision."""
    convention = context.convention
    dots_are_points = convention.decimal == "." or (
        not convention.decimal and convention.commas_separate
    )
    if not dots_are_points and "." in joined:
        return None
    if convention.decimal == ",":
        joined = joined.replace(",", ".")
    values = plain_numbers(joined, context.marks.anywhere)
    return None if values is None else without_marked(values, context)


def without_marked(values: Floats, context: Context) -> Floats:
    """A mark such as 999 also stands for 999.0."""
    if not context.marks.added:
        return values
    marked, _ = Numerals(context.marks.added).parse(context.convention.decimal or ".")
    return np.where(np.isin(values, marked), np.nan, values)


def absent_among(words: Words, found: Quantities, context: Context) -> Bools:
    """The texts that mark a missing number or date."""
    absent = words.where(context.marks.anywhere.__contains__)
    unread = np.isnan(found.values)
    absent[unread] = list(map(context.marks.among_numbers, words.pick(unread)))
    return absent


def name_cells(words: Words, chosen: Bools, context: Context) -> str:
    row, count = words.first_row(chosen), words.cells_in(chosen)
    first = f"{quoted(words.texts[words.codes[row]])} on {context.locate(row)}"
    return first if count == 1 else f"{first} and {counted(count - 1, 'other cell')}"


def _candidates(words: Words, context: Context, kind: Kind | None) -> Iterator[Quantities]:
    glance = words.texts[:_GLANCE]
    if kind != "date":
        if kind or Numerals(glance).any_number():
            yield as_numbers(words, context.convention, any_unit=kind is not None)
        if any(parse_clock(text) >= 0 for text in glance):
            yield as_clock(words)
    if kind == "date" or (kind is None and any(map(is_date, glance))):
        yield as_dates(words, context.convention)


def _mostly(words: Words, good: Bools, strays: Bools) -> bool:
    """Whether the cells that are no quantity are accidents, and not categories like "5more"."""
    levels, stray_words = int(good.sum()), int(strays.sum())
    good_cells, stray_cells = words.cells_in(good), words.cells_in(strays)
    if not levels or not stray_cells:
        return levels > 0
    if levels <= _FEW_LEVELS:
        lone = stray_cells == stray_words and good_cells >= 3 * stray_cells and levels > 1
        return lone or (50 * stray_cells <= good_cells and levels > stray_words)
    return 10 * stray_cells <= good_cells or 5 * stray_words <= levels


def _quantity_column(
    name: str, words: Words, found: Quantities, absent: Bools, context: Context
) -> Typed:
    notes = [*found.notes, *_missing_notes(words, absent)]
    strays = np.isnan(found.values) & ~absent
    if strays.any():
        cells = name_cells(words, strays, context)
        text = f"{cells} cannot be read as a {found.noun}: treated as missing."
        notes.append(Note("type", text, warning=True))
    values = without_marked(np.where(absent, np.nan, found.values), context)[words.codes]
    column = Column(
        name,
        found.kind,
        clock=found.clock,
        unit=found.unit,
        thousands=found.thousands,
        decimal=found.decimal,
        day_first=found.day_first,
    )
    return Typed(column, values, tuple(notes), found.undecided)


def _too_long(joined: str, values: Floats) -> bool:
    """Digits past a float's precision are a code, and two such codes could become one number."""
    return bool((values > 2**53).any()) and joined.replace(JOINT, "").isdigit()


def _has_fractions(values: Floats) -> bool:
    return bool((values > np.floor(values)).any())


def _missing_notes(words: Words, absent: Bools) -> list[Note]:
    """Blanks and question marks need no remark; a word that might have been a value does."""
    worded = absent & ~words.where(("", "?").__contains__)
    if not worded.any():
        return []
    marks = listed(sorted(words.pick(worded)))
    return [
        Note("missing", f"{marks} read as missing ({counted(words.cells_in(worded), 'cell')}).")
    ]


def _code_notes(joined: str) -> tuple[Note, ...]:
    padded = _ZERO_PADDED.search(JOINT + joined[:2000])
    if padded is None:
        return ()
    text = f"read as numbers, though {quoted(padded[1])} may be a code, such as a postcode. "
    return (Note("type", text + "If its order means nothing, make the column categorical."),)
