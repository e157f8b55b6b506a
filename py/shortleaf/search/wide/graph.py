"""The nodes and splits that a search has met, losing ones included.

A node is a row set at a depth, in a state of the code; trees that reach it by different paths
share it. Rows are not kept: whoever walks down the graph carries them along.
"""

import copy
import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Indices, Longs, Scalar, Words
from shortleaf.search.batch import Batch
from shortleaf.search.problem import Problem, Shape
from shortleaf.search.wide.asking import Asker

ROOT = 0
NONE = -1

_BY_NODE = ("counts", "depth", "spent", "leaf_cost", "best_cost", "_path_word")
_BY_SPLIT = ("node", "question", "children", "split_cost")


def with_room(array: NDArray[Scalar], length: int, fill: float = 0) -> NDArray[Scalar]:
    """The array itself, or a copy that is long enough, with room to grow."""
    if length <= len(array):
        return array
    longer = np.full((2 * length, *array.shape[1:]), fill, array.dtype)
    longer[: len(array)] = array
    return longer


class Graph:
    """Arrays by node and by split; only the first `n_nodes` and `n_splits` entries are in use."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.asker = Asker(problem)
        self.n_nodes = self.n_splits = 0
        self.counts = np.zeros((0, problem.n_classes), np.intp)
        self.depth = np.zeros(0, np.int32)
        self.spent = np.zeros(0, np.int32)
        self.leaf_cost = np.zeros(0, np.int64)
        self.best_cost = np.zeros(0, np.int64)
        self.node = np.zeros(0, np.intp)
        self.question = np.zeros(0, np.intp)
        self.children = np.zeros((0, 2), np.intp)
        self.split_cost = np.zeros(0, np.int64)
        # Sums of random words name row sets and paths. Nothing is ever ordered by them.
        count = 1 + problem.n_rows + np.count_nonzero(problem.spends)
        words = np.frombuffer(random.Random(0).randbytes(8 * int(count)), np.uint64)
        self._depth_word, self._row_words = words[:1], words[1 : 1 + problem.n_rows]
        self._question_words = np.zeros(problem.n_questions, np.uint64)
        self._question_words[problem.spends] = words[1 + problem.n_rows :]
        self._path_word = np.zeros(0, np.uint64)
        self._node_of: dict[int, int] = {}
        zero = np.zeros(1, np.int32)
        self._find_nodes(self.everything(), zero, zero, np.zeros(1, np.uint64))

    @property
    def owners(self) -> Indices:
        """The node of each split in use."""
        return self.node[: self.n_splits]

    def copy(self) -> "Graph":
        twin = copy.copy(self)
        for name in (*_BY_NODE, *_BY_SPLIT, "_node_of"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def everything(self) -> Batch:
        return Batch.of(np.arange(self.problem.n_rows))

    def add_splits(self, nodes: Indices, questions: Indices, sides: Batch) -> Indices:
        """Adds a split to each node. `sides` holds all the no sides, then all the yes sides."""
        problem, spent = self.problem, self.spent[nodes]
        path_word = self._path_word[nodes] + self._question_words[questions] + self._depth_word
        depth, spent_below = self.depth[nodes] + 1, spent + problem.spends[questions]
        children = self._find_nodes(
            sides, np.tile(depth, 2), np.tile(spent_below, 2), np.tile(path_word, 2)
        )
        new = np.arange(self.n_splits, self.n_splits + len(nodes))
        self.n_splits += len(nodes)
        for name in _BY_SPLIT:
            setattr(self, name, with_room(getattr(self, name), self.n_splits))
        self.node[new], self.question[new] = nodes, questions
        self.children[new] = children.reshape(2, -1).T
        self.split_cost[new] = problem.shape_code.split[spent] + problem.price[questions]
        return new

    def graft(self, shape: Shape) -> Indices:
        """Adds whatever the graph lacks of a tree, and returns all the tree's splits."""
        found = [np.zeros(0, np.intp)]
        shapes, nodes, batch = [shape], np.array([ROOT]), self.everything()
        while asking := [part for part in shapes if part is not None]:
            inner = np.flatnonzero([part is not None for part in shapes])
            nodes, batch = nodes[inner], batch.take(inner)
            questions = np.array([part[0] for part in asking], np.intp)
            near = np.flatnonzero(np.isin(self.owners, nodes))
            pairs = zip(self.node[near].tolist(), self.question[near].tolist(), strict=True)
            split_of = dict(zip(pairs, near.tolist(), strict=True))
            wanted = zip(nodes.tolist(), questions.tolist(), strict=True)
            splits = np.array([split_of.get(pair, NONE) for pair in wanted], np.intp)
            new = np.flatnonzero(splits == NONE)
            sides = self.asker.divide(batch.take(new), questions[new])
            splits[new] = self.add_splits(nodes[new], questions[new], sides)
            found.append(splits)
            shapes = [part[1] for part in asking] + [part[2] for part in asking]
            nodes, batch = self.children[splits].T.ravel(), self.asker.divide(batch, questions)
        return np.concatenate(found)

    def recode(self, problem: Problem) -> None:
        """Moves to a problem that differs only in what its leaves cost."""
        self.problem = problem
        self._cost_leaves(np.arange(self.n_nodes))
        self.back_up()

    def layers(self) -> list[Indices]:
        """The splits of each depth, from the root down."""
        depths = self.depth[self.owners]
        order = np.argsort(depths.astype(np.min_scalar_type(depths.max(initial=0))), kind="stable")
        return np.split(order, np.cumsum(np.bincount(depths))[:-1]) if self.n_splits else []

    def back_up(self) -> None:
        """Brings `best_cost` up to date."""
        self.best_cost = self.cheapest(self.leaf_cost, self.split_cost)

    def cheapest(self, leaf_cost: Longs, split_cost: Longs) -> Longs:
        """The least cost of a subtree at each node, under any costs."""
        best = leaf_cost.copy()
        for splits in reversed(self.layers()):
            np.minimum.at(best, self.node[splits], self.total(splits, split_cost, best))
        return best

    def total(self, splits: Indices, split_cost: Longs, best: Longs) -> Longs:
        children = self.children[splits]
        return split_cost[splits] + best[children[..., 0]] + best[children[..., 1]]

    def choices(self, leaf_cost: Longs, split_cost: Longs, best: Longs) -> Indices:
        """Each node's best split or NONE. Ties go to the leaf, then to the lowest question."""
        splits = np.arange(self.n_splits)
        nodes = self.node[splits]
        total = self.total(splits, split_cost, best)
        wins = splits[(total == best[nodes]) & (total < leaf_cost[nodes])]
        lowest = np.full(self.n_nodes, self.problem.n_questions, np.intp)
        np.minimum.at(lowest, self.node[wins], self.question[wins])
        wins = wins[self.question[wins] == lowest[self.node[wins]]]
        choice = np.full(self.n_nodes, NONE, np.intp)
        choice[self.node[wins]] = wins
        return choice

    def best_choices(self) -> Indices:
        return self.choices(self.leaf_cost, self.split_cost, self.best_cost)

    def chosen_nodes(self, choice: Indices) -> Indices:
        """The nodes of the tree that makes these choices, breadth first."""
        return np.concatenate(list(self._chosen_levels(choice)))

    def chosen_leaves(self, choice: Indices) -> Indices:
        nodes = self.chosen_nodes(choice)
        leaves: Indices = nodes[choice[nodes] == NONE]
        return leaves

    def _chosen_levels(self, choice: Indices) -> Iterator[Indices]:
        level = np.array([ROOT], np.intp)
        while len(level):
            yield level
            level = self.children[choice[level][choice[level] != NONE]].ravel()

    def cost(self, choice: Indices) -> int:
        nodes = self.chosen_nodes(choice)
        splits = choice[nodes]
        leaves = self.leaf_cost[nodes[splits == NONE]]
        return int(leaves.sum() + self.split_cost[splits[splits != NONE]].sum())

    def shape(self, choice: Indices) -> Shape:
        shapes: dict[int, Shape] = {}
        for level in reversed(list(self._chosen_levels(choice))):
            nodes = level[choice[level] != NONE]
            questions, children = self.question[choice[nodes]], self.children[choice[nodes]]
            parts = zip(nodes.tolist(), questions.tolist(), children.tolist(), strict=True)
            shapes.update({n: (q, shapes.get(no), shapes.get(yes)) for n, q, (no, yes) in parts})
        return shapes.get(ROOT)

    def _find_nodes(
        self, batch: Batch, depth: Indices, spent: Indices, path_word: Words
    ) -> Indices:
        running = np.zeros(len(batch.rows) + 1, np.uint64)
        np.cumsum(self._row_words.take(batch.rows, mode="clip"), out=running[1:])
        keys = running[batch.starts + batch.sizes] - running[batch.starts] + path_word
        known = self._node_of
        nodes = np.array([known.setdefault(key, len(known)) for key in keys.tolist()], np.intp)
        fresh = np.flatnonzero(nodes >= self.n_nodes)
        self.n_nodes = len(known)
        for name in _BY_NODE:
            setattr(self, name, with_room(getattr(self, name), self.n_nodes))
        n_classes, new = self.problem.n_classes, nodes[fresh]
        slots = batch.owner * n_classes + self.problem.labels.take(batch.rows, mode="clip")
        counts = np.bincount(slots, minlength=len(batch) * n_classes).reshape(-1, n_classes)
        self.counts[new], self._path_word[new] = counts[fresh], path_word[fresh]
        self.depth[new], self.spent[new] = depth[fresh], spent[fresh]
        self._cost_leaves(new)
        return nodes

    def _cost_leaves(self, nodes: Indices) -> None:
        data = self.problem.leaf_code.cost(self.counts[nodes].T)
        self.leaf_cost[nodes] = data + self.problem.shape_code.leaf[self.spent[nodes]]
        self.best_cost[nodes] = self.leaf_cost[nodes]
