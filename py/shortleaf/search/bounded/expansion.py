"""Opens nodes: bounds every split from its sides' counts, and lists those that may still win."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Bools, Indices, Longs, Words
from shortleaf.codes.ticks import NEVER
from shortleaf.search.bounded.bounds import least_support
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
        self.layout, self._states = layout, States(problem)
        self.spends = np.append(problem.spends[layout.questions], False)
        self._price = np.append(problem.price[layout.questions], 0)
        self._spending = bool(self.spends.any())
        self._support = least_support(problem) if devices.support else 1
        self._costs = LabelCosts(problem, devices.cost_table)

    def work(self, n_nodes: int) -> int:
        n_words, n_questions = len(self.layout.side_one), len(self.spends)
        per_split: int = 2 * n_words + 4 * self.layout.n_classes + self._costs.nanoseconds + 14
        return 120 + 8 * len(self.layout.parts) + n_nodes * n_questions * per_split // 1000

    def children(self, keys: Words, parents: Indices, sides: Indices) -> Words:
        children = keys.take(parents, axis=0, mode="clip")
        state = self._states.after(children[:, -1], self._spending and self.spends[sides >> 1])
        children &= self.layout.sides.take(sides, axis=0, mode="clip")
        children[:, -1] = state
        return children

    def open(self, nodes: Nodes, chosen: slice) -> Splits:
        states = self._states
        keys = nodes.keys[chosen]
        state = keys[: None if states.vary else 1, -1:].astype(np.intp)
        below = states.after(state, self._spending and self.spends)
        counts, conflicts = self.layout.count(keys)
        labels, floor = self._costs.leaf_and_floor(counts)
        if conflicts is not None:
            floor = np.maximum(floor, conflicts, out=conflicts)
        leaf, price = states.leaf(below), states.split(state) + self._price
        shape = np.where(self._useless(counts, state), np.int64(NEVER), price + 2 * leaf)

        stumps = labels[0] + labels[1]
        stumps += shape
        stumps[:, -1] = labels[1, :, -1] + states.leaf(state[:, 0])
        limit = np.minimum(nodes.caps[chosen], _adopt_stumps(nodes, chosen, stumps))

        least = floor + (states.fork(below) - leaf)
        np.minimum(least, labels, out=least)
        lower = least[0] + least[1]
        lower += shape
        cells = np.flatnonzero(lower < limit[:, None])
        lower.ravel()[cells] = NEVER
        nodes.refuted[chosen] = _least_by_node(lower)[1]

        def of_cells(array: NDArray[Whole]) -> NDArray[Whole]:
            return array.reshape(2, -1).take(cells, axis=1, mode="clip")

        node = cells // lower.shape[1]
        question = cells - node * lower.shape[1]
        leaf = np.broadcast_to(leaf, lower.shape)[node, question] if states.vary else leaf[0]
        upper = of_cells(labels) + leaf
        side = 2 * question + np.arange(2)[:, None]
        return Splits(
            node=node + chosen.start,
            price=shape.take(cells, mode="clip") - 2 * leaf,
            side=side,
            floor=of_cells(floor) + leaf,
            leaf=upper,
            lower=of_cells(least) + leaf,
            upper=upper.copy(),
            size=of_cells(counts.sum(axis=0, dtype=np.int32)) if self.layout.chained else side[:0],
        )

    def _useless(self, counts: Indices, state: Indices) -> Bools:
        """Splits with too little support. One constant attribute may be spent, if one is left."""
        majority = counts.max(axis=0)
        useless: Bools = np.minimum(majority[0], majority[1]) < self._support
        if self._spending:
            constant = useless & self.spends
            nodes = np.flatnonzero(constant.sum(axis=1) > self._states.spent(state[:, 0]))
            useless[nodes, constant.argmax(axis=1)[nodes]] = False
        return useless


def _adopt_stumps(nodes: Nodes, chosen: slice, stumps: Longs) -> Longs:
    """Returns each node's upper bound. Ties go to the leaf."""
    known = nodes.known
    choice, cost = _least_by_node(stumps)
    choice[cost == stumps[:, -1]] = LEAF
    before = known.upper[chosen]
    known.choice[chosen] = np.where(cost < before, choice, known.choice[chosen])
    known.upper[chosen] = upper = np.minimum(cost, before)
    return upper


def _least_by_node(costs: Longs) -> tuple[Indices, Longs]:
    question = costs.argmin(axis=1)  # twice as quick as `min` in the browser
    return question, costs.take(np.arange(0, costs.size, costs.shape[1]) + question, mode="clip")
