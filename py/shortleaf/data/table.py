"""The one Table that every reader yields and every learner takes."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from shortleaf.arrays import Floats, Indices, Ints

Kind = Literal["numeric", "date", "categorical"]

NO_CLASS = -1


@dataclass(frozen=True)
class Column:
    """What a model must remember of a column to read it again in another file."""

    name: str
    kind: Kind
    categories: tuple[str, ...] = ()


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

    @property
    def n_rows(self) -> int:
        return len(self.labels)

    @property
    def classes(self) -> tuple[str, ...]:
        return self.target.categories

    def class_counts(self) -> Floats:
        known = self.labels[self.labels != NO_CLASS]
        return np.bincount(known, minlength=len(self.classes)).astype(np.float64)

    def take(self, rows: Indices) -> "Table":
        return replace(self, values=self.values[:, rows], labels=self.labels[rows])
