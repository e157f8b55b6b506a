"""Depth-first branch and bound, where each step of the descent handles a whole batch of nodes.

The work of showing that a node costs at least c grows exponentially with c. So a split is
refuted by asking each side for a *share* of the bound, rather than by solving one side outright.
"""

import numpy as np

from shortleaf.arrays import Bools, Longs, Words
from shortleaf.search.bounded.devices import Devices
from shortleaf.search.bounded.expansion import Expansion
from shortleaf.search.bounded.layout import Layout
from shortleaf.search.bounded.memo import Known, Memo
from shortleaf.search.bounded.splits import Nodes, Splits
from shortleaf.search.bounded.stretches import Stretches, dominated
from shortleaf.search.bounded.tasks import Task
from shortleaf.search.problem import Problem

_MOST_SPLITS = 1 << 14  # in a batch; enough to hide the cost of a NumPy call
_MOST_WORDS = 1 << 20  # in a batch's keys and counts, which keeps steps short
_PIECES = (6, 24)  # stretches to a chain, in each round before the single cuts


class StackFull(Exception):
    """The batches on the way down would take more memory than is allowed."""


class Search:
    def __init__(self, problem: Problem, layout: Layout, devices: Devices) -> None:
        self.expansion = Expansion(problem, layout, devices)
        self._devices, self._layout, self._width = devices, layout, len(layout.root)
        self._memo = Memo(self._width, devices.memo_bytes)
        # A split takes its own arrays, and two copies of the key of the side that is asked.
        self._splits_left = devices.stack_bytes // (300 + 16 * self._width)

    def settle(self, keys: Words, caps: Longs) -> Task[Known]:
        """Bounds for each node: exact, or with the lower one at least its cap."""
        answer = self._memo.read(keys)
        unsettled = np.flatnonzero(answer.lower < np.minimum(caps, answer.upper))
        yield 40 + (len(keys) + len(unsettled)) * (self._width + 10) // 160
        if not len(unsettled):
            return answer
        kept, place = self._memo.distinct(keys.take(unsettled, axis=0, mode="clip"))
        kept, highest = unsettled[kept], np.zeros(len(kept), np.int64)
        np.maximum.at(highest, place, caps[unsettled])
        nodes = Nodes(
            keys.take(kept, axis=0, mode="clip"), highest, answer.take(kept), highest.copy()
        )
        start = 0
        while start < len(kept):
            start = yield from self._batch(nodes, start)
        answer.put(unsettled, nodes.known.take(place))
        return answer

    def _batch(self, nodes: Nodes, start: int) -> Task[int]:
        """Opens nodes until their splits fill a batch, decides those, and returns the next node.

        Batches shrink as the stack fills, so that it takes a very deep descent to run out.
        """
        heft = self._width + 4 * self._layout.n_classes
        enough = 1 + min(_MOST_SPLITS, _MOST_WORDS // heft, self._splits_left // 8)
        stride = 1 + 2 * enough // len(self.expansion.spends)
        stop, n_splits, parts = start, 0, []
        while stop < len(nodes.keys) and n_splits < enough:
            chosen = slice(stop, min(stop + stride, len(nodes.keys)))
            splits, work = self.expansion.open(nodes, chosen)
            if splits:
                parts.append(splits)
                n_splits += len(splits)
            stop = chosen.stop
            yield work
        if n_splits > self._splits_left:
            raise StackFull
        if parts:
            splits, parts = Splits.join(parts), []
            self._splits_left -= n_splits
            yield from self._decide(nodes, splits)
            self._splits_left += n_splits
        done = slice(start, stop)
        known = nodes.known.take(done)
        np.maximum(known.lower, np.minimum(nodes.refuted[done], known.upper), out=known.lower)
        self._memo.write(nodes.keys[done], known)
        yield 30 + (stop - start) * (self._width + 20) // 200
        yield from self._memo.growing()
        return stop

    def _decide(self, nodes: Nodes, splits: Splits) -> Task[None]:
        chain, chained = self._layout.chain, self._layout.chained
        if chained and self._devices.dominance:
            yield 40 + len(splits) // 15
            splits = splits.take(np.flatnonzero(~dominated(splits, chain)))
        for pieces in _PIECES if chained and self._devices.stretches else ():
            stretches = Stretches(splits, chain, pieces)
            yield 100 + len(splits) // 8
            if stretches.cores:
                yield from self._refute(nodes, stretches.cores, are_trees=False)
                stretches.pass_on_bounds()
                splits = nodes.sift(splits)
            if not splits:
                return
        yield from self._refute(nodes, splits, are_trees=True)
        nodes.discard(splits)

    def _refute(self, nodes: Nodes, splits: Splits, are_trees: bool) -> Task[None]:
        """Three turns leave each split exact or at its limit: easy side, hard side, easy side."""
        easy = splits.doubt[1] < splits.doubt[0]
        room = nodes.limits(splits) - splits.price
        for turn, side in enumerate((easy, ~easy, easy)):
            caps = room - _of_side(splits.lower, ~side)
            if turn == 0 and self._devices.shares:
                caps = np.minimum(caps, _share(splits, side, room))
            yield 20 + len(splits) // 50
            if (yield from self._ask(nodes, splits, side, caps)) and are_trees:
                nodes.adopt(splits)
                room = nodes.limits(splits) - splits.price

    def _ask(self, nodes: Nodes, splits: Splits, side: Bools, caps: Longs) -> Task[bool]:
        """Settles one side of each split, and tells whether any needed it."""
        wanted = np.minimum(caps, _of_side(splits.upper, side))
        asked = np.flatnonzero(_of_side(splits.lower, side) < wanted)
        if not len(asked):
            return False
        at = asked + side.take(asked, mode="clip") * np.intp(len(splits))
        parents, sides = splits.node.take(asked, mode="clip"), splits.side.take(at, mode="clip")
        keys = self.expansion.children(nodes.keys, parents, sides)
        yield 40 + len(asked) * (self._width + 30) // 400
        known = yield self.settle(keys, caps.take(asked, mode="clip"))
        splits.lower.put(at, known.lower, mode="clip")
        splits.upper.put(at, known.upper, mode="clip")
        return True


def _share(splits: Splits, side: Bools, room: Longs) -> Longs:
    """Divides the room above the sides' floors, roughly as their optima will turn out to.

    The odds are the doubts' ratio to the power 3/8, by square roots, which round alike everywhere.
    """
    root = np.sqrt((_of_side(splits.doubt, side) + 1) / (_of_side(splits.doubt, ~side) + 1))
    odds = np.sqrt(root * np.sqrt(root))
    spare = room - splits.floor[0] - splits.floor[1]
    share: Longs = _of_side(splits.floor, side) + (spare * (odds / (1 + odds))).astype(np.int64)
    return share


def _of_side(by_side: Longs, side: Bools) -> Longs:
    chosen: Longs = np.where(side, by_side[1], by_side[0])
    return chosen
