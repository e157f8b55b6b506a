"""Chooses among the exact methods, by the work that each would take."""

from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import gathering
from shortleaf.search.lattice.deepening import deepen, deeper_cost
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record

_MOST_ANSWERS = 50_000_000
_MOST_QUESTIONS = 10_000


def prove(problem: Problem, record: Record) -> Steps:
    record.bound(min(record.cost, deeper_cost(problem, 0)))
    record.clear_depth(0)
    if problem.n_questions > min(_MOST_QUESTIONS, _MOST_ANSWERS // problem.n_rows):
        return
    candidates = yield from gathering(problem)
    yield from deepen(problem, record, candidates)
