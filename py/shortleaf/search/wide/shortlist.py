"""Picks the few questions that look best at each node, judged by one split alone.

All columns are scored on a coarse grid of cuts. Only a cut that the search goes on to use is
sharpened, unless a node is so narrow that the grid misses it.
"""

from collections.abc import Generator

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount, even_code
from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import STEP, Steps
from shortleaf.search.batch import Batch, portions
from shortleaf.search.problem import Problem
from shortleaf.search.tally import Tally
from shortleaf.search.wide.asking import Asker
from shortleaf.search.wide.graph import NONE
from shortleaf.search.wide.sharpening import Sharpener

_GRID_CUTS = 31
_INDEX_MASK = (1 << 22) - 1  # a score's lowest bits give way to its question's place on the grid


class Shortlister:
    def __init__(self, problem: Problem, asker: Asker, length: int) -> None:
        self.problem, self._asker, self._length = problem, asker, length
        self.tally = Tally(problem, _GRID_CUTS)
        self._grid = self.tally.questions
        self.sharpener = Sharpener(asker, self._grid, self._scores)
        opens_column = np.diff(problem.column[self._grid], prepend=-1) > 0
        self._column_starts = np.flatnonzero(opens_column)
        self._column_of_place = np.cumsum(opens_column) - 1
        columns = problem.column[self._grid[self._column_starts]]
        on_grid = np.diff(self._column_starts, append=len(self._grid))
        self._has_finer_cuts = np.diff(problem.first)[columns] > on_grid
        # Errors alone are a poor guide: a good split often leaves both majorities as they were.
        self._guides = [problem.leaf_code]
        if isinstance(problem.leaf_code, ErrorCount):
            self._guides.append(even_code(2.0, problem.class_counts))

    def shortlist(
        self, batch: Batch, counts: Indices
    ) -> Generator[int, None, tuple[Indices, Longs]]:
        """For nodes with `counts[class, node]`: questions or NONE by [node, place], and scores."""
        yes = yield from self.tally.counting(batch)
        scores = self._scores(yes, counts[:, None, :] - yes, self._grid[:, None])
        yes_sizes = yes.sum(axis=0)
        scores[(yes_sizes == 0) | (yes_sizes == batch.sizes)] = NEVER
        scores &= ~_INDEX_MASK
        scores |= np.arange(len(scores), dtype=np.int64)[:, None]
        if len(self._column_starts) < len(scores):
            scores = self._two_of_each_column(scores, yes_sizes, batch.sizes)
            yield from self._look_between_cuts(batch, scores[: len(self._column_starts)])
        top = np.full((len(batch), self._length), NEVER, np.int64)
        top[:, : len(scores)] = np.sort(scores.T, axis=1)[:, : self._length]
        yield len(batch) * (4 + len(scores) // 12)
        return np.where(top < NEVER, self._grid[(top & _INDEX_MASK).astype(np.intp)], NONE), top

    def _scores(self, yes: Indices, no: Indices, questions: Indices) -> Longs:
        sides = (guide.cost(side) for guide in self._guides for side in (yes, no))
        return sum(sides, start=self.problem.price[questions])

    def _two_of_each_column(self, scores: Longs, yes_sizes: Indices, sizes: Indices) -> Longs:
        """Each column's best question, then its best that is not nearly the same cut."""
        first = np.minimum.reduceat(scores, self._column_starts, axis=0)
        first_sizes = np.take_along_axis(yes_sizes, (first & _INDEX_MASK).astype(np.intp), axis=0)
        distance = np.abs(yes_sizes - first_sizes[self._column_of_place])
        scores[distance <= self.sharpener.is_cut[:, None] * (sizes // 6)] = NEVER
        return np.concatenate([first, np.minimum.reduceat(scores, self._column_starts, axis=0)])

    def _look_between_cuts(self, batch: Batch, best: Longs) -> Steps:
        """Mends `best[column, node]` where all the node's rows lie between two cuts of the grid."""
        columns, nodes = np.nonzero((best >= NEVER) & self._has_finer_cuts[:, None])
        if not len(nodes):
            return
        first = self._grid[self._column_starts[columns]]
        bins = self._asker.bins(Batch(batch.rows[batch.starts[nodes]], np.ones_like(nodes)), first)
        below = np.searchsorted(self._grid, first + bins - self._asker.low[first], side="right") - 1
        places = np.maximum(below, self._column_starts[columns])
        work = batch.sizes[nodes] // 25 + self.sharpener.work(self._grid[places]) // 4 + 1
        for part in portions(work, STEP // 4):
            _, scores = self.sharpener.sharpen(batch.take(nodes[part]), self._grid[places[part]])
            best[columns[part], nodes[part]] = scores & ~_INDEX_MASK | places[part]
            yield 100 + int(work[part].sum())
