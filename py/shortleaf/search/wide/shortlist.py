"""Picks the few questions that look best at each node, judged by one split alone.

All columns are scored on a coarse grid of cuts. Only a cut that the search goes on to use is
sharpened, by trying every cut between its neighbours on the grid.
"""

from collections.abc import Generator

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount, even_code
from shortleaf.codes.questions import Cuts
from shortleaf.codes.ticks import NEVER
from shortleaf.search.batch import Batch
from shortleaf.search.problem import Problem
from shortleaf.search.tally import Tally
from shortleaf.search.wide.asking import Asker
from shortleaf.search.wide.graph import NONE

_GRID_CUTS = 31
_CUTS_PER_PASS = 256
_INDEX_MASK = (1 << 22) - 1  # a score's lowest bits give way to its question's index


class Shortlister:
    def __init__(self, problem: Problem, asker: Asker, length: int) -> None:
        self.problem, self._asker, self._length = problem, asker, length
        self.tally = Tally(problem, _GRID_CUTS)
        grid = self.tally.questions
        columns = problem.column[grid]
        opens_column = np.diff(columns, prepend=-1) > 0
        self._column_starts, self._place = np.flatnonzero(opens_column), np.cumsum(opens_column) - 1
        n_known = np.array([c.n_known if isinstance(c, Cuts) else 0 for c in problem.columns])
        self._is_cut = asker.low[grid] < n_known[columns]
        start = np.maximum(np.append(0, grid + 1)[:-1], problem.first[columns])
        stop = np.minimum(np.append(grid, problem.n_questions)[1:], problem.first[columns + 1])
        self._window = np.where(self._is_cut, [start, stop], [grid, grid + 1]).astype(np.intp)
        # Errors alone are a poor guide: a good split often leaves both majorities as they were.
        self._guides = [problem.leaf_code]
        if isinstance(problem.leaf_code, ErrorCount):
            self._guides.append(even_code(2.0, problem.counts().tolist()))

    def shortlist(
        self, batch: Batch, counts: Indices
    ) -> Generator[int, None, tuple[Indices, Longs]]:
        """For nodes with `counts[class, node]`: questions or NONE by [node, place], and scores."""
        yes = yield from self.tally.counting(batch)
        scores = self._scores(yes, counts[:, None, :] - yes, self.tally.questions[:, None])
        yes_sizes = yes.sum(axis=0)
        scores[(yes_sizes == 0) | (yes_sizes == batch.sizes)] = NEVER
        scores &= ~_INDEX_MASK
        scores |= np.arange(len(scores), dtype=np.int64)[:, None]
        if len(self._column_starts) < len(scores):
            scores = self._two_of_each_column(scores, yes_sizes, batch.sizes)
        top = np.full((len(batch), self._length), NEVER, np.int64)
        top[:, : len(scores)] = np.sort(scores.T, axis=1)[:, : self._length]
        yield len(batch) * (4 + len(scores) // 12)
        questions = self.tally.questions[(top & _INDEX_MASK).astype(np.intp)]
        return np.where(top < NEVER, questions, NONE), top

    def sharpening_work(self, questions: Indices) -> Indices:
        start, stop = self._windows(questions)
        tried: Indices = np.minimum(stop - start - 1, _CUTS_PER_PASS)
        return tried * (self.problem.n_classes + 2) // 30

    def sharpen(self, batch: Batch, questions: Indices) -> Indices:
        """For each row set, the best question near its question from the grid."""
        start, stop = self._windows(questions)
        blunt = np.flatnonzero(stop - start > 1)
        if not len(blunt):
            return questions
        batch, start, stop, best = batch.take(blunt), start[blunt], stop[blunt], questions[blunt]
        bins = self._asker.bins(batch, best)
        while (widest := int((stop - start).max())) > 1:
            stride = -(-widest // _CUTS_PER_PASS)
            start += (best - start) % stride  # keeps the best so far among those tried
            best = self._best_cut(batch, bins, start, stop, stride)
            start, stop = np.maximum(start, best - stride + 1), np.minimum(stop, best + stride)
        sharpened = questions.copy()
        sharpened[blunt] = best
        return sharpened

    def _windows(self, questions: Indices) -> Indices:
        """Where the finer cuts around each question start and stop."""
        return self._window[:, np.searchsorted(self.tally.questions, questions)]

    def _best_cut(
        self, batch: Batch, bins: Indices, start: Indices, stop: Indices, stride: int
    ) -> Indices:
        n_classes, width = self.problem.n_classes, -(-int((stop - start).max()) // stride)
        passed = bins - self._asker.low[start][batch.owner]  # how many cuts the row says yes to
        passed = np.clip((passed // stride if stride > 1 else passed) + 1, 0, width)
        passed *= bins < self._asker.high[start][batch.owner]
        keys = (self.problem.labels[batch.rows] * len(batch) + batch.owner) * (width + 1) + passed
        histogram = np.bincount(keys, minlength=n_classes * len(batch) * (width + 1))
        no = np.cumsum(histogram.reshape(n_classes, len(batch), width + 1), axis=2, dtype=np.intp)
        no, yes = no[..., :-1], no[..., -1:] - no[..., :-1]
        tried = start[:, None] + stride * np.arange(width)
        outside = tried >= stop[:, None]
        scores = self._scores(yes, no, np.where(outside, 0, tried))
        scores[outside | ~yes.any(axis=0) | ~no.any(axis=0)] = NEVER
        best: Indices = start + stride * scores.argmin(axis=1)
        return best

    def _scores(self, yes: Indices, no: Indices, questions: Indices) -> Longs:
        sides = (guide.cost(side) for guide in self._guides for side in (yes, no))
        return sum(sides, start=self.problem.price[questions])

    def _two_of_each_column(self, scores: Longs, yes_sizes: Indices, sizes: Indices) -> Longs:
        """A column's best question, and its best that is not nearly the same cut."""
        first = np.minimum.reduceat(scores, self._column_starts, axis=0)
        first_sizes = np.take_along_axis(yes_sizes, (first & _INDEX_MASK).astype(np.intp), axis=0)
        distance = np.abs(yes_sizes - first_sizes[self._place])
        scores[distance <= self._is_cut[:, None] * (sizes // 6)] = NEVER
        return np.concatenate([first, np.minimum.reduceat(scores, self._column_starts, axis=0)])
