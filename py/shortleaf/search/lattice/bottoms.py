"""How a lattice ends. Its deepest level is by far the largest, so each code has its own way.

A *bottom* says what the lanes of a cell count, and what the deepest cells that are made cost.
"""

from functools import reduce
from math import comb

import numpy as np

from shortleaf.arrays import Indices, Longs, Words
from shortleaf.codes.shapes import ShapeCode
from shortleaf.codes.ticks import NEVER, TICKS
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.counting import Counter
from shortleaf.search.lattice.joining import Goal, join
from shortleaf.search.lattice.leaves import Leaves

Spent = Indices | int
"""By subset, or one number if it is the same for all."""


class Bottom:
    """The plain way: a lane for each class, and the deepest cells are leaves."""

    splits_left = 0

    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        self.candidates, self.leaves, self.shape_code = candidates, leaves, shape_code
        self.n_lanes = leaves.n_classes
        self._class_lanes = range(leaves.n_classes)

    def lane_rows(self, marks: Words, classes: Words) -> Words:
        return classes

    def lanes_of(self, first_class: int, last_class: int) -> slice:
        lanes = self._class_lanes
        return slice(lanes[first_class], lanes[last_class] + lanes.step)

    def preparing(self, counter: Counter, deepest: int) -> Steps:
        return counter.storing(deepest)

    def counts(self, cells: Indices) -> list[Indices]:
        """By class, from `cells[..., lane]`."""
        return [cells[..., lane] for lane in self._class_lanes]

    def leaf_cost(self, cells: Indices, spent: Spent) -> Longs:
        cost = self.leaves.cost(self.counts(cells))
        cost += self.shape_code.leaf[spent]
        return cost

    def split(self, cells: Indices, ranks: slice, spent: Spent, cost: Longs) -> int:
        """Lowers the `cost` of the deepest cells to that of their best split. Returns its work."""
        return 0


class Majorities(Bottom):
    """For errors: the leaves' level is made, but only as the sizes of their majorities.

    These are as narrow as the lanes, and the best last split is the one with the largest sum.
    """

    splits_left = 1

    def preparing(self, counter: Counter, deepest: int) -> Steps:
        yield from counter.storing(deepest + 1)
        lane = self.candidates.lane
        self._right = np.zeros((1 << deepest, comb(len(self.candidates), deepest)), lane)
        for block in counter.blocks(deepest + 1, lane.itemsize):
            majorities = np.empty((1 << block.size, block.n_subsets), lane)
            for subsets, lanes in (yield from counter.counting(block)):
                first, *others = self.counts(lanes)
                largest = majorities[:, subsets]
                for counts in others:
                    first = np.maximum(first, counts, out=largest)
                yield 20 + largest.size * (2 + 3 * self.n_lanes // 2) // 1000
            yield join(block, majorities, self._right, Goal(np.maximum, 0), None)

    def split(self, cells: Indices, ranks: slice, spent: Spent, cost: Longs) -> int:
        errors = reduce(np.add, self.counts(cells)) - self._right[:, ranks]
        np.minimum(cost, errors.astype(np.int64) * TICKS + 2 * self.shape_code.leaf[0], out=cost)
        return cost.size * (4 + self.n_lanes) // 1000


class Lookahead(Bottom):
    """Each cell holds the counts for every candidate, so the leaves' level is never made.

    Only the *hopeful* cells are looked at: those that cost more than any split must. For each
    class, the lanes count its rows and then those of them that each candidate marks.
    """

    splits_left = 1

    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        super().__init__(candidates, leaves, shape_code)
        self._span = 1 + len(candidates)
        self.n_lanes = leaves.n_classes * self._span
        self._class_lanes = range(0, self.n_lanes, self._span)
        spent = np.arange(len(shape_code.leaf))[:, None]
        after = shape_code.leaf.take(spent + candidates.spends, mode="clip")
        self._forks = np.full((len(spent), self._span), NEVER, np.int64)
        self._forks[:, 1:] = shape_code.split[spent] + candidates.price + 2 * after
        self._least_fork = self._forks.min(axis=1)

    def lane_rows(self, marks: Words, classes: Words) -> Words:
        by_class = np.concatenate([classes[:, None], classes[:, None] & marks], axis=1)
        return by_class.reshape(self.n_lanes, -1)

    def split(self, cells: Indices, ranks: slice, spent: Spent, cost: Longs) -> int:
        least = self._least_fork[spent] + self.leaves.floor(self.counts(cells))
        hopeful = np.flatnonzero(cost > least)
        rows = cells.reshape(cost.size, -1).take(hopeful, axis=0, mode="clip")
        marked = [rows[:, first : first + self._span] for first in self._class_lanes]
        splits = self.leaves.both_sides(marked)
        splits += self._forks[spent if isinstance(spent, int) else spent[hopeful % len(spent)]]
        np.minimum.at(cost.reshape(-1), hopeful, _at(splits, splits.argmin(axis=1)))
        nanoseconds = self.leaves.nanoseconds
        return 40 + (cost.size * nanoseconds + splits.size * 3 * nanoseconds) // 1000


class Agreements(Bottom):
    """Lookahead for errors in two classes, with one lane and no arithmetic for each candidate.

    After the two classes' own lanes, each counts the rows whose mark agrees with their class. A
    split with different labels on its sides errs on exactly those rows or on all the others, and
    any other split is useless. So the best split is the smallest lane or the largest.
    """

    splits_left = 1

    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        super().__init__(candidates, leaves, shape_code)
        lanes_in_word = 8 // candidates.lane.itemsize
        self.n_lanes = -(-(2 + len(candidates)) // lanes_in_word) * lanes_in_word

    def lane_rows(self, marks: Words, classes: Words) -> Words:
        """Spare lanes repeat a class, which like a leaf can stand among the candidates."""
        lanes = classes[:1].repeat(self.n_lanes, axis=0)
        lanes[1] = classes[1]
        np.bitwise_xor(marks, classes[0], out=lanes[2 : 2 + len(marks)])
        return lanes

    def lanes_of(self, first_class: int, last_class: int) -> slice:
        return slice(self.n_lanes)

    def split(self, cells: Indices, ranks: slice, spent: Spent, cost: Longs) -> int:
        fork = 2 * self.shape_code.leaf[0]
        hopeful = (cost.reshape(-1) > fork).nonzero()[0]
        rows = cells.reshape(cost.size, -1).take(hopeful, axis=0, mode="clip")
        errors = rows[:, 0] + rows[:, 1]
        errors -= _at(rows, rows.argmax(axis=1))
        np.minimum(errors, _at(rows, rows.argmin(axis=1)), out=errors)
        np.minimum.at(cost.reshape(-1), hopeful, errors.astype(np.int64) * TICKS + fork)
        return 30 + (3 * cost.size + len(rows) * (35 + self.n_lanes * 5 // 4)) // 1000


def _at(rows: Indices, columns: Indices) -> Indices:
    """One entry of each row. In the browser, this after `argmin` is quicker than `min`."""
    columns += np.arange(0, rows.size, rows.shape[1])
    return rows.ravel().take(columns, mode="clip")
