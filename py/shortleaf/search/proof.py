"""Chooses among the exact methods, by the work that each would take.

Up to three take turns. The lattice clears depth after depth at a cost that is known beforehand.
Where columns have many cuts, a search that discards them by the interval clears depths too, and
whichever is through first spares the other. Branch and bound works at any depth, and gets the
larger a share the further the lattice is from finishing.
"""

from collections.abc import Callable
from math import inf

import numpy as np

from shortleaf.codes.leaves import ErrorCount
from shortleaf.model.learner import Steps
from shortleaf.search.bounded import solver as bounded
from shortleaf.search.bounded.chains import count_chains
from shortleaf.search.intervals import solver as intervals
from shortleaf.search.lattice import candidates
from shortleaf.search.lattice.deepening import Deepening, clear
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record
from shortleaf.search.turns import Turn, take_turns

_LATTICE_SHARE = 1.0
_CUTS_SHARE = 0.5
_MANY_CUTS_PER_CHAIN = 8
_SHALLOW = 3
_LEAST_STEP = 2_000
# NumPy copies operands whose rows are shorter than its buffer, which doubles a cheap step's time.
_BUFFER_ITEMS = 1024


def prove(problem: Problem, record: Record) -> Steps:
    """Ends when the record is proven, or when no method can go on."""
    return _batched(_proving(problem, record))


def _proving(problem: Problem, record: Record) -> Steps:
    def unproven() -> bool:
        return not record.proven

    clear(record, 0)
    many_cuts = problem.n_questions >= _MANY_CUTS_PER_CHAIN * count_chains(problem)
    straight = many_cuts and problem.max_depth is not None and problem.max_depth <= _SHALLOW
    turns, lattice_work = [], inf
    if candidates.fit(problem) and unproven():
        deepening, turn = Deepening(record), Turn(iter(()), _LATTICE_SHARE, unproven)
        if not many_cuts:  # then it is cheap, and tells how many questions really differ
            yield from deepening.gathering()
        turn.steps = deepening.steps(_waiting(turn), straight)
        turns, lattice_work = [turn], deepening.work_to_finish
    if many_cuts or not turns:
        turns.append(Turn(_clearing_cuts(problem, record, straight), _CUTS_SHARE, unproven))
    any_depth = bounded.solve(problem, record)
    if not straight and (share := _share_of_any_depth(problem, lattice_work, many_cuts)):
        turns.append(Turn(any_depth, share, unproven))
    yield from take_turns(turns)
    if unproven():
        yield from any_depth


def _share_of_any_depth(problem: Problem, lattice_work: float, many_cuts: bool) -> float:
    """Branch and bound gains most where depth is unlimited, and more on errors than on bits."""
    quick, feasible = (60_000, 500_000) if problem.max_depth is None else (1_000_000, 300_000_000)
    if lattice_work <= quick:
        return 0
    if many_cuts and problem.max_depth is not None:
        return _CUTS_SHARE
    if lattice_work <= feasible:
        return 1 / 12
    return 20 if isinstance(problem.leaf_code, ErrorCount) else 3


def _clearing_cuts(problem: Problem, record: Record, straight: bool) -> Steps:
    by_intervals = intervals.applies(problem)
    limit = problem.n_rows if problem.max_depth is None else problem.max_depth
    while record.proven_depth < limit:
        depth = limit if straight and by_intervals else record.proven_depth + 1
        solve = (
            intervals.solve
            if by_intervals and depth <= intervals.MOST_DEPTH
            else bounded.solve_within
        )
        for work in solve(problem, record, depth):
            yield work
            if record.proven_depth >= depth:
                break
        if record.proven_depth < depth:  # the table is too large
            return
        clear(record, depth)


def _waiting(turn: Turn) -> Callable[[float], Steps]:
    """Lets the other searches have their shares before a pass, not during it.

    A pass proves nothing until it ends, so one that the budget would cut short is best not begun.
    """

    def waiting(work: float) -> Steps:
        spent = turn.spent
        turn.spent += work / turn.share
        yield 0
        turn.spent = spent

    return waiting


def _batched(steps: Steps) -> Steps:
    """Joins short steps, since every step costs its callers some work of their own."""
    while True:
        work = 0
        with np.errstate():  # which also restores the buffer size
            np.setbufsize(_BUFFER_ITEMS)
            for step in steps:
                work += step
                if work >= _LEAST_STEP:
                    break
        yield work
        if work < _LEAST_STEP:
            return
