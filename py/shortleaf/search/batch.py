"""Many row sets in one array, so that one NumPy call serves many nodes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Bools, Indices, Scalar
from shortleaf.ragged import ranges, starts_of


@dataclass(frozen=True, eq=False)
class Batch:
    """`rows` joins the row sets, of which set i has `sizes[i]` rows."""

    rows: Indices
    sizes: Indices

    @classmethod
    def of(cls, rows: Indices) -> "Batch":
        return cls(rows, np.array([len(rows)], np.intp))

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> Indices:
        return starts_of(self.sizes)

    @cached_property
    def owner(self) -> Indices:
        """The set to which each entry of `rows` belongs."""
        begun = np.bincount(self.starts[1:], minlength=len(self.rows) + 1)
        return np.cumsum(begun[:-1], dtype=np.intp)  # in the browser, thrice as fast as `repeat`

    def spread(self, by_set: NDArray[Scalar]) -> NDArray[Scalar]:
        """Repeats each set's value for all its rows."""
        return by_set.take(self.owner, mode="clip")

    def take(self, sets: Indices) -> "Batch":
        if len(sets) == len(self) and (sets == np.arange(len(sets))).all():
            return self
        if len(sets) == 1:
            start = int(self.starts[sets[0]])
            return Batch.of(self.rows[start : start + int(self.sizes[sets[0]])])
        sizes = self.sizes[sets]
        return Batch(self.rows.take(ranges(self.starts[sets], sizes), mode="clip"), sizes)

    def join(self, other: "Batch") -> "Batch":
        rows = np.concatenate([self.rows, other.rows])
        return Batch(rows, np.concatenate([self.sizes, other.sizes]))

    def divide(self, yes: Bools) -> "Batch":
        """The no sides of all sets, then their yes sides."""
        yes_entries = np.flatnonzero(yes)
        ends = np.searchsorted(yes_entries, self.starts + self.sizes)
        yes_sizes = np.diff(ends, prepend=0).astype(np.intp)
        entries = np.concatenate([np.flatnonzero(~yes), yes_entries])
        rows = self.rows.take(entries, mode="clip")
        return Batch(rows, np.concatenate([self.sizes - yes_sizes, yes_sizes]))


def portions(work: Indices, most: int) -> Iterator[Indices]:
    """Consecutive items whose work adds up to about `most`; a heavy item goes alone."""
    ends = np.cumsum(work, dtype=np.int64)
    start = 0
    while start < len(ends):
        limit = ends[start] - work[start] + most
        stop = max(start + 1, int(np.searchsorted(ends, limit, side="right")))
        yield np.arange(start, stop)
        start = stop
