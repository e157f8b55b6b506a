"""Runs the lattice at growing depths, so that a search that is stopped has still proven something."""

import numpy as np

from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.solver import Solver
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record

_LITTLE_WORK = 30_000
_GROWTH = 4


def deepen(problem: Problem, record: Record, candidates: Candidates) -> Steps:
    """Skips a depth whenever the one after it costs little more."""
    solver, width = Solver(problem), len(candidates)
    limit = width if problem.max_depth is None else min(width, problem.max_depth)

    def work(depth: int) -> float:
        return solver.plan(width, depth, problem.n_rows).work

    depth = 0
    while not record.proven:
        depth = min(max(depth, record.proven_depth) + 1, limit)
        affordable = max(_LITTLE_WORK, _GROWTH * work(depth))
        while depth < limit and work(depth + 1) <= affordable:
            depth += 1
        solution = yield from solver.solving(candidates, depth, record.cost)
        if solution.cost < record.cost:
            record.offer(solution.shape)
        record.clear_depth(depth)
        record.bound(
            record.cost if depth == limit else min(record.cost, deeper_cost(problem, depth))
        )


def deeper_cost(problem: Problem, depth: int) -> int:
    """A bound on all trees deeper than `depth`: a path of splits, each with a leaf beside it."""
    code = problem.shape_code
    spent = np.arange(len(code.leaf))
    path = code.leaf
    for _ in range(depth + 1):
        longer = np.full(len(path), NEVER, np.int64)
        for spends in (False, True):
            price = problem.price[problem.spends == spends].min(initial=NEVER)
            below = (path + code.leaf).take(spent + spends, mode="clip")
            np.minimum(longer, code.split + price + below, out=longer)
        path = longer
    return int(path[0] + problem.leaf_code.floor(problem.counts()[:, None])[0])
