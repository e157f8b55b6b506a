"""Opens nodes: bounds every split from its sides' counts, and lists those that may still win."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Bools, Indices, Longs, Words
from shortleaf.codes.ticks import NEVER
from shortleaf.search.bounded.bounds import own_leaves, similar_support
from shortleaf.search.bounded.costs import LabelCosts
from shortleaf.search.bounded.devices import Devices
from shortleaf.search.bounded.layout import Layout
from shortleaf.search.bounded.memo import LEAF
from shortleaf.search.bounded.splits import Nodes, Splits
from shortleaf.search.bounded.states import States
from shortleaf.search.problem import Problem

Whole = TypeVar("Whole", bound=np.integer)


class Expansion:
    """Arrays are by [node, question]. A last question, with every row on side 1, is the leaf."""

    def __init__(self, problem: Problem, layout: Layout, devices: Devices) -> None:
        self.layout, self._states, self._devices = layout, States(problem), devices
        self.spends = np.append(problem.spends[layout.questions], False)
        self._price = np.append(problem.price[layout.questions], 0)
        self._spending = bool(self.spends.any())
        self._support = layout.support
        self.costs = LabelCosts(problem, devices.cost_table)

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
        states, keys = self._states, nodes.keys[chosen]
        state = keys[: None if states.vary else 1, -1:].astype(np.intp)
        counts, conflicts = self.layout.count(keys)
        stumps = self.costs.both_leaves(counts)
        as_leaf = stumps[:, -1] + states.leaf(state[:, 0]) - self.costs.empty
        stumps += self._stump_shapes(state)
        stumps[:, -1] = as_leaf
        choice, best = _least_by_node(stumps)
        choice[best == as_leaf] = LEAF
        limit = nodes.offer(chosen, choice, best)

        floor = self.costs.floor(counts[:, 1, :, -1])
        if conflicts is not None:
            floor = np.maximum(floor, conflicts[1, :, -1])
        nodes.refuted[chosen] = deeper = floor + states.two_splits(state[:, 0])
        roomy = np.flatnonzero(deeper < limit)
        per_split = 2 * len(self.layout.side_one) + 2 * len(counts) + self.costs.nanoseconds + 4
        work = 100 + 10 * len(self.layout.parts) + stumps.size * per_split // 1000
        if not len(roomy):
            return None, work
        counts = counts.take(roomy, axis=2, mode="clip")
        state = state[roomy] if states.vary else state
        leaf = states.leaf(self._below(state))
        as_leaves, floor = self.costs.leaf(counts) + leaf, self.costs.floor(counts)
        if conflicts is not None:
            np.maximum(floor, conflicts.take(roomy, axis=1, mode="clip"), out=floor)
        sides = np.minimum(as_leaves, self._forked(counts, floor, state, best[roomy, None]))
        price = np.where(
            self._useless(counts, state), np.int64(NEVER), states.split(state) + self._price
        )

        lower = price + sides[0] + sides[1]
        cells = np.flatnonzero(lower < limit[roomy, None])
        lower.ravel()[cells] = NEVER
        roomy += chosen.start
        nodes.refuted[roomy] = _least_by_node(lower)[1]
        work += 120 + lower.size * (2 * self.costs.nanoseconds + 30) // 1000 + len(cells) // 12

        def of_cells(array: NDArray[Whole]) -> NDArray[Whole]:
            return array.reshape(2, -1).take(cells, axis=1, mode="clip")

        node = cells // lower.shape[1]
        side = 2 * (cells - node * lower.shape[1]) + np.arange(2)[:, None]
        upper, floor = of_cells(as_leaves), of_cells(floor + leaf)
        size = of_cells(counts.sum(axis=0, dtype=np.int32)) if self.layout.chained else side[:0]
        splits = Splits(
            node=roomy.take(node, mode="clip"),
            price=price.take(cells, mode="clip"),
            side=side,
            floor=floor,
            doubt=upper - floor,
            lower=of_cells(sides),
            upper=upper,
            size=size,
        )
        return splits, work

    def _below(self, state: Indices) -> Indices:
        return self._states.after(state, self._spending and self.spends)

    def _stump_shapes(self, state: Indices) -> Longs:
        leaves = 2 * self._states.leaf(self._below(state))
        shapes: Longs = self._states.split(state) + self._price + leaves
        return shapes

    def _forked(self, counts: Indices, floor: Longs, state: Indices, best_stump: Longs) -> Longs:
        """The least that each side costs if it is not a leaf."""
        states, devices, below = self._states, self._devices, self._below(state)
        bound: Longs = floor + states.one_split(below)
        if self.costs.counts_errors and devices.similar_support:
            stump = similar_support(best_stump, counts.sum(axis=0, dtype=np.int32)[::-1])
            np.maximum(bound, np.minimum(stump, floor + states.two_splits(below)), out=bound)
        if self.costs.counts_errors and devices.own_leaves and len(counts) > 2:
            np.maximum(bound, own_leaves(counts, int(states.leaf(state).min())), out=bound)
        return bound

    def _useless(self, counts: Indices, state: Indices) -> Bools:
        """Splits with too little support. One constant attribute may be spent, if one is left."""
        majority = counts.max(axis=0)
        useless: Bools = np.minimum(majority[0], majority[1]) < self._support
        if self._spending:
            constant = useless & self.spends
            nodes = np.flatnonzero(constant.sum(axis=1) > self._states.spent(state[:, 0]))
            useless[nodes, constant.argmax(axis=1)[nodes]] = False
        return useless


def _least_by_node(costs: Longs) -> tuple[Indices, Longs]:
    question = costs.argmin(axis=1)  # twice as quick as `min` in the browser
    return question, costs.take(np.arange(0, costs.size, costs.shape[1]) + question, mode="clip")
