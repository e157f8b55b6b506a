"""The leaf code's costs, by the quickest way to get a great many of them."""

import math

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount
from shortleaf.codes.ticks import TICKS
from shortleaf.search.problem import Problem

_MOST_ENTRIES = 1 << 18
_MOST_CLASSES = 8


class LabelCosts:
    """For a small table, one look-up by all the counts together replaces one for each class."""

    def __init__(self, problem: Problem, may_tabulate: bool) -> None:
        self._code, n_classes = problem.leaf_code, problem.n_classes
        self._radices = (problem.counts() + 1).tolist()
        self._tables: tuple[Longs, Longs] | None = None
        self.n_entries = 0
        self.empty = int(self._code.cost(np.zeros((n_classes, 1), np.int32))[0])
        self.counts_errors = isinstance(self._code, ErrorCount)
        self.nanoseconds = 14 + 14 * n_classes  # for both sides of a split
        if self.counts_errors:
            self.nanoseconds = 3 + n_classes
        elif (
            may_tabulate
            and n_classes <= _MOST_CLASSES
            and math.prod(self._radices) <= _MOST_ENTRIES
        ):
            counts = np.indices(self._radices, np.int32).reshape(n_classes, -1)
            self._tables = self._code.cost(counts), self._code.floor(counts)
            self.n_entries = counts.shape[1]
            self.nanoseconds = 10 + 3 * n_classes

    def leaf(self, counts: Indices) -> Longs:
        if self._tables is None:
            return self._code.cost(counts)
        return self._tables[0].take(self._entries(counts), mode="clip")

    def floor(self, counts: Indices) -> Longs:
        if self._tables is None:
            return self._code.floor(counts)
        return self._tables[1].take(self._entries(counts), mode="clip")

    def both_leaves(self, counts: Indices) -> Longs:
        """The sum over the sides of `counts[class, side, node, question]`."""
        if not self.counts_errors:
            leaves = self.leaf(counts)
            both: Longs = leaves[0] + leaves[1]
            return both
        right = counts.max(axis=0)
        wrong = counts[:, :, :, :1].sum(axis=(0, 1), dtype=right.dtype) - right[0]
        wrong -= right[1]
        ticks: Longs = wrong.astype(np.int64)
        ticks *= TICKS
        return ticks

    def _entries(self, counts: Indices) -> Indices:
        entries: Indices = counts[0].copy()
        for count, radix in zip(counts[1:], self._radices[1:], strict=True):
            entries *= radix
            entries += count
        return entries
