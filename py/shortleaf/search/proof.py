"""Chooses among the exact methods, by the work that each would take.

Two searches take turns. One clears depth after depth, with the lattice or, where columns have
many cuts, by discarding whole intervals of them. The other is branch and bound at any depth.
The lattice's work is known beforehand, so the less it needs to finish, the larger its share.
"""

from collections.abc import Callable, Iterator

from shortleaf.codes.leaves import ErrorCount
from shortleaf.model.learner import Steps
from shortleaf.search.bounded import solver as bounded
from shortleaf.search.bounded.chains import count_chains
from shortleaf.search.intervals import solver as intervals
from shortleaf.search.lattice import candidates
from shortleaf.search.lattice.deepening import Deepening, clear
from shortleaf.search.lattice.solver import Solver
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record
from shortleaf.search.turns import Turn, take_turns

_ALONE = float("inf")
_MANY_CUTS_PER_CHAIN = 8
_SHALLOW = 3
_LEAST_STEP = 2_000


def prove(problem: Problem, record: Record) -> Steps:
    """Ends when the record is proven, or when no method can go on."""
    return _batched(_proving(problem, record))


def _proving(problem: Problem, record: Record) -> Steps:
    def unproven() -> bool:
        return not record.proven

    clear(record, 0)
    turns = [Turn(bounded.solve(problem, record), 1, unproven)]
    depth_turn = Turn(iter(()), _share_of_rest(problem), unproven)
    if _has_many_cuts(problem) or not candidates.fit(problem):
        depth_turn.steps = _clearing_cuts(problem, record)
        if problem.max_depth is not None:
            depth_turn.share = _ALONE if problem.max_depth <= _SHALLOW else 1
    elif unproven():
        deepening = Deepening(record, (yield from candidates.gathering(problem)))
        depth_turn.steps = deepening.steps(_waiting(depth_turn))
        depth_turn.share = _share_of_lattice(problem, deepening.work_to_finish)
    yield from take_turns([depth_turn, *turns])


def _has_many_cuts(problem: Problem) -> bool:
    """Whether a method that discards cuts by the interval is at hand, and needed."""
    depth = problem.n_questions if problem.max_depth is None else problem.max_depth
    return (
        problem.n_questions >= _MANY_CUTS_PER_CHAIN * count_chains(problem)
        and Solver(problem).plan(problem.n_questions, depth, problem.n_rows).work > 10_000
        and (intervals.applies(problem) or bounded.applies(problem))
    )


def _share_of_lattice(problem: Problem, work: float) -> float:
    """Its work for each unit of branch and bound, which gains most where depth is unlimited."""
    alone, mostly = (60_000, 500_000) if problem.max_depth is None else (1_000_000, 300_000_000)
    return _ALONE if work <= alone else 12 if work <= mostly else _share_of_rest(problem)


def _share_of_rest(problem: Problem) -> float:
    """Where clearing depths is only a consolation. Errors are bounded more tightly than bits."""
    return 1 / 20 if isinstance(problem.leaf_code, ErrorCount) else 1 / 3


def _clearing_cuts(problem: Problem, record: Record) -> Steps:
    by_intervals = intervals.applies(problem)
    limit = problem.n_rows if problem.max_depth is None else problem.max_depth
    first = limit if by_intervals and limit <= _SHALLOW else 1
    for depth in range(first, limit + 1):
        if by_intervals and depth <= intervals.MOST_DEPTH:
            yield from intervals.solve(problem, record, depth)
        else:
            yield from bounded.solve_within(problem, record, depth)
        if record.proven_depth < depth:
            return
        clear(record, depth)


def _waiting(turn: Turn) -> Callable[[float], Steps]:
    """Lets the other search have its share before a pass, not during it.

    A pass proves nothing until it ends, so one that the budget would cut short is best not begun.
    """

    def waiting(work: float) -> Steps:
        spent = turn.spent
        turn.spent += work / turn.share
        yield 0
        turn.spent = spent

    return waiting


def _batched(steps: Steps) -> Iterator[int]:
    """Joins short steps, since every step costs its callers some work of their own."""
    work = 0
    for step in steps:
        work += step
        if work >= _LEAST_STEP:
            yield work
            work = 0
    yield work
