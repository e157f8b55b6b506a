"""The cheapest tree of limited depth: fills a lattice, then reads the tree off it."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from shortleaf.codes.ticks import NEVER
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.leaves import leaves_of
from shortleaf.search.lattice.levels import filling
from shortleaf.search.lattice.plans import Plan, plan
from shortleaf.search.lattice.reading import Reader
from shortleaf.search.problem import Problem, Shape

MOST_BYTES = 200 << 20
"""For stored costs, and as much again for stored counts."""


class Solution(NamedTuple):
    """`shape` counts only if `cost` is under the cap; otherwise `cost` is a lower bound."""

    cost: int
    shape: Shape


class Solver:
    def __init__(self, problem: Problem) -> None:
        self._leaves = leaves_of(problem)
        # With no depth limit, branch and bound runs alongside and needs the memory more.
        self._most_bytes = MOST_BYTES * 3 // 5 if problem.max_depth is None else MOST_BYTES
        # A tick for a free leaf makes the smallest of equally good trees win.
        code = problem.shape_code
        self._shape_code = code if code.leaf.any() else replace(code, leaf=code.leaf + 1)

    def plan(self, width: int, depth: int, n_rows: int) -> Plan:
        return plan(width, depth, n_rows, self._leaves, self._most_bytes)

    def solving(
        self, candidates: Candidates, depth: int, cap: int = NEVER
    ) -> Generator[int, None, Solution]:
        depth = min(depth, len(candidates))
        bottom = self.plan(len(candidates), depth, len(candidates.labels)).bottom
        if bottom is None:
            return (yield from self._by_root(candidates, depth, cap))
        parts = candidates, self._leaves, self._shape_code
        levels = yield from filling(bottom(*parts), depth, self._most_bytes)
        cost = int(levels[0][0, 0])
        if cost >= cap:
            return Solution(cost, None)
        return Solution(cost, (yield from Reader(*parts, levels, self._shape).reading(depth)))

    def _shape(self, candidates: Candidates, depth: int) -> Generator[int, None, Shape]:
        return (yield from self.solving(candidates, depth)).shape

    def _by_root(
        self, candidates: Candidates, depth: int, cap: int
    ) -> Generator[int, None, Solution]:
        """The larger side is solved first, and is often dear enough to spare the other."""
        best = yield from self.solving(candidates, 0)
        for candidate in np.argsort(candidates.questions).tolist():
            split = int(self._shape_code.split[candidates.spent] + candidates.price[candidate])
            room = min(cap, best.cost) - split
            side = yield from candidates.side(candidate, False)
            unmarked = yield from self.solving(side, depth - 1, room)
            if unmarked.cost >= room:
                continue
            room -= unmarked.cost
            side = yield from candidates.side(candidate, True)
            marked = yield from self.solving(side, depth - 1, room)
            if marked.cost < room:
                shape = candidates.split(candidate, unmarked.shape, marked.shape)
                best = Solution(split + unmarked.cost + marked.cost, shape)
        return best if best.cost < cap else Solution(cap, None)
