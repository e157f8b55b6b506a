"""The one Table that every reader yields and every learner takes."""

from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from shortleaf.arrays import Floats, Indices, Ints
from shortleaf.data.notes import Note
from shortleaf.errors import InputError

if TYPE_CHECKING:
    from shortleaf.data.cells import Cells

Kind = Literal["numeric", "date", "categorical"]
KINDS: tuple[Kind, ...] = ("numeric", "date", "categorical")

NO_CLASS = -1


@dataclass(frozen=True)
class Column:
    """What a model must remember of a column to read it again in another file.

    How the column was spelled and where it stood are no part of its identity.
    """

    name: str
    kind: Kind
    categories: tuple[str, ...] = ()
    clock: bool = False  # the numbers are seconds, written as hours and minutes
    missing: tuple[str, ...] = field(default=(), compare=False)  # marks that the user added
    unit: str = field(default="", compare=False)  # what stood beside the numbers, such as % or $
    shares: bool = field(default=False, compare=False)  # all were fractions of 1, such as 0.12
    # How the file was written. These settle what another leaves open, such as 1,234 or 01/02/2024.
    thousands: str | None = field(default=None, compare=False)
    decimal: str | None = field(default=None, compare=False)
    day_first: bool | None = field(default=None, compare=False)
    # Its index and the file's width, by which a file with no header is matched.
    place: tuple[int, ...] = field(default=(), compare=False)

    def as_dict(self) -> dict[str, Any]:
        """Plain data for the model file. Fields at their defaults are left out."""
        items = ((f.name, getattr(self, f.name), f.default) for f in fields(self))
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value, default in items
            if value != default
        }

    @classmethod
    def from_dict(cls, data: object) -> "Column":
        if isinstance(data, dict):
            given = {f.name: data.get(f.name, f.default) for f in fields(cls)}
            values: dict[str, Any] = {
                name: tuple(value) if isinstance(value, list) else value
                for name, value in given.items()
            }
            column = cls(**values)
            if column._is_sound():
                return column
        raise InputError("The description of a column is damaged.")

    def _is_sound(self) -> bool:
        lists = ((self.categories, str), (self.missing, str), (self.place, int))
        return (
            isinstance(self.name, str)
            and self.kind in KINDS
            and all(isinstance(v, tuple) and all(type(i) is t for i in v) for v, t in lists)
            and isinstance(self.clock, bool)
            and isinstance(self.shares, bool)
            and isinstance(self.unit, str)
            and all(mark in (None, ".", ",") for mark in (self.decimal, self.thousands))
            and isinstance(self.day_first, bool | None)
            and (not self.place or (len(self.place) == 2 and 0 <= self.place[0] < self.place[1]))
        )


@dataclass(frozen=True)
class Field:
    """What became of one column of the input, used or not."""

    name: str
    kind: Kind
    role: Literal["used", "class", "ignored"]
    distinct: int  # exact up to the limit on classes; beyond it, perhaps only a lower bound
    missing: int
    can_be_class: bool
    reason: str = ""  # why it is left out


@dataclass(frozen=True, eq=False)
class Table:
    """The columns that a learner may use, and each row's class.

    `values[column, row]` is a number, a date in seconds since 1970, or an index into the column's
    categories; NaN is missing. `labels` index `target.categories`. They hold NO_CLASS only in a
    table read for prediction, never in one that is given to a learner.
    """

    columns: tuple[Column, ...]
    values: Floats
    target: Column
    labels: Ints
    notes: tuple[Note, ...] = ()
    fields: tuple[Field, ...] = ()
    cells: "Cells | None" = None  # the text of the file, if it came from one
    rows: Ints | None = None  # each row's index in `cells`
    test: "Table | None" = None  # the test file that came with it, in the same columns

    @property
    def n_rows(self) -> int:
        return len(self.labels)

    @property
    def classes(self) -> tuple[str, ...]:
        return self.target.categories

    @property
    def ignored(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.fields if each.role == "ignored")

    def class_counts(self) -> Floats:
        known = self.labels[self.labels != NO_CLASS]
        return np.bincount(known, minlength=len(self.classes)).astype(np.float64)

    def take(self, rows: Indices) -> "Table":
        return replace(
            self,
            values=self.values[:, rows],
            labels=self.labels[rows],
            rows=None if self.rows is None else self.rows[rows],
        )

    def __repr__(self) -> str:
        return (
            f"<Table of {self.n_rows:,} rows and {len(self.columns):,} columns, "
            f"with {len(self.classes)} classes in {self.target.name!r}>"
        )
