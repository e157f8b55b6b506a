"""Chooses the class column and reads it as classes, whatever it is written in."""

from collections.abc import Sequence

import numpy as np

from shortleaf.data.categories import match_names
from shortleaf.data.cells import Declared
from shortleaf.data.inference import Context, Typed, as_declared, categorical
from shortleaf.data.limits import MAX_CLASSES
from shortleaf.data.notes import listed, quoted
from shortleaf.data.numbers import Numerals, is_number
from shortleaf.data.words import Words
from shortleaf.errors import InputError

_FEW_CLASSES = 10
_MOST_NUMBERED = 30  # more whole numbers than this are a measurement, unless the user says not


class UnfitTarget(InputError):
    """The column chosen as the class cannot be one."""


def find_column(source: str, names: Sequence[str], name: str) -> int:
    """By its name, as written or in another case, or else by its number from 1."""
    (index,) = match_names(names, [name])
    if index is None and name.isdecimal() and len(name) < 9 and 1 <= int(name) <= len(names):
        index = int(name) - 1
    if index is None:
        raise InputError(f"{source} has no column {quoted(name)}. It has {listed(names, 30)}.")
    return index


def read_classes(
    name: str, joined: str, context: Context, declared: Declared, forced: bool
) -> Typed:
    """`forced` is the user's word that the column is categorical, however it looks."""
    if declared.categories:
        typed = as_declared(name, joined, context, declared)
    else:
        typed = categorical(name, Words.of(joined), context)
    present = int(np.isfinite(typed.values).sum())
    classes = typed.column.categories
    fault = class_fault(classes, present, forced or bool(declared.categories))
    if fault is not None:
        raise UnfitTarget(f"The column {quoted(name)} cannot be the class: {fault}.")
    return typed


def class_fault(classes: Sequence[str], present: int, forced: bool = False) -> str | None:
    count = len(classes)
    if not present:
        return "it is empty"
    numbers = sum(map(is_number, classes[: 4 * MAX_CLASSES])) > 0.8 * min(count, 4 * MAX_CLASSES)
    if numbers and (count > MAX_CLASSES or not (forced or _are_codes(classes, present))):
        return (
            f"it has {count:,} different numbers, and Shortleaf predicts classes; "
            "this is not regression. Group them into a few ranges or, if they are codes, "
            "make the column categorical"
        )
    if count > MAX_CLASSES:
        return f"it has {count:,} different values, and the limit is {MAX_CLASSES} classes"
    if not forced and count > _MOST_NUMBERED and count > 0.8 * present:
        return f"nearly every row has a value of its own ({count:,} in {present:,} rows)"
    return None


def _are_codes(classes: Sequence[str], present: int) -> bool:
    count = len(classes)
    numerals = Numerals(classes)
    values, _ = numerals.parse(numerals.proven_decimal() or ".")
    whole = bool(((values == np.floor(values)) & (abs(values) < 1e18)).all())
    if count <= _FEW_CLASSES:
        return whole or count <= 3 or 2 * count <= present
    return whole and count <= _MOST_NUMBERED and 3 * count <= present
