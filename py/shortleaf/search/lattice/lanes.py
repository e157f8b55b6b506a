"""What a cell counts, side by side in *lanes*, and what follows from those counts.

The deepest level of a lattice is by far the largest. A cell whose lanes hold counts for every
candidate can find its own last split, so that level is never made, and cells that no split could
improve are not looked at.
"""

from functools import reduce
from itertools import combinations

import numpy as np

from shortleaf.arrays import Indices, Longs, Words
from shortleaf.codes.shapes import ShapeCode
from shortleaf.codes.ticks import NEVER, TICKS
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.leaves import Leaves


class ClassLanes:
    """One lane for each class."""

    def __init__(self, n_classes: int) -> None:
        self.n_lanes = n_classes
        self._of_classes = list(range(n_classes))

    def rows(self, marks: Words, classes: Words) -> Words:
        """The rows that each lane counts, from `marks[candidate]` and `classes[class]`."""
        return classes

    def counts(self, cells: Indices) -> list[Indices]:
        """By class, from `cells[..., lane]`."""
        return [cells[..., lane] for lane in self._of_classes]


class SplitLanes(ClassLanes):
    """For each class: its rows, then those of them that each candidate marks."""

    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        self._leaves = leaves
        self._span = 1 + len(candidates)
        self.n_lanes = leaves.n_classes * self._span
        self._of_classes = list(range(0, self.n_lanes, self._span))
        spent = np.arange(len(shape_code.leaf))[:, None]
        after = shape_code.leaf.take(spent + candidates.spends, mode="clip")
        self._shape = np.full((len(spent), self._span), NEVER, np.int64)
        self._shape[:, 1:] = shape_code.split[spent] + candidates.price + 2 * after
        self.least_shape: Longs = self._shape.min(axis=1)
        """By questions spent, the least that a last split costs with its two leaves."""
        self.nanoseconds = self._span * (2 * leaves.nanoseconds + 2)

    def rows(self, marks: Words, classes: Words) -> Words:
        by_class = np.concatenate([classes[:, None], classes[:, None] & marks], axis=1)
        return by_class.reshape(self.n_lanes, -1)

    def best_split(self, cells: Indices, spent: Indices | int) -> Longs:
        """The least cost of one split and two leaves, for each of `cells[cell, lane]`."""
        marked = [cells[:, first : first + self._span] for first in self._of_classes]
        cost = self._leaves.cost(marked)
        cost += self._leaves.cost([lanes[:, :1] - lanes for lanes in marked])
        cost += self._shape[spent]
        return _at(cost, cost.argmin(axis=1))


class PairLanes(SplitLanes):
    """For counting errors among few classes, with no arithmetic for each candidate.

    For each pair of classes a lane counts the rows that a candidate gets right if it calls its
    marked side the first class and its other side the second. With the labels swapped, it gets
    the pair's other rows right. So the best split is the largest lane or the smallest. A pair's
    lanes open with the counts of its two classes, and are padded with the first to whole words.
    """

    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        super().__init__(candidates, leaves, shape_code)
        self._firsts, self._seconds = np.array(list(combinations(range(leaves.n_classes), 2))).T
        lanes_in_word = 8 // candidates.lane.itemsize
        self._span = -(-(2 + len(candidates)) // lanes_in_word) * lanes_in_word
        self.n_lanes = len(self._firsts) * self._span
        self._of_classes = [0, *range(1, (leaves.n_classes - 1) * self._span, self._span)]
        self.nanoseconds = self.n_lanes + 20 * len(self._firsts)

    def rows(self, marks: Words, classes: Words) -> Words:
        first, second = classes[self._firsts, None], classes[self._seconds, None]
        lanes = first.repeat(self._span, axis=1)
        lanes[:, 1:2] = second
        lanes[:, 2 : 2 + len(marks)] = (first & marks) | (second & ~marks)
        return lanes.reshape(self.n_lanes, -1)

    def best_split(self, cells: Indices, spent: Indices | int) -> Longs:
        pairs = cells.reshape(-1, self._span)
        right = pairs[:, 0] + pairs[:, 1] - _at(pairs, pairs.argmin(axis=1))
        np.maximum(right, _at(pairs, pairs.argmax(axis=1)), out=right)
        n_pairs = len(self._firsts)
        most = reduce(np.maximum, (right[pair::n_pairs] for pair in range(n_pairs)))
        cost: Longs = np.multiply(reduce(np.add, self.counts(cells)) - most, TICKS, dtype=np.int64)
        cost += self.least_shape[spent]
        return cost


def _at(rows: Indices, columns: Indices) -> Indices:
    """One entry of each row. In the browser, this after `argmin` is twice as quick as `min`."""
    columns += np.arange(0, rows.size, rows.shape[1])
    return rows.ravel().take(columns, mode="clip")
