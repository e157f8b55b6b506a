"""A shortcut where leaves are free: a tree without errors needs no further proof.

If a shallow optimum has few errors left, such trees usually abound a little deeper. One is sought
by keeping that optimum's top splits and solving the subtrees under them to the full depth, for a
small part of the work of the next pass.
"""

from contextlib import suppress

from shortleaf.codes.ticks import TICKS
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.reading import Reading
from shortleaf.search.lattice.solver import Solver
from shortleaf.search.problem import Shape
from shortleaf.search.record import Record

_SUBTREES_PER_PASS = 4
_FEW_ERRORS = 0.03


class Perfecting:
    def __init__(self, solver: Solver, next_pass: float) -> None:
        self._solver, self._most_work = solver, next_pass / _SUBTREES_PER_PASS

    def steps(self, record: Record, candidates: Candidates, shape: Shape, depth: int) -> Steps:
        """Errors are few if they are one for each split of the last level, or a small share."""
        few = max(1 << (depth - 1), int(_FEW_ERRORS * len(candidates.labels)))
        if record.cost < few * TICKS:
            with suppress(_NotFound):
                record.offer((yield from self._subtree(candidates, shape, depth)))

    def _subtree(self, candidates: Candidates, kept: Shape, depth: int) -> Reading:
        plan = self._solver.plan(len(candidates), depth, len(candidates.labels))
        if plan.work < self._most_work:
            cost, shape = yield from self._solver.solving(candidates, depth, cap=TICKS)
            if cost >= TICKS:
                raise _NotFound
            return shape
        questions = candidates.questions.tolist()
        if kept is None or kept[0] not in questions:
            raise _NotFound
        candidate, subtrees = questions.index(kept[0]), []
        for marked in (False, True):  # the larger side is the likelier to fail
            side = yield from candidates.side(candidate, marked)
            below = kept[2] if marked != candidates.flipped[candidate] else kept[1]
            subtrees.append((yield from self._subtree(side, below, depth - 1)))
        return candidates.split(candidate, *subtrees)


class _NotFound(Exception):
    pass
