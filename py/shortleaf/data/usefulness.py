"""Decides whether a typed column is offered to the learner, and records why not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from shortleaf.arrays import Floats, Longs
from shortleaf.data.classes import class_fault
from shortleaf.data.identifiers import is_id_name, numeric_identifier, text_identifier
from shortleaf.data.inference import Typed
from shortleaf.data.limits import MAX_CLASSES
from shortleaf.data.notes import Note
from shortleaf.data.numbers import number_text
from shortleaf.data.table import Column, Field

AMBIGUOUS = "its dates are ambiguous"

_SORTED_AT_ONCE = 5_000


@dataclass(frozen=True)
class Verdict:
    field: Field
    notes: tuple[Note, ...]
    doubtful: bool = False  # left out only for looking like an identifier


def judge(typed: Typed, first: bool, unnamed: bool = False, trusted: bool = False) -> Verdict:
    """With `trusted`, numbers are identifiers only if the column's name says so too."""
    column, values = typed.column, typed.values
    levels, counts = tally(values)
    present = len(values) - int(np.isnan(values).sum())
    identifier = None
    if column.kind == "categorical":
        identifier = text_identifier(column.categories, counts)
    elif column.kind == "numeric" and not column.clock:
        suspect = is_id_name(column.name) or (unnamed and first)
        if suspect or not trusted:
            identifier = numeric_identifier(levels, present, len(values), first, suspect)
    reason = identifier or ""
    if not present:
        reason = "every value is missing"
    elif typed.undecided:
        reason = AMBIGUOUS
    field = Field(
        column.name,
        column.kind,
        "ignored" if reason else "used",
        distinct=len(levels),
        missing=len(values) - present,
        can_be_class=not identifier and _can_be_class(column, levels, present),
        reason=reason,
    )
    notes = tuple(replace(note, column=column.name) for note in typed.notes)
    return Verdict(field, notes, doubtful=bool(identifier))


def tally(values: Floats) -> tuple[Floats, Longs]:
    """The distinct values and their counts, without sorting a long column where that can be helped.

    Of fractions too many to be classes, only the first thousands are tallied.
    """
    known = values[~np.isnan(values)]
    if len(known) > _SORTED_AT_ONCE:
        if (known != np.floor(known)).any():
            if len(np.unique(known[:_SORTED_AT_ONCE])) > MAX_CLASSES:
                known = known[:_SORTED_AT_ONCE]
        elif (low := known.min()) > -(2**53) and known.max() < min(low + 4 * len(known), 2**53):
            counts = np.bincount((known - low).astype(np.intp))
            return low + np.flatnonzero(counts), counts[counts > 0].astype(np.int64)
    levels, counts = np.unique(known, return_counts=True)
    return levels, counts.astype(np.int64)


def kept(verdict: Verdict) -> Verdict:
    return replace(verdict, field=replace(verdict.field, role="used", reason=""), doubtful=False)


def left_out(verdict: Verdict, reason: str) -> Verdict:
    field = replace(verdict.field, role="ignored", reason=reason)
    return replace(verdict, field=field, doubtful=False)


def with_something_to_use(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """If nothing else is left, a number that looks like a row number is what was meant."""
    if any(verdict.field.role == "used" for verdict in verdicts):
        return list(verdicts)
    return [
        kept(verdict)
        if verdict.doubtful
        and verdict.field.kind != "categorical"
        and not is_id_name(verdict.field.name)
        else verdict
        for verdict in verdicts
    ]


def notes_of(verdict: Verdict) -> tuple[Note, ...]:
    field = verdict.field
    if field.role != "ignored":
        return verdict.notes
    reason = Note("use", f"left out, since {field.reason}.", field.name)
    if field.reason == AMBIGUOUS:
        return (*verdict.notes, reason)
    causes = (note for note in verdict.notes if note.topic == "type" and verdict.doubtful)
    return (
        reason,
        *(replace(note, warning=False) for note in causes if field.kind == "categorical"),
    )


def _can_be_class(column: Column, levels: Floats, present: int) -> bool:
    if not 2 <= len(levels) <= MAX_CLASSES or column.kind == "date":
        return False
    names = column.categories or [number_text(level) for level in levels.tolist()]
    return class_fault(names, present) is None
