"""Opens nodes: bounds every split from its sides' counts, and lists those that may still win."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Bools, Indices, Ints, Longs, Words
from shortleaf.codes.ticks import NEVER
from shortleaf.search.bounded.bounds import OwnLeaves, similar_support
from shortleaf.search.bounded.costs import LabelCosts
from shortleaf.search.bounded.devices import Devices
from shortleaf.search.bounded.layout import Layout
from shortleaf.search.bounded.memo import LEAF
from shortleaf.search.bounded.splits import Nodes, Splits
from shortleaf.search.bounded.states import States
from shortleaf.search.problem import Problem

Whole = TypeVar("Whole", bound=np.integer)


class _Counted(NamedTuple):
    counts: Ints  # [class, side, node, question]
    conflicts: Longs | None  # [side, node, question]
    state: Indices  # [node, 1], or [1, 1] if all nodes have one

    def take(self, nodes: Indices) -> "_Counted":
        return _Counted(
            self.counts.take(nodes, axis=2, mode="clip"),
            None if self.conflicts is None else self.conflicts.take(nodes, axis=1, mode="clip"),
            self.state.take(nodes, axis=0, mode="clip") if len(self.state) > 1 else self.state,
        )


class Expansion:
    """Arrays are by [node, question]. A last question, with every row on side 1, is the leaf."""

    def __init__(self, problem: Problem, layout: Layout, devices: Devices) -> None:
        self.layout, self.costs = layout, LabelCosts(problem, devices.cost_table)
        self.spends = np.append(problem.spends[layout.questions], False)
        self._price = np.append(problem.price[layout.questions], 0)
        self._states, self._spending = States(problem), bool(self.spends.any())
        self._own_leaves = OwnLeaves.of(problem) if devices.own_leaves else None
        self._similar_support = devices.similar_support and self.costs.counts_errors

    def children(self, keys: Words, parents: Indices, sides: Indices) -> Words:
        children = keys.take(parents, axis=0, mode="clip")
        state = self._states.after(children[:, -1], self._spending and self.spends[sides >> 1])
        children &= self.layout.sides.take(sides, axis=0, mode="clip")
        children[:, -1] = state
        return children

    def open(self, nodes: Nodes, chosen: slice) -> tuple[Splits | None, int]:
        """The splits that may still win, and the work done.

        Most nodes have no room under their cap for two splits, and end with their best stump.
        """
        keys = nodes.keys[chosen]
        state = keys[: None if self._states.vary else 1, -1:].astype(np.intp)
        counts, conflicts = self.layout.count(keys)
        choice, stump = self._best_stumps(counts, state)
        limit = nodes.offer(chosen, choice, stump)

        own = _Counted(
            counts[:, 1, :, -1:], None if conflicts is None else conflicts[1, :, -1:], state
        )
        deeper = self._bounds(own, self._states.two_splits(state))[1][:, 0]
        nodes.refuted[chosen] = deeper
        roomy = np.flatnonzero(deeper < limit)

        per_node = len(self.spends) * (2 * keys.shape[1] + 2 * len(counts) + self.costs.nanoseconds)
        work = 120 + 15 * len(self.layout.parts) + len(keys) * (per_node + 150) // 1000
        if not len(roomy):
            return None, work
        counted = _Counted(counts, conflicts, state).take(roomy)
        splits = self._splits(nodes, chosen.start + roomy, counted, limit[roomy], stump[roomy])
        per_node = len(self.spends) * (2 * self.costs.nanoseconds + 8 * len(counts) + 25)
        return splits, work + 150 + len(roomy) * per_node // 1000 + len(splits) // 10

    def _best_stumps(self, counts: Ints, state: Indices) -> tuple[Indices, Longs]:
        """The best tree with at most one split, and its cost. Ties go to the leaf."""
        states = self._states
        stumps = self.costs.both_leaves(counts)
        leaf = stumps[:, -1] - self.costs.empty + states.leaf(state[:, 0])
        stumps += states.split(state) + self._price + 2 * states.leaf(self._below(state))
        stumps[:, -1] = leaf
        choice, cost = _least_by_node(stumps)
        choice[cost == leaf] = LEAF
        return choice, cost

    def _splits(
        self, nodes: Nodes, chosen: Indices, sides: _Counted, limit: Longs, stump: Longs
    ) -> Splits:
        states, counts, below = self._states, sides.counts, self._below(sides.state)
        leaf = states.leaf(below)
        as_leaf = self.costs.leaf(counts) + leaf
        floor, least = self._bounds(sides, states.one_split(below))
        size = counts.sum(axis=0, dtype=np.int32)
        if self._similar_support:
            as_stump = similar_support(stump[:, None], rows_lost=size[::-1])
            np.maximum(least, np.minimum(as_stump, floor + states.two_splits(below)), out=least)
        np.minimum(least, as_leaf, out=least)
        price = states.split(sides.state) + self._price
        price = np.where(self._useless(sides), np.int64(NEVER), price)

        lower = price + least[0] + least[1]
        cells = np.flatnonzero(lower < limit[:, None])
        lower.put(cells, NEVER, mode="clip")
        nodes.refuted[chosen] = _least_by_node(lower)[1]

        def of_cells(array: NDArray[Whole]) -> NDArray[Whole]:
            return array.reshape(2, -1).take(cells, axis=1, mode="clip")

        node = cells // lower.shape[1]
        side = 2 * (cells - node * lower.shape[1]) + np.arange(2)[:, None]
        upper, floor = of_cells(as_leaf), of_cells(floor + leaf)
        return Splits(
            node=chosen.take(node, mode="clip"),
            price=price.take(cells, mode="clip"),
            side=side,
            floor=floor,
            doubt=upper - floor,
            lower=of_cells(least),
            upper=upper,
            size=of_cells(size) if self.layout.chained else side[:0],
        )

    def _below(self, state: Indices) -> Indices:
        return self._states.after(state, self._spending and self.spends)

    def _bounds(self, sets: _Counted, shape: Longs) -> tuple[Longs, Longs]:
        """The least that the labels cost, and the least for a tree with at least this shape."""
        pure = self.costs.floor(sets.counts)
        floor = pure if sets.conflicts is None else np.maximum(pure, sets.conflicts)
        tree = floor + shape
        if self._own_leaves:
            np.maximum(tree, pure + self._own_leaves.above_pure(sets.counts), out=tree)
        return floor, tree

    def _useless(self, sides: _Counted) -> Bools:
        """Splits with too little support. One constant attribute may be spent, if one is left."""
        majority = sides.counts.max(axis=0)
        useless: Bools = np.minimum(majority[0], majority[1]) < self.layout.support
        if self._spending:
            constant = useless & self.spends
            nodes = np.flatnonzero(constant.sum(axis=1) > self._states.spent(sides.state[:, 0]))
            useless[nodes, constant.argmax(axis=1)[nodes]] = False
        return useless


def _least_by_node(costs: Longs) -> tuple[Indices, Longs]:
    question = costs.argmin(axis=1)  # twice as quick as `min` in the browser
    return question, costs.take(np.arange(0, costs.size, costs.shape[1]) + question, mode="clip")
