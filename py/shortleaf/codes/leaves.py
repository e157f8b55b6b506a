"""What the labels in a leaf cost. Counts have the class on their first axis."""

import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Protocol

import numpy as np

from shortleaf.arrays import Floats, Indices, Longs
from shortleaf.codes.ticks import TICKS, to_ticks

_LN_2 = math.log(2)
_LN_ROOT_2_PI = math.log(2 * math.pi) / 2
_STIRLING_FROM = 512  # NumPy lacks lgamma, and from here the series is within a tick of it


class LeafCode(Protocol):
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
    """A cost of the form `of_total[n] - Σ of_class[k][n_k] - of_largest[max n_k]`, from tables."""

    of_total: Longs
    of_class: list[Longs]
    of_largest: Longs | None = None

    def cost(self, counts: Indices | list[Indices]) -> Longs:
        """In the browser, `take` is at its quickest when it need not check the indices."""
        cost: Longs = self.of_total.take(reduce(np.add, counts), mode="clip")
        for table, count in zip(self.of_class, counts, strict=True):
            cost -= table.take(count, mode="clip")
        if self.of_largest is not None:
            cost -= self.of_largest.take(reduce(np.maximum, counts), mode="clip")
        return cost


class DirichletCode(_TabledCode):
    """α = ½ for every class is the Krichevsky-Trofimov code, and α = 1 is Laplace's."""

    def __init__(self, alphas: Sequence[float], class_counts: Sequence[int]) -> None:
        self.alphas = np.array(alphas, np.float64)
        self.of_total = _log_rising(sum(alphas), sum(class_counts))
        tables = {alpha: _log_rising(alpha, max(class_counts)) for alpha in set(alphas)}
        self.of_class = [tables[a][: n + 1] for a, n in zip(alphas, class_counts, strict=True)]
        self._of_pure = [self.of_total[: len(table)] - table for table in self.of_class]

    def floor(self, counts: Indices | list[Indices]) -> Longs:
        """Each class in a leaf of its own."""
        by_class = zip(self._of_pure, counts, strict=True)
        return reduce(np.add, (table.take(count, mode="clip") for table, count in by_class))

    def probabilities(self, counts: Floats) -> Floats:
        return _shares((counts.T + self.alphas).T)


def even_code(prior_rows: float, class_counts: Sequence[int]) -> DirichletCode:
    """The code whose prior is worth so many rows, shared evenly among the classes."""
    return DirichletCode([prior_rows / len(class_counts)] * len(class_counts), class_counts)


class HeadStartCode(DirichletCode):
    """For a leaf that has named a class, which then starts with `odds` times each other's α.

    The prior is worth `prior_rows` in all. The best class to name is always the commonest.
    """

    def __init__(self, prior_rows: float, odds: float, class_counts: Sequence[int]) -> None:
        alpha = prior_rows / (odds + len(class_counts) - 1)
        self.alphas, self.head_start = np.full(len(class_counts), alpha), alpha * (odds - 1)
        self.of_total = _log_rising(prior_rows, sum(class_counts))
        named, other = (_log_rising(a, max(class_counts)) for a in (alpha * odds, alpha))
        self.of_class = [other[: n + 1] for n in class_counts]
        self.of_largest = named - other
        self._of_pure = [self.of_total[: len(named)] - named] * len(class_counts)

    def probabilities(self, counts: Floats) -> Floats:
        named = np.equal.outer(np.arange(len(counts)), counts.argmax(axis=0))
        return super().probabilities(counts + self.head_start * named)


class QuinlanRivestCode(_TabledCode):
    """For two classes: the default class, the number of exceptions, and which rows they are."""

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

    def cost(self, counts: Indices) -> Longs:
        errors = counts.sum(axis=0, dtype=counts.dtype) - counts.max(axis=0)
        return np.asarray(errors, np.int64) * TICKS

    def floor(self, counts: Indices) -> Longs:
        return np.zeros(counts.shape[1:], np.int64)

    def probabilities(self, counts: Floats) -> Floats:
        return _shares(counts + 1 / len(counts))


def _shares(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(axis=0), np.float64)


@lru_cache(maxsize=3)  # the pilot tries many odds with one total
def _log_rising(start: float, count: int) -> Longs:
    """log2 of start·(start+1)···(start+n-1), for n from 0 to count."""
    points = np.arange(count + 1, dtype=np.float64) + start
    small, x = points[:_STIRLING_FROM].tolist(), points[_STIRLING_FROM:]
    stirling = (x - 0.5) * np.log(x) - x + (_LN_ROOT_2_PI + 1 / 12 / x)
    logs = np.append(list(map(math.lgamma, small)), stirling)
    return to_ticks((logs - logs[0]) / _LN_2)
