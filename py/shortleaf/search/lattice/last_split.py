"""Finds the best last split of many cells without making the level below them.

That level is by far the largest. Here a cell holds, in a row of lanes, the counts for every
candidate at once, and only the cells that a split could improve are looked at.
"""

from collections.abc import Generator

import numpy as np

from shortleaf.arrays import Bools, Indices, Longs
from shortleaf.codes.shapes import ShapeCode
from shortleaf.codes.ticks import TICKS
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.counting import Counter
from shortleaf.search.lattice.leaves import Errors, Leaves
from shortleaf.search.lattice.subsets import Block

_CHUNK_BYTES = 1 << 21


class LastSplit:
    """For any code: a cell's lanes hold the class counts of each candidate's marked side."""

    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        self._candidates, self._leaves = candidates, leaves
        spent = np.arange(len(shape_code.leaf))[:, None]
        after = shape_code.leaf.take(spent + candidates.spends, mode="clip")
        self._shape = shape_code.split[spent] + candidates.price + 2 * after  # [spent, candidate]
        self.least_shape: Longs = self._shape.min(axis=1)
        self.counter = self._counter()

    def solving(
        self, block: Block, counts: Indices, hopeful: Bools, spent: Indices | int
    ) -> Generator[int, None, tuple[Indices, Longs]]:
        """Where the hopeful among `counts[cell, subset]` lie, flat, and their best splits' costs."""
        places, costs = [np.zeros(0, np.intp)], [np.zeros(0, np.int64)]
        subsets = np.flatnonzero(hopeful.any(axis=0))
        parts = block.parts(self.counter.firsts)
        stride = max(_CHUNK_BYTES // (self.counter.n_bytes << block.size), 1)
        for start in range(0, len(subsets), stride):
            chosen = subsets[start : start + stride]
            lanes = self.counter.fully_marked(parts[:, chosen])
            occupied = np.flatnonzero(counts[-1, chosen].any(axis=1))
            members = block.free_members[:, chosen[occupied]]
            lanes[-1] = 0
            lanes[-1, occupied] = yield from self.counter.counting(block.fixed, members)
            self.counter.cells(lanes)
            cell, subset = hopeful[:, chosen].nonzero()
            place = cell * len(block) + chosen[subset]
            rows = lanes.reshape(-1, lanes.shape[-1]).take(
                cell * len(chosen) + subset, 0, mode="clip"
            )
            totals = counts.reshape(-1, counts.shape[-1]).take(place, axis=0, mode="clip")
            places.append(place)
            costs.append(
                self._best(rows, totals, spent if isinstance(spent, int) else spent[chosen[subset]])
            )
            yield 50 + lanes.nbytes // 4000 + rows.size // 200
        return np.concatenate(places), np.concatenate(costs)

    def _counter(self) -> Counter:
        marked = self._candidates.marked
        return Counter(marked, marked, self._candidates.labels, self._leaves.n_classes)

    def _best(self, rows: Indices, totals: Indices, spent: Indices | int) -> Longs:
        n_classes = self._leaves.n_classes
        marked = rows[:, : self.counter.n_lanes].reshape(len(rows), -1, n_classes)
        cost = self._leaves.cost(marked)
        cost += self._leaves.cost(totals[:, None, :n_classes] - marked)
        cost += self._shape[spent]
        return _at(cost, cost.argmin(axis=1))


class LastSplitOfTwoClasses(LastSplit):
    """For errors and two classes, one lane per candidate is enough.

    It counts the rows whose mark agrees with their class. A split whose sides get different
    labels errs on exactly those rows or on all the others, and any other split is useless.
    """

    def _counter(self) -> Counter:
        marked, labels = self._candidates.marked, self._candidates.labels
        agrees = marked == labels.astype(np.bool_)[:, None]
        return Counter(marked, agrees, np.zeros_like(labels), 1)

    def _best(self, rows: Indices, totals: Indices, spent: Indices | int) -> Longs:
        agreeing = np.ascontiguousarray(rows[:, : self.counter.n_lanes])
        fewest, most = (
            _at(agreeing, agreeing.argmin(axis=1)),
            _at(agreeing, agreeing.argmax(axis=1)),
        )
        errors = np.minimum(fewest, totals[:, 0] + totals[:, 1] - most)
        return errors.astype(np.int64) * TICKS + self.least_shape[spent]


def last_split_for(candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> LastSplit:
    if isinstance(leaves, Errors) and leaves.n_classes == 2:
        return LastSplitOfTwoClasses(candidates, leaves, shape_code)
    return LastSplit(candidates, leaves, shape_code)


def _at(rows: Indices, columns: Indices) -> Indices:
    """One entry of each row. In the browser, this after `argmin` is twice as quick as `min`."""
    columns += np.arange(0, rows.size, rows.shape[1])
    return rows.ravel().take(columns, mode="clip")
