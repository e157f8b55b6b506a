"""Counts, for many nodes and all questions at once, the rows of each class that answer yes.

One histogram over all columns' bins does it: with the bins listed in a suitable order, every
question is a run of that list, and so a difference of two running sums. The work grows with a
node's own rows, not the table's, which suits deep trees.
"""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Indices
from shortleaf.codes.questions import Cuts, Sets
from shortleaf.data.steps import finish
from shortleaf.search.batch import Batch
from shortleaf.search.problem import Problem

_CELLS_AT_ONCE = 1 << 17


class _Layout(NamedTuple):
    """One column's part: question i covers `order[start[i]:stop[i]]`."""

    questions: Indices
    bins: Indices
    n_bins: int
    order: Indices
    start: Indices
    stop: Indices


class Tally:
    """Serves `questions`: all of the problem's, or at most `most_cuts` cuts of each column."""

    def __init__(self, problem: Problem, most_cuts: int | None = None) -> None:
        self.problem = problem
        asked = [c for c, offered in enumerate(problem.columns) if len(offered.bits)]
        self._cells = np.empty((problem.n_rows, len(asked)), np.int32)
        self._n_bins = listed = 0
        empty: Indices = np.zeros(0, np.intp)
        questions, order, start, stop = [empty], [empty], [empty], [empty]
        for place, column in enumerate(asked):
            offered = problem.columns[column]
            part = _of_sets(offered) if isinstance(offered, Sets) else _of_cuts(offered, most_cuts)
            self._cells[:, place] = part.bins + self._n_bins
            questions.append(part.questions + problem.first[column])
            order.append(part.order + self._n_bins)
            start.append(part.start + listed)
            stop.append(part.stop + listed)
            self._n_bins += part.n_bins
            listed += len(part.order)
        self.questions, self._order, self._start, self._stop = (
            np.concatenate(parts).astype(np.intp) for parts in (questions, order, start, stop)
        )

    def work(self, sizes: Indices) -> Indices:
        """For each node, the work of counting and of costing both sides of every question."""
        per_node = (len(self._order) + 3 * len(self.questions)) * (self.problem.n_classes + 1)
        return (sizes.astype(np.int64) * (self._cells.shape[1] + 4) + per_node) // 200 + 1

    def yes_counts(self, batch: Batch) -> Indices:
        """Counts by [class, question, node]."""
        return finish(self.counting(batch))

    def counting(self, batch: Batch) -> Generator[int, None, Indices]:
        """The stepped form of `yes_counts`, for nodes that may hold a million rows."""
        n_classes, n_nodes = self.problem.n_classes, len(batch)
        width, work = n_classes * n_nodes, int(self.work(batch.sizes).sum()) + 200
        slots = self.problem.labels.take(batch.rows, mode="clip") * n_nodes + batch.owner
        histogram = np.zeros(self._n_bins * width, np.intp)
        stride = max(_CELLS_AT_ONCE, len(histogram)) // max(self._cells.shape[1], 1) + 1
        starts = range(0, len(slots), stride)
        for start in starts:
            keys = self._cells.take(batch.rows[start : start + stride], axis=0, mode="clip")
            keys *= width
            keys += slots[start : start + stride, None]
            histogram += np.bincount(keys.ravel(), minlength=len(histogram))
            yield work // len(starts)
        running = np.zeros((len(self._order) + 1, width), np.intp)
        np.cumsum(
            histogram.reshape(-1, width).take(self._order, axis=0, mode="clip"),
            axis=0,
            out=running[1:],
        )
        yes = running.take(self._stop, axis=0, mode="clip")
        yes -= running.take(self._start, axis=0, mode="clip")
        return yes.reshape(-1, n_classes, n_nodes).transpose(1, 0, 2)


def _of_cuts(cuts: Cuts, most_cuts: int | None) -> _Layout:
    edges = np.arange(1, max(cuts.n_known, 1) + 1)
    bins: Indices = cuts.bins
    questions = np.arange(len(cuts.position))
    if most_cuts is not None and cuts.n_known > most_cuts + 1:
        edges = np.arange(1, most_cuts + 2, dtype=np.int64) * cuts.n_known // (most_cuts + 1)
        bins = np.searchsorted(edges, np.arange(cuts.n_known + 1), side="right")[cuts.bins]
        questions = np.flatnonzero(np.isin(cuts.position, edges))
    # The last edge parts the known values from the missing ones, and bin 0 never says yes.
    start = np.searchsorted(edges, cuts.position[questions])
    stop = len(edges) - 1 + cuts.missing_yes[questions]
    return _Layout(questions, bins, len(edges) + 1, np.arange(1, len(edges) + 1), start, stop)


def _of_sets(sets: Sets) -> _Layout:
    lengths = np.array([len(members) for members in sets.members], np.intp)
    order = np.array([member for members in sets.members for member in members], np.intp)
    stop = np.cumsum(lengths)
    questions = np.arange(len(lengths))
    return _Layout(questions, sets.bins, len(sets.categories) + 1, order, stop - lengths, stop)
