"""Besides its rows, a node's cost depends on the depth left and the attributes spent above it."""

import numpy as np

from shortleaf.arrays import Bools, Indices, Longs
from shortleaf.codes.ticks import NEVER
from shortleaf.search.bounded.bounds import least_fork
from shortleaf.search.problem import Problem

ROOT_STATE = 1


class States:
    """A state is `1 + spent + span * depth`; depth stays 0 where it has no limit."""

    def __init__(self, problem: Problem) -> None:
        self.shape_code = problem.shape_code
        self._forks = least_fork(problem)
        self._span = len(self._forks) + 1
        self._max_depth = problem.max_depth
        self.vary = problem.max_depth is not None or bool(problem.spends.any())

    def spent(self, state: Indices) -> Indices:
        return np.minimum((state - 1) % self._span, len(self._forks) - 1)

    def after(self, state: Indices, spends: Bools | bool) -> Indices:
        below: Indices = state + spends + (0 if self._max_depth is None else self._span)
        return below

    def leaf(self, state: Indices) -> Longs:
        return self.shape_code.leaf[self.spent(state)]

    def split(self, state: Indices) -> Longs:
        return self._unless_deepest(state, self.shape_code.split)

    def fork(self, state: Indices) -> Longs:
        return self._unless_deepest(state, self._forks)

    def _unless_deepest(self, state: Indices, costs: Longs) -> Longs:
        cost = costs[self.spent(state)]
        if self._max_depth is None:
            return cost
        return np.where((state - 1) // self._span < self._max_depth, cost, np.int64(NEVER))
