"""Finds the best cut near one from the coarse grid, for many nodes at once."""

from collections.abc import Callable

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.questions import Cuts
from shortleaf.codes.ticks import NEVER
from shortleaf.search.batch import Batch
from shortleaf.search.wide.asking import Asker

_CUTS_PER_PASS = 256


class Sharpener:
    """A grid cut's *window* holds the cuts between its two neighbours on the grid."""

    def __init__(
        self, asker: Asker, grid: Indices, score: Callable[[Indices, Indices, Indices], Longs]
    ) -> None:
        self._asker, self._grid, self._score = asker, grid, score
        problem = asker.problem
        columns = problem.column[grid]
        n_known = np.array([c.n_known if isinstance(c, Cuts) else 0 for c in problem.columns])
        self._n_known = n_known[columns]
        self.is_cut = asker.low[grid] < self._n_known
        start = np.maximum(np.append(0, grid + 1)[:-1], problem.first[columns])
        stop = np.minimum(np.append(grid, problem.n_questions)[1:], problem.first[columns + 1])
        self._start, self._stop = np.where(self.is_cut, [start, stop], [grid, grid + 1])

    def work(self, questions: Indices) -> Indices:
        place = np.searchsorted(self._grid[:-1], questions)
        tried: Indices = np.minimum(self._stop[place] - self._start[place] - 1, _CUTS_PER_PASS)
        return tried * (self._asker.problem.n_classes + 2) // 30

    def sharpen(self, batch: Batch, questions: Indices) -> tuple[Indices, Longs]:
        """The best cut in each window and its score; where none parts the rows, as it was."""
        place = np.searchsorted(self._grid, questions)
        best, scores = questions.copy(), np.full(len(questions), NEVER, np.int64)
        blunt = np.flatnonzero(self._stop[place] - self._start[place] > 1)
        if not len(blunt):
            return best, scores
        batch, asked, place = batch.take(blunt), questions[blunt], place[blunt]
        bins = self._asker.bins(batch, asked)
        known = bins < batch.spread(self._n_known[place])
        lowest = np.minimum.reduceat(bins, batch.starts)
        highest = np.maximum.reduceat(bins * known, batch.starts)
        above_bin_0 = asked - self._asker.low[asked] + 1
        start = np.maximum(self._start[place], above_bin_0 + lowest)
        stop = np.minimum(self._stop[place], above_bin_0 + highest)
        inside = np.flatnonzero(start < stop)
        if len(inside):
            bins = bins if len(inside) == len(batch) else bins[batch.spread(start < stop)]
            found = self._narrow(batch.take(inside), bins, start[inside], stop[inside])
            best[blunt[inside]], scores[blunt[inside]] = found
        return best, scores

    def _narrow(
        self, batch: Batch, bins: Indices, start: Indices, stop: Indices
    ) -> tuple[Indices, Longs]:
        while True:
            stride = -(-int((stop - start).max()) // _CUTS_PER_PASS)
            scores = self._scores(batch, bins, start, stop, stride)
            best = start + stride * scores.argmin(axis=1)
            if stride == 1:
                return best, scores.min(axis=1)
            start, stop = np.maximum(start, best - stride + 1), np.minimum(stop, best + stride)

    def _scores(
        self, batch: Batch, bins: Indices, start: Indices, stop: Indices, stride: int
    ) -> Longs:
        """By [node, j], for the cut `start + j * stride`."""
        problem, width = self._asker.problem, -(-int((stop - start).max()) // stride)
        passed = bins - batch.spread(self._asker.low[start])  # how many cuts the row says yes to
        passed = np.clip((passed // stride if stride > 1 else passed) + 1, 0, width)
        passed *= bins < batch.spread(self._asker.high[start])
        keys = (problem.labels.take(batch.rows, mode="clip") * len(batch) + batch.owner) * (
            width + 1
        ) + passed
        shape = (problem.n_classes, len(batch), width + 1)
        histogram = np.bincount(keys, minlength=shape[0] * shape[1] * shape[2]).reshape(shape)
        running = np.cumsum(histogram, axis=2, dtype=np.intp)
        no, yes = running[..., :-1], running[..., -1:] - running[..., :-1]
        tried = start[:, None] + stride * np.arange(width)
        outside = tried >= stop[:, None]
        scores = self._score(yes, no, np.where(outside, 0, tried))
        scores[outside] = NEVER
        return scores
