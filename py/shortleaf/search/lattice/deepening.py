"""Runs the lattice at growing depths, so that a stopped search has still proven something."""

from collections.abc import Callable

import numpy as np

from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.perfecting import Perfecting
from shortleaf.search.lattice.solver import Solver
from shortleaf.search.record import Record

_FIRST_PASS = 8_000
_ONLY_PASS = 80_000
_GROWTH = 4


class Deepening:
    def __init__(self, record: Record, candidates: Candidates) -> None:
        self._record, self._candidates = record, candidates
        self._solver = Solver(record.problem)
        self._limit = len(candidates)  # no path asks a question twice
        if record.problem.max_depth is not None:
            self._limit = min(self._limit, record.problem.max_depth)
        self.work_to_finish = self._work(self._limit)

    def steps(self, waiting: Callable[[float], Steps]) -> Steps:
        """`waiting` is told the work of each pass before it begins."""
        record, depth = self._record, 0
        perfecting = Perfecting(record, self._solver, self._candidates, self._limit)
        while not record.proven:
            depth = self._next_depth(depth)
            yield from waiting(self._work(depth))
            cap = NEVER if perfecting.applies and depth < self._limit else record.cost
            cost, shape = yield from self._solver.solving(self._candidates, depth, cap)
            if cost < record.cost:
                record.offer(shape)
            clear(record, depth)
            if depth == self._limit:
                record.bound(record.cost)
            elif perfecting.applies and not record.proven:
                yield from perfecting.steps(shape, self._work(self._next_depth(depth)))

    def _work(self, depth: int) -> float:
        return self._solver.plan(len(self._candidates), depth, len(self._candidates.labels)).work

    def _next_depth(self, cleared: int) -> int:
        """Skips depths when a greater one costs little more."""
        depth = cleared + 1
        if self.work_to_finish <= _ONLY_PASS:
            return self._limit
        affordable = max(_FIRST_PASS, _GROWTH * self._work(depth))
        while depth < self._limit and self._work(depth + 1) <= affordable:
            depth += 1
        return depth


def clear(record: Record, depth: int) -> None:
    """Records that no tree within a depth is cheaper, and bounds the deeper ones.

    Each holds a path of `depth + 1` splits, and at least a leaf beside every split.
    """
    problem = record.problem
    code = problem.shape_code
    prices = [int(problem.price[problem.spends == spends].min(initial=NEVER)) for spends in (0, 1)]
    spent, path = np.arange(len(code.leaf)), code.leaf
    for _ in range(depth + 1):
        below = [(path + code.leaf).take(spent + n, mode="clip") + prices[n] for n in (0, 1)]
        path = (code.split + np.minimum(*below)).clip(max=NEVER)
    floor = problem.leaf_code.floor(problem.counts()[:, None])[0]
    record.clear_depth(depth)
    record.bound(min(record.cost, int(path[0] + floor)))
