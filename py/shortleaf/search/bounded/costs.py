"""What a side's labels cost as one leaf, and at the least."""

import math

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount
from shortleaf.search.problem import Problem

_MOST_ENTRIES = 1 << 18


class LabelCosts:
    """For a small table, one look-up by all the counts together replaces two for each class."""

    def __init__(self, problem: Problem, may_tabulate: bool) -> None:
        self._code, self._table = problem.leaf_code, None
        self._radices = (problem.counts() + 1).tolist()
        self.nanoseconds = 12 + 26 * problem.n_classes  # for both sides of a split
        if isinstance(self._code, ErrorCount):
            self.nanoseconds = 8 + 2 * problem.n_classes
        elif may_tabulate and problem.n_classes <= 8 and math.prod(self._radices) <= _MOST_ENTRIES:
            counts = np.indices(self._radices, np.int32).reshape(problem.n_classes, -1)
            self._table = np.stack(self.leaf_and_floor(counts), axis=-1)
            self.nanoseconds = 12 + 3 * problem.n_classes

    def leaf_and_floor(self, counts: Indices) -> tuple[Longs, Longs]:
        if self._table is None:
            return self._code.cost(counts), self._code.floor(counts)
        entry = counts[0].copy()
        for count, radix in zip(counts[1:], self._radices[1:], strict=True):
            entry *= radix
            entry += count
        both = self._table.take(entry, axis=0, mode="clip")
        return both[..., 0], both[..., 1]
