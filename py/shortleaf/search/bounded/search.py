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

_CELLS_AT_ONCE = 1 << 15
_SPLITS_AT_ONCE = 1 << 14
_WORDS_AT_ONCE = 1 << 19
_PIECES = (6, 24)  # stretches to a chain, in each round before the single cuts
_SHARE_POWER = 0.4
_BYTES_PER_SPLIT = 400


class StackFull(Exception):
    """The batches on the way down would take more memory than is allowed."""


class Search:
    def __init__(self, problem: Problem, layout: Layout, devices: Devices) -> None:
        self.expansion = Expansion(problem, layout, devices)
        self._devices, self._layout = devices, layout
        self._width = len(self._layout.root)
        self._memo = Memo(self._width, devices.memo_bytes)
        self._held = 0

    def settle(self, keys: Words, caps: Longs) -> Task[Known]:
        """Bounds for each node: exact, or with the lower one at least its cap."""
        answer = self._memo.read(keys)
        unsettled = np.flatnonzero(answer.lower < np.minimum(caps, answer.upper))
        yield 40 + (len(keys) + len(unsettled)) * (self._width + 10) // 200
        if not len(unsettled):
            return answer
        keys = keys.take(unsettled, axis=0, mode="clip")
        kept, place = self._memo.distinct(keys)
        keys, highest = keys.take(kept, axis=0, mode="clip"), np.zeros(len(kept), np.int64)
        np.maximum.at(highest, place, caps[unsettled])
        known = answer.take(unsettled[kept])
        yield from self._search(Nodes(keys, highest, known, np.empty(len(kept), np.int64)))
        answer.put(unsettled, known.take(place))
        return answer

    def _search(self, nodes: Nodes) -> Task[None]:
        """Opens nodes until their splits fill a batch, then decides those, and so on."""
        expansion, known, n_nodes = self.expansion, nodes.known, len(nodes.keys)
        stride, stop = 1 + _CELLS_AT_ONCE // len(expansion.spends), 0
        while stop < n_nodes:
            start, n_splits, parts = stop, 0, []
            while stop < n_nodes and n_splits < _SPLITS_AT_ONCE:
                chosen = slice(stop, min(stop + stride, n_nodes))
                splits, work = expansion.open(nodes, chosen)
                if splits:
                    parts.append(splits)
                    n_splits += len(splits)
                stop = chosen.stop
                yield work
            if n_splits:
                held = (n_splits + n_nodes) * _BYTES_PER_SPLIT + 3 * nodes.keys.nbytes
                self._held += held
                if self._held > self._devices.stack_bytes:
                    raise StackFull
                yield from self._decide(nodes, parts[0] if len(parts) == 1 else Splits.join(parts))
                self._held -= held
            done = slice(start, stop)
            least = np.minimum(nodes.refuted[done], known.upper[done])
            np.maximum(known.lower[done], least, out=known.lower[done])
            self._memo.write(nodes.keys[done], known.take(done))
            yield from self._memo.grow()

    def _decide(self, nodes: Nodes, splits: Splits) -> Task[None]:
        chain = self._layout.chain
        if self._layout.chained and self._devices.dominance:
            yield 40 + len(splits) // 15
            splits = splits.take(np.flatnonzero(~dominated(splits, chain)))
        for pieces in _PIECES if self._layout.chained and self._devices.stretches else ():
            stretches = Stretches(splits, chain, pieces)
            yield 100 + len(splits) // 8
            if len(stretches.cores):
                yield from self._refute(nodes, stretches.cores, are_trees=False)
                stretches.pass_on_bounds()
                splits = nodes.sift(splits)
            if not len(splits):
                return
        yield from self._refute(nodes, splits, are_trees=True)
        nodes.discard(splits)

    def _refute(self, nodes: Nodes, splits: Splits, are_trees: bool) -> Task[None]:
        """Three turns leave each split exact or at its limit: easy side, hard side, easy side."""
        doubt = splits.leaf - splits.floor
        easy = doubt[1] < doubt[0]
        room = nodes.limits(splits) - splits.price
        for turn, side in enumerate((easy, ~easy, easy)):
            caps = room - _of_side(splits.lower, ~side)
            if turn == 0 and self._devices.shares:
                caps = np.minimum(caps, _of_side(_shares(splits, doubt, room), side))
            yield 20 + len(splits) // 50
            if (yield from self._ask(nodes, splits, side, caps)) and are_trees:
                nodes.adopt(splits)
                room = nodes.limits(splits) - splits.price

    def _ask(self, nodes: Nodes, splits: Splits, side: Bools, caps: Longs) -> Task[bool]:
        """Settles one side of each split, and tells whether any needed it."""
        wanted = np.minimum(caps, _of_side(splits.upper, side))
        asked = np.flatnonzero(_of_side(splits.lower, side) < wanted)
        lower, upper = splits.lower.reshape(-1), splits.upper.reshape(-1)
        stride = 1 + _WORDS_AT_ONCE // self._width
        for start in range(0, len(asked), stride):
            some = asked[start : start + stride]
            at = some + side.take(some, mode="clip") * np.intp(len(splits))
            parents, sides = splits.node.take(some, mode="clip"), splits.side.take(at, mode="clip")
            keys = self.expansion.children(nodes.keys, parents, sides)
            yield 40 + len(some) * (self._width + 30) // 400
            known = yield self.settle(keys, caps.take(some, mode="clip"))
            lower[at], upper[at] = known.lower, known.upper
        return len(asked) > 0


def _shares(splits: Splits, doubt: Longs, room: Longs) -> Longs:
    """Divides the room above the sides' floors, roughly as their optima will turn out to."""
    weight = (doubt + 1.0) ** _SHARE_POWER
    spare = (room - splits.floor[0] - splits.floor[1]) / (weight[0] + weight[1])
    shares: Longs = splits.floor + (weight * spare).astype(np.int64)
    return shares


def _of_side(by_side: Longs, side: Bools) -> Longs:
    chosen: Longs = np.where(side, by_side[1], by_side[0])
    return chosen
