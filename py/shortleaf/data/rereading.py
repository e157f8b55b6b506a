"""Reads one column's texts as a model's column, with no guessing of its type."""

from dataclasses import dataclass, replace

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.data.categories import fold, other_truths, truth_of
from shortleaf.data.cells import JOINT
from shortleaf.data.inference import (
    Context,
    absent_among,
    bare_numbers,
    categorical,
    category_values,
    name_cells,
    without_marked,
)
from shortleaf.data.limits import MAX_CLASSES
from shortleaf.data.missing import Marks
from shortleaf.data.notes import Note, counted, listed, quoted
from shortleaf.data.quantities import (
    Quantities,
    are_shares,
    as_clock,
    as_dates,
    as_numbers,
    other_mark,
    rescaled,
)
from shortleaf.data.table import NO_CLASS, Column
from shortleaf.data.words import Words
from shortleaf.errors import InputError


@dataclass(frozen=True, eq=False)
class Reread:
    values: Floats
    unseen: int = 0  # cells that held something, but nothing that the model knows
    notes: tuple[Note, ...] = ()


def reread(column: Column, joined: str, context: Context) -> Reread:
    context = _as_remembered(column, joined, context)
    plain = column.kind == "numeric" and not column.clock and column.unit != "%"
    if plain and (values := bare_numbers(joined, context)) is not None:
        return Reread(values)
    words = Words.of(joined)
    notes: list[Note] = []
    if column.kind == "categorical":
        values = _category_codes(column, words, context)
        absent = words.where(context.marks.anywhere.__contains__)
        fault = "never seen in training"
    else:
        found = _quantities(column, words, context)
        absent = absent_among(words, found, context)
        values = without_marked(np.where(absent, np.nan, found.values), context)
        absent |= np.isnan(values) & ~np.isnan(found.values)
        values, notes = _in_model_units(column, values, found.unit)
        notes += [note for note in found.notes if note.warning]
        fault = f"not a {found.noun}"
    strays = np.isnan(values) & ~absent
    unseen = words.cells_in(strays)
    if unseen:
        cells = name_cells(words, strays, context)
        text = f"{counted(unseen, 'cell')} treated as missing, {fault}: {cells}."
        notes.append(Note("missing", text, warning=True))
    named = tuple(replace(note, column=column.name) for note in notes)
    return Reread(values[words.codes], unseen, named)


def reread_classes(
    target: Column, joined: str, context: Context
) -> tuple[Column, Ints, list[Note]]:
    """Classes that the model never saw are added after its own, so that they count as errors."""
    context = _as_remembered(target, joined, context)
    words = Words.of(joined)
    codes = _category_codes(target, words, context)
    strays = np.isnan(codes) & ~words.where(context.marks.anywhere.__contains__)
    notes = []
    if strays.any():
        new = categorical(target.name, Words.of(JOINT.join(words.pick(strays))), context)
        names = new.column.categories
        text = f"{counted(words.cells_in(strays), 'row')} of a class never seen in training"
        notes.append(Note("class", f"{text}: {listed(names)}.", target.name, warning=True))
        if len(names) <= MAX_CLASSES:
            codes[strays] = len(target.categories) + new.values
            target = replace(target, categories=target.categories + names)
    return target, np.nan_to_num(codes, nan=NO_CLASS).astype(np.int32)[words.codes], notes


def _category_codes(column: Column, words: Words, context: Context) -> Floats:
    codes = category_values(column.categories, words, context.marks)
    for code, spellings in enumerate(other_truths(column.categories).values()):
        known = set(spellings).difference(context.marks.anywhere)
        codes[[fold(text) in known for text in words.texts]] = code
    return codes


def _quantities(column: Column, words: Words, context: Context) -> Quantities:
    if column.clock:
        return as_clock(words)
    if column.kind == "numeric":
        found = as_numbers(words, context.convention, any_unit=True)
        if np.isnan(found.values).all():  # one program writes TRUE where another wrote 1
            return replace(found, values=np.array(list(map(truth_of, words.texts)), np.float64))
        return found
    found = as_dates(words, context.convention)
    if found.doubt:
        raise InputError(
            f"{context.source}, column {quoted(column.name)}: {found.doubt} "
            "Choose day first or month first, or write them as 2024-01-31."
        )
    return found


def _in_model_units(column: Column, values: Floats, unit: str) -> tuple[Floats, list[Note]]:
    """A cell that shows 12% is 0.12 in its workbook, and 12% once that is saved as CSV."""
    if unit == column.unit or not (unit or column.unit == "%") or np.isnan(values).all():
        return values, []
    outcome = "They are not rescaled"
    if (unit, column.unit) == ("%", "") and column.shares:
        values, outcome = rescaled(values, -2), "12% is read as 0.12"
    elif (unit, column.unit) == ("", "%") and are_shares(values) and not column.shares:
        values, outcome = rescaled(values, 2), "0.12 is read as 12%"
    now, then = (quoted(each) if each else "no unit" for each in (unit, column.unit))
    text = f"the numbers have {now}, but had {then} in training. {outcome}."
    return values, [Note("type", text, warning=True)]


def _as_remembered(column: Column, joined: str, context: Context) -> Context:
    """The new file's own habits come first, since it may have been saved in another country."""
    convention = context.convention
    if convention.decimal is None and column.kind == "numeric":
        if column.decimal is not None and column.decimal in joined:
            convention = replace(convention, decimal=column.decimal)
        elif column.thousands is not None and column.thousands in joined:
            convention = replace(convention, decimal=other_mark(column.thousands))
    if convention.day_first is None:
        convention = replace(convention, day_first=column.day_first)
    marks = Marks(context.marks.added + column.missing) if column.missing else context.marks
    return replace(context, convention=convention, marks=marks)
