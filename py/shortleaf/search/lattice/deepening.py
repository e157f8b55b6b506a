"""Runs the lattice at growing depths, so that a stopped search has still proven something."""

from collections.abc import Callable, Generator

import numpy as np

from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates, gathering, gathering_work
from shortleaf.search.lattice.perfecting import Perfecting
from shortleaf.search.lattice.solver import Solver
from shortleaf.search.record import Record

_FIRST_PASS = 8_000
_ONLY_PASS = 45_000
_GROWTH = 4


class Deepening:
    def __init__(self, record: Record) -> None:
        self._record, self._solver = record, Solver(record.problem)
        self._candidates: Candidates | None = None
        self._width = record.problem.n_questions

    @property
    def work_to_finish(self) -> float:
        return self._work(self._limit)

    def gathering(self) -> Generator[int, None, Candidates]:
        if self._candidates is None:
            self._candidates = yield from gathering(self._record.problem)
            self._width = len(self._candidates)
        return self._candidates

    def steps(self, waiting: Callable[[float], Steps], straight: bool = False) -> Steps:
        """`waiting` is told the work of each pass before it begins. `straight` makes only one."""
        record = self._record
        while not record.proven:
            depth = self._limit if straight else self._next_depth()
            yield from waiting(self._work(depth))
            if record.proven_depth < depth or depth == self._limit:
                yield from self._pass((yield from self.gathering()), depth)

    def _pass(self, candidates: Candidates, depth: int) -> Steps:
        record, is_last = self._record, depth >= self._limit
        may_perfect = not is_last and not record.problem.shape_code.leaf.any()
        cap = NEVER if may_perfect else record.cost
        cost, shape = yield from self._solver.solving(candidates, depth, cap)
        if cost < record.cost:
            record.offer(shape)
        clear(record, depth)
        if is_last:
            record.bound(record.cost)
        elif may_perfect and not record.proven:
            perfecting = Perfecting(self._solver, self._work(self._next_depth()))
            yield from perfecting.steps(record, candidates, shape, self._limit)

    @property
    def _limit(self) -> int:
        """No path asks a question twice."""
        max_depth = self._record.problem.max_depth
        return self._width if max_depth is None else min(self._width, max_depth)

    def _work(self, depth: int) -> float:
        problem = self._record.problem
        to_gather = gathering_work(problem) if self._candidates is None else 0
        return to_gather + self._solver.plan(self._width, depth, problem.n_rows).work

    def _next_depth(self) -> int:
        """Skips depths when a greater one costs little more."""
        depth = self._record.proven_depth + 1
        if depth >= self._limit or self.work_to_finish <= _ONLY_PASS:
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
