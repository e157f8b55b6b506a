"""The cheapest tree within a depth, by halving every chain of cuts, for many sets at once.

Fewer rows never cost more. So every cut between two others costs at least the no side of the
earlier plus the yes side of the later, and the whole interval goes if that is too much.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Indices, Ints, Longs, Words
from shortleaf.codes.ticks import NEVER, TICKS
from shortleaf.model.learner import Steps
from shortleaf.search.intervals.orders import Orders
from shortleaf.search.intervals.stumps import WORDS_AT_ONCE, Stumps

LEAF = -1

_SETS_AT_ONCE = 256
_MOST_WORDS = 1 << 20
_MOST_PIVOTS = 7
_SMALL_ROUND = 4_000  # words of masks that take as long to scan as a round's calls do


@dataclass(frozen=True, eq=False)
class Sets:
    """Each set's cost is known to reach `floor`, and wanted only below its first `cost`."""

    masks: Words
    floor: Longs
    cost: Longs  # falls as trees are found
    choice: Ints  # the question on top of the last one


class Intervals:
    """Questions strictly between `ends[0]` and `ends[1]`, and what the sides cost at those ends.

    A side's `least` cost is at the end where it is smallest, and its `most` at the other. They
    are by [side, interval], and all lie in one table, which is quick to sift.
    """

    def __init__(self, table: Longs) -> None:
        self.table = table
        self.owner, self.ends, self.least, self.most = table[0], table[1:3], table[3:5], table[5:]

    def copies(self, n_copies: int) -> "Intervals":
        return Intervals(np.concatenate([self.table] * n_copies, axis=1))

    def parted(self, pivots: Longs, sides: Longs) -> "Intervals":
        """The intervals between the pivots, which come one for each interval at a time."""
        n = len(self.owner)
        parts = self.copies(len(pivots) // n + 1)
        parts.ends[1, :-n], parts.most[0, :-n], parts.least[1, :-n] = pivots, *sides
        parts.ends[0, n:], parts.least[0, n:], parts.most[1, n:] = pivots, *sides
        return parts

    def sifted(self, sets: Sets) -> "Intervals":
        owner = self.owner.astype(np.intp)
        bound = np.maximum(self.least[0] + self.least[1], sets.floor[owner])
        still_open = (bound < sets.cost[owner]) & (self.ends[1] - self.ends[0] > 1)
        return Intervals(self.table.take(np.flatnonzero(still_open), axis=1, mode="clip"))


class Bisection:
    def __init__(self, orders: Orders, penalty: int) -> None:
        self.orders, self._penalty, self._stumps = orders, penalty, Stumps(orders)

    def solving(
        self, masks: Words, depth: int, floor: Longs, caps: Longs
    ) -> Generator[int, None, Sets]:
        """Each set's optimum, or its cap if that is less."""
        sets = Sets(masks, floor.copy(), caps.copy(), np.full(len(masks), LEAF, np.int32))
        for step in self.rounds(sets, depth):
            if isinstance(step, int):
                yield step
        return sets

    def rounds(self, sets: Sets, depth: int) -> Iterator[int | Intervals]:
        """Yields work and, before each round of halving, the intervals still open."""
        counts = self.orders.counts(sets.masks)
        by_leaves = self._number_of_leaves(counts)
        np.maximum(sets.floor, by_leaves[:, : 1 << depth].min(axis=1), out=sets.floor)
        np.minimum(sets.cost, by_leaves[:, 0], out=sets.cost)
        yield 80 + sets.masks[:, 0].size * counts.shape[1] // 400
        if depth == 1:
            yield from self._one_cut(sets, counts)
        if depth <= 1 or not (sets.floor < sets.cost).any():
            return
        # A split must beat the shallower tree, which also keeps out splits with an empty side.
        shallow = yield from self.solving(sets.masks, depth - 1, sets.floor, sets.cost)
        sets.cost[:], sets.choice[:] = shallow.cost, shallow.choice
        intervals = self._whole_chains(sets)
        while len((intervals := intervals.sifted(sets)).owner):
            yield intervals
            intervals = yield from self._parting(sets, intervals, depth)

    def _parting(
        self, sets: Sets, intervals: Intervals, depth: int
    ) -> Generator[int, None, Intervals]:
        """Halves each interval or, while a round is too small to be worth its calls, cuts finer."""
        n_words = sets.masks[0].size
        n_pivots, at_once = 1, 1 + min(_SETS_AT_ONCE, _MOST_WORDS // n_words)
        if depth == 2:
            n_pivots = min(1 + _SMALL_ROUND // (len(intervals.owner) * n_words), _MOST_PIVOTS)
            at_once = 1 + WORDS_AT_ONCE // (2 * n_words)
        start, width = intervals.ends[0] + 1, intervals.ends[1] - intervals.ends[0] - 1
        pivots = (start + width * np.arange(1, n_pivots + 1)[:, None] // (n_pivots + 1)).ravel()
        around = intervals.copies(n_pivots)
        sides = np.empty_like(around.least)
        for first in range(0, len(pivots), at_once):
            some = slice(first, first + at_once)
            part = Intervals(around.table[:, some])
            sides[:, some] = yield from self._trying(sets, part, pivots[some], depth)
        return intervals.parted(pivots, sides)

    def _number_of_leaves(self, counts: Ints) -> Longs:
        """By [set, leaves - 1]: so many leaves can be right only about so many classes."""
        right = np.cumsum(np.sort(counts, axis=1)[:, ::-1], axis=1, dtype=np.int64)
        leaves = np.arange(1, counts.shape[1] + 1, dtype=np.int64)
        bound: Longs = (right[:, -1:] - right) * TICKS + leaves * self._penalty
        return bound

    def _one_cut(self, sets: Sets, counts: Ints) -> Steps:
        asked = np.flatnonzero(sets.floor < sets.cost)
        if not len(asked):
            return
        masks = sets.masks if len(asked) == len(counts) else sets.masks[asked]
        counts, limit = counts[asked], sets.cost[asked]
        size = counts.sum(axis=1, dtype=np.int64)
        to_beat = size + (2 * self._penalty - limit) // TICKS
        correct, question = yield from self._stumps.beating(masks, counts, to_beat)
        won = correct > to_beat
        sets.cost[asked] = np.where(won, (size - correct) * TICKS + 2 * self._penalty, limit)
        sets.choice[asked] = np.where(won, question, LEAF)

    def _whole_chains(self, sets: Sets) -> Intervals:
        first = self.orders.first
        whole = Intervals(np.empty((7, len(sets.cost), len(first) - 1), np.int64))
        whole.owner[:] = np.arange(len(sets.cost))[:, None]
        whole.ends[0], whole.ends[1] = first[:-1] - 1, first[1:]
        whole.least[:], whole.most[:] = self._penalty, NEVER
        return Intervals(whole.table.reshape(7, -1))

    def _trying(
        self, sets: Sets, intervals: Intervals, questions: Indices, depth: int
    ) -> Generator[int, None, Longs]:
        """What both sides of a question in each interval cost, or enough to rule them out."""
        owner = intervals.owner.astype(np.intp)
        masks = self.sides(sets.masks.take(owner, axis=0, mode="clip"), questions)
        yield 200 + (masks.size + 4 * len(owner) * self.orders.stride * masks.shape[1]) // 600
        caps = np.minimum(sets.cost[owner] - intervals.least[::-1], intervals.most)
        solved = yield from self.solving(masks, depth - 1, intervals.least.ravel(), caps.ravel())
        # Never below `least`, so that a sum with a capped side cannot pass for a better tree.
        sides = np.maximum(solved.cost.reshape(2, -1), intervals.least)
        cost = sides[0] + sides[1]
        for better in np.flatnonzero(cost < sets.cost[owner]).tolist():
            if cost[better] < sets.cost[owner[better]]:
                sets.cost[owner[better]], sets.choice[owner[better]] = (
                    cost[better],
                    questions[better],
                )
        return sides

    def sides(self, masks: Words, questions: Indices) -> Words:
        """All the no sides, then all the yes sides."""
        no = self.orders.saying_no(questions.astype(np.intp))
        sides = np.empty((2, *masks.shape), np.uint64)
        np.bitwise_and(masks, no, out=sides[0])
        np.bitwise_xor(masks, sides[0], out=sides[1])
        return sides.reshape(-1, *masks.shape[1:])
