"""Leaf costs for the narrow counts in lanes, by the quickest way that each code allows.

Counts come as one array for each class. In the browser a look-up costs as much as eight
additions, and `take` is at its quickest when it need not check the indices.
"""

from abc import ABC, abstractmethod
from functools import cached_property, reduce

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import DirichletCode, QuinlanRivestCode
from shortleaf.codes.ticks import TICKS
from shortleaf.search.problem import Problem

MOST_PAIRS = 4_000_000


class Leaves(ABC):
    n_classes: int
    nanoseconds: int
    """For one leaf's cost, in the browser."""

    @abstractmethod
    def cost(self, counts: list[Indices]) -> Longs: ...

    @abstractmethod
    def floor(self, counts: list[Indices]) -> Longs | int:
        """What the rows cost at least, however they are dealt into leaves."""

    def both_sides(self, marked: list[Indices]) -> Longs:
        """For `marked[class][cell, candidate]`, where the first candidate marks all of a cell."""
        cost = self.cost(marked)
        cost += self.cost([counts[:, :1] - counts for counts in marked])
        return cost


class Errors(Leaves):
    def __init__(self, n_classes: int) -> None:
        self.n_classes, self.nanoseconds = n_classes, 2 * n_classes

    def cost(self, counts: list[Indices]) -> Longs:
        if len(counts) == 2:
            errors = np.minimum(*counts)
        else:
            errors = reduce(np.add, counts) - reduce(np.maximum, counts)
        cost: Longs = errors.astype(np.int64)
        cost *= TICKS
        return cost

    def floor(self, counts: list[Indices]) -> int:
        return 0


class Bits(Leaves):
    """One look-up for the total and one for each class."""

    def __init__(self, code: DirichletCode | QuinlanRivestCode, class_counts: list[int]) -> None:
        self.n_classes, self.nanoseconds = len(class_counts), 6 * (len(class_counts) + 1)
        self._code = code

    def cost(self, counts: list[Indices]) -> Longs:
        return self._code.cost(counts)

    def floor(self, counts: list[Indices]) -> Longs | int:
        return self._code.floor(counts) if isinstance(self._code, DirichletCode) else 0


class BitsOfTwoClasses(Bits):
    """One look-up for both classes, in a table that is made once it would have paid for itself."""

    def __init__(self, code: DirichletCode | QuinlanRivestCode, class_counts: list[int]) -> None:
        super().__init__(code, class_counts)
        self.nanoseconds = 7
        self._of_class = [t[: n + 1] for t, n in zip(code.of_class, class_counts, strict=True)]
        self._until_table = len(self._of_class[0]) * len(self._of_class[1]) // 8

    def cost(self, counts: list[Indices]) -> Longs:
        if self._until_table > 0:
            self._until_table -= counts[0].size
            return super().cost(counts)
        return self._table.take(self._places(counts), mode="clip")

    def both_sides(self, marked: list[Indices]) -> Longs:
        if self._until_table > 0:
            return super().both_sides(marked)
        places = self._places(marked)
        cost = self._table.take(places, mode="clip")
        cost += self._table.take(places[:, :1] - places, mode="clip")
        return cost

    def _places(self, counts: list[Indices]) -> Indices:
        places = counts[0].astype(np.intp)
        places *= self._table.shape[1]
        places += counts[1]
        return places

    @cached_property
    def _table(self) -> Longs:
        firsts, seconds = self._of_class
        table: Longs = sliding_window_view(self._code.of_total, len(seconds)) - seconds
        table -= firsts[:, None]
        if (largest := self._code.of_largest) is not None:  # it rises with the count
            table -= np.maximum(largest[: len(firsts), None], largest[: len(seconds)])
        return table


def leaves_of(problem: Problem) -> Leaves:
    code = problem.leaf_code
    if not isinstance(code, DirichletCode | QuinlanRivestCode):
        return Errors(problem.n_classes)
    counts = problem.class_counts
    fits = len(counts) == 2 and (counts[0] + 1) * (counts[1] + 1) <= MOST_PAIRS
    return (BitsOfTwoClasses if fits else Bits)(code, counts)
