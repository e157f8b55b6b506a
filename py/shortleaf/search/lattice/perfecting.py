"""A shortcut where leaves are free: a tree without errors needs no further proof.

If a shallow optimum has few errors left, such trees usually abound a little deeper. One is sought
by keeping that optimum's top splits and solving the subtrees under them to the full depth, for a
small part of the work of the next pass.
"""

from collections.abc import Generator

from shortleaf.codes.ticks import TICKS
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.solver import Solution, Solver
from shortleaf.search.problem import Shape
from shortleaf.search.record import Record

_SUBTREES_PER_PASS = 4
_ERRORS_PER_LEAF = 0.5


class Perfecting:
    def __init__(self, record: Record, solver: Solver, candidates: Candidates, depth: int) -> None:
        self._record, self._solver, self._candidates, self._depth = (
            record,
            solver,
            candidates,
            depth,
        )
        self.applies = not record.problem.shape_code.leaf.any()

    def steps(self, shape: Shape, next_pass: float) -> Steps:
        if self._record.cost < int(_ERRORS_PER_LEAF * TICKS) << self._depth:
            found = yield from self._subtree(
                self._candidates, shape, self._depth, next_pass / _SUBTREES_PER_PASS
            )
            if found:
                self._record.offer(found.shape)

    def _subtree(
        self, candidates: Candidates, shape: Shape, depth: int, most_work: float
    ) -> Generator[int, None, Solution | None]:
        """One without errors, if it can be found."""
        if self._solver.plan(len(candidates), depth, len(candidates.labels)).work <= most_work:
            solution = yield from self._solver.solving(candidates, depth, TICKS)
            return solution if solution.cost < TICKS else None
        questions = candidates.questions.tolist()
        if shape is None or shape[0] not in questions:
            return None
        candidate, subtrees = questions.index(shape[0]), []
        for marked in (False, True):  # the larger side is the likelier to fail
            side = yield from candidates.side(candidate, marked)
            kept = shape[2] if marked != candidates.flipped[candidate] else shape[1]
            found = yield from self._subtree(side, kept, depth - 1, most_work)
            if not found:
                return None
            subtrees.append(found.shape)
        return Solution(0, candidates.split(candidate, *subtrees))
