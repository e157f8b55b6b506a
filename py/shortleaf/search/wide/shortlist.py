"""Picks the few questions that look best at each node, judged by one split alone.

All columns are scored on a coarse grid of cuts. Only a cut that the search goes on to use is
sharpened, by trying every cut between its neighbours on the grid.
"""

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import DirichletCode, ErrorCount
from shortleaf.codes.questions import Cuts
from shortleaf.codes.ticks import NEVER
from shortleaf.search.batch import Batch
from shortleaf.search.problem import Problem
from shortleaf.search.tally import Tally
from shortleaf.search.wide.asking import Asker
from shortleaf.search.wide.graph import NONE

_GRID_CUTS = 31
_CUTS_PER_PASS = 256
_INDEX_MASK = (1 << 24) - 1  # a score's lowest bits give way to its question's index


class Shortlister:
    def __init__(self, problem: Problem, asker: Asker, length: int) -> None:
        self.problem, self._asker, self._length = problem, asker, length
        self.tally = Tally(problem, _GRID_CUTS)
        grid = self.tally.questions
        columns = problem.column[grid]
        self._column_starts = np.flatnonzero(np.diff(columns, prepend=-1))
        self._place = np.cumsum(np.diff(columns, prepend=-1) > 0) - 1
        is_cut = np.array([isinstance(offered, Cuts) for offered in problem.columns], np.bool_)
        self._is_cut = is_cut[columns]
        # Between two neighbours of one column and one rule for missing values lie the finer cuts.
        self._window_start = np.concatenate([[0], grid[:-1] + 1])[: len(grid)]
        self._window_stop = np.concatenate([grid[1:], [problem.n_questions]])[: len(grid)]
        self._window_start = np.maximum(self._window_start, problem.first[columns])
        self._window_stop = np.minimum(self._window_stop, problem.first[columns + 1])
        presence = self._is_cut & (asker.high[grid] - asker.low[grid] == 1) & (
            asker.high[grid] > np.array([getattr(c, "n_known", 0) for c in problem.columns])[columns]
        )
        self._window_start[presence], self._window_stop[presence] = grid[presence], grid[presence] + 1
        # Errors alone are a poor guide: a good split often leaves both majorities as they were.
        self._entropy = None
        if isinstance(problem.leaf_code, ErrorCount):
            self._entropy = DirichletCode([1.0] * problem.n_classes, problem.counts().tolist())

    def shortlist(self, batch: Batch, counts: Indices) -> tuple[Indices, Longs]:
        """For nodes with `counts[class, node]`: [node, rank] of questions or NONE, and scores."""
        yes = self.tally.yes_counts(batch)
        scores = self._scores(yes, counts[:, None, :] - yes, self.tally.questions[:, None])
        yes_sizes = yes.sum(axis=0)
        scores[(yes_sizes == 0) | (yes_sizes == batch.sizes)] = NEVER
        scores &= ~_INDEX_MASK
        scores |= np.arange(len(scores), dtype=np.int64)[:, None]
        if len(self._column_starts) < len(scores):
            scores = self._two_of_each_column(scores, yes_sizes, batch.sizes)
        top = np.full((len(batch), self._length), NEVER, np.int64)
        top[:, : len(scores)] = np.sort(scores.T, axis=1)[:, : self._length]
        questions = self.tally.questions[(top & _INDEX_MASK).astype(np.intp)]
        return np.where(top < NEVER, questions, NONE), top

    def sharpening_work(self, questions: Indices) -> Indices:
        start, stop = self._windows(questions)
        return np.minimum(stop - start, _CUTS_PER_PASS) * self.problem.n_classes // 30

    def sharpen(self, batch: Batch, questions: Indices, bins: Indices) -> Indices:
        """For each row set, the best question near its question from the grid."""
        start, stop = self._windows(questions)
        while (widest := int((stop - start).max())) > 1:
            stride = -(-widest // _CUTS_PER_PASS)
            best = self._best_cut(batch, bins, start, stop, stride)
            start, stop = np.maximum(start, best - stride + 1), np.minimum(stop, best + stride)
        return start

    def _windows(self, questions: Indices) -> tuple[Indices, Indices]:
        place = np.searchsorted(self.tally.questions, questions)
        return self._window_start[place], self._window_stop[place]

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
        return start + stride * scores.argmin(axis=1)

    def _scores(self, yes: Indices, no: Indices, questions: Indices) -> Longs:
        code = self.problem.leaf_code
        scores = code.cost(yes) + code.cost(no) + self.problem.price[questions]
        if self._entropy is not None:
            scores += self._entropy.cost(yes) + self._entropy.cost(no)
        return scores

    def _two_of_each_column(self, scores: Longs, yes_sizes: Indices, sizes: Indices) -> Longs:
        """A column's best question, and its best that is not nearly the same cut."""
        first = np.minimum.reduceat(scores, self._column_starts, axis=0)
        first_sizes = np.take_along_axis(yes_sizes, (first & _INDEX_MASK).astype(np.intp), axis=0)
        distance = np.abs(yes_sizes - first_sizes[self._place])
        scores[np.where(self._is_cut[:, None], distance <= sizes // 6, distance == 0)] = NEVER
        return np.concatenate([first, np.minimum.reduceat(scores, self._column_starts, axis=0)])
