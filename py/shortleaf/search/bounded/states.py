"""Besides its rows, a node's cost depends on the depth left and the attributes spent above it."""

import numpy as np

from shortleaf.arrays import Bools, Indices, Longs
from shortleaf.codes.ticks import NEVER
from shortleaf.search.bounded.bounds import least_shape
from shortleaf.search.problem import Problem

ROOT_STATE = 1


class States:
    """A state is `1 + spent + span * depth`; depth stays 0 where it has no limit."""

    def __init__(self, problem: Problem) -> None:
        self._shape_code, self._max_depth = problem.shape_code, problem.max_depth
        self._one_split, self._two_splits = least_shape(problem, 1), least_shape(problem, 2)
        self._span = len(problem.shape_code.leaf) + 1
        self.vary = problem.max_depth is not None or bool(problem.spends.any())

    def spent(self, state: Indices) -> Indices:
        return np.minimum((state - ROOT_STATE) % self._span, self._span - 2)

    def after(self, state: Indices, spends: Bools | bool) -> Indices:
        below: Indices = state + spends + (0 if self._max_depth is None else self._span)
        return below

    def leaf(self, state: Indices) -> Longs:
        return self._shape_code.leaf[self.spent(state)]

    def split(self, state: Indices) -> Longs:
        return self._if_room(self._shape_code.split, state, levels=1)

    def one_split(self, state: Indices) -> Longs:
        """The least that a shape costs if it has a split."""
        return self._if_room(self._one_split, state, levels=1)

    def two_splits(self, state: Indices) -> Longs:
        return self._if_room(self._two_splits, state, levels=2)

    def _if_room(self, costs: Longs, state: Indices, levels: int) -> Longs:
        cost = costs[self.spent(state)]
        if self._max_depth is None:
            return cost
        depth = (state - ROOT_STATE) // self._span
        return np.where(depth + levels <= self._max_depth, cost, np.int64(NEVER))
