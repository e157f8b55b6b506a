"""What the labels in a leaf cost. Counts have the class on their first axis."""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from shortleaf.arrays import Floats, Indices, Longs
from shortleaf.codes.ticks import TICKS, to_ticks

_LN_2 = math.log(2)


class LeafCode(Protocol):
    concave: bool
    """Whether dividing a class among leaves never pays, which most bounds rest on."""

    def cost(self, counts: Indices) -> Longs:
        """Ticks for each leaf of `counts[class, ...]`."""

    def floor(self, counts: Indices) -> Longs:
        """Ticks that these rows cost at least, however they are dealt into leaves."""

    def probabilities(self, counts: Floats) -> Floats:
        """What a leaf with `counts[class, ...]` predicts."""


def dirichlet_bits(counts: Sequence[float], alphas: Sequence[float]) -> float:
    """The length of a leaf's labels when class k is predicted in proportion to n_k + α_k."""
    total, mass = sum(counts), sum(alphas)
    classes = sum(math.lgamma(n + a) - math.lgamma(a) for n, a in zip(counts, alphas, strict=True))
    return (math.lgamma(total + mass) - math.lgamma(mass) - classes) / _LN_2


class _TabledCode:
    """A cost of the form `of_total[n] - Σ of_class[k][n_k]`, read from tables."""

    of_total: Longs
    of_class: list[Longs]

    def cost(self, counts: Indices) -> Longs:
        cost: Longs = self.of_total[counts.sum(axis=0, dtype=counts.dtype)]
        for table, count in zip(self.of_class, counts, strict=True):
            cost -= table[count]
        return cost


class DirichletCode(_TabledCode):
    """α = ½ for every class is the Krichevsky-Trofimov code, and α = 1 is Laplace's."""

    concave = True

    def __init__(self, alphas: Sequence[float], class_counts: Sequence[int]) -> None:
        self.alphas = np.array(alphas, np.float64)
        self.of_total = _log_rising(sum(alphas), sum(class_counts))
        tables = {alpha: _log_rising(alpha, max(class_counts)) for alpha in set(alphas)}
        self.of_class = [tables[a][: n + 1] for a, n in zip(alphas, class_counts, strict=True)]
        self._of_pure = [self.of_total[: len(table)] - table for table in self.of_class]

    def floor(self, counts: Indices) -> Longs:
        """Each class in a leaf of its own."""
        pure = (table[count] for table, count in zip(self._of_pure, counts, strict=True))
        return sum(pure, start=np.zeros(counts.shape[1:], np.int64))

    def probabilities(self, counts: Floats) -> Floats:
        return _shares((counts.T + self.alphas).T)


def even_code(prior_rows: float, class_counts: Sequence[int]) -> DirichletCode:
    """The code whose prior is worth so many rows, shared evenly among the classes."""
    return DirichletCode([prior_rows / len(class_counts)] * len(class_counts), class_counts)


class QuinlanRivestCode(_TabledCode):
    """For two classes: the default class, the number of exceptions, and which rows they are."""

    concave = False

    def __init__(self, n_rows: int) -> None:
        factorials = _log_rising(1.0, n_rows)
        exceptions = [1 + math.log2(n // 2 + 1) for n in range(n_rows + 1)]
        self.of_total = factorials + to_ticks(exceptions)
        self.of_class = [factorials, factorials]

    def floor(self, counts: Indices) -> Longs:
        return np.full(counts.shape[1:], TICKS, np.int64)

    def probabilities(self, counts: Floats) -> Floats:
        return _shares(counts + 1)


class ErrorCount:
    """Not a code: the rows outside the leaf's majority."""

    concave = True

    def cost(self, counts: Indices) -> Longs:
        errors = counts.sum(axis=0, dtype=counts.dtype) - counts.max(axis=0)
        return np.asarray(errors, np.int64) * TICKS

    def floor(self, counts: Indices) -> Longs:
        return np.zeros(counts.shape[1:], np.int64)

    def probabilities(self, counts: Floats) -> Floats:
        return _shares(counts + 1 / len(counts))


def _shares(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(axis=0), np.float64)


def _log_rising(start: float, count: int) -> Longs:
    """log2 of start·(start+1)···(start+n-1), for n from 0 to count."""
    points = (np.arange(count + 1, dtype=np.float64) + start).tolist()
    logs = np.fromiter(map(math.lgamma, points), np.float64, count + 1)
    return to_ticks((logs - logs[0]) / _LN_2)
