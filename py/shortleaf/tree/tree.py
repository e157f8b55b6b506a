"""The immutable Tree, as flat arrays so that no depth meets the recursion limit."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import numpy as np

from shortleaf.arrays import Bools, Floats, Ints
from shortleaf.tree.question import Form, Question, QuestionArrays

_NO_QUESTION = Question(Form.LEAF, column=0)
_VOTE_TOLERANCE = 1e-9


@dataclass(eq=False)
class Node:
    """A tree under construction; `Tree.from_root` freezes it."""

    counts: Floats
    probabilities: Floats
    question: Question | None = None
    children: list["Node"] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Tree(QuestionArrays):
    """Nodes in breadth-first order, so that a node's children are consecutive. Node 0 is the root.

    `counts[node, class]` is training weight, perhaps fractional, and `probabilities[node, class]`
    is what the node predicts as a leaf.
    """

    arity: Ints
    counts: Floats
    probabilities: Floats

    def __post_init__(self) -> None:
        for array in fields(self):
            getattr(self, array.name).setflags(write=False)

    @classmethod
    def from_root(cls, root: Node) -> "Tree":
        nodes = [root]
        for node in nodes:
            nodes.extend(node.children)
        questions = QuestionArrays.of([node.question or _NO_QUESTION for node in nodes])
        return cls(
            **vars(questions),
            arity=np.array([len(node.children) for node in nodes], np.int32),
            counts=np.array([node.counts for node in nodes], np.float64),
            probabilities=np.array([node.probabilities for node in nodes], np.float64),
        )

    @property
    def n_nodes(self) -> int:
        return len(self.form)

    @property
    def n_leaves(self) -> int:
        return int(np.count_nonzero(self.arity == 0))

    @cached_property
    def first_child(self) -> Ints:
        return np.cumsum(self.arity, dtype=np.int32) - self.arity + np.int32(1)

    @cached_property
    def parent(self) -> Ints:
        """Each node's parent; the root is its own."""
        below_root = np.repeat(np.arange(self.n_nodes, dtype=np.int32), self.arity)
        return np.concatenate([np.zeros(1, np.int32), below_root])

    @cached_property
    def share(self) -> Floats:
        """Each node's part of its parent's training weight; children of an empty node go evenly."""
        weight = self.counts.sum(axis=1)
        share: Floats = 1.0 / np.maximum(self.arity[self.parent], 1)
        np.divide(weight, weight[self.parent], out=share, where=weight[self.parent] > 0)
        return share

    @property
    def depth(self) -> int:
        return sum(1 for _ in self.levels()) - 1

    def levels(self) -> Iterator[slice]:
        """The nodes of each depth, from the root down."""
        start, stop = 0, 1
        while start < stop:
            yield slice(start, stop)
            start, stop = stop, stop + int(self.arity[start:stop].sum())

    def children(self, node: int) -> range:
        first = int(self.first_child[node])
        return range(first, first + int(self.arity[node]))

    def question(self, node: int) -> Question | None:
        if self.form[node] == Form.LEAF:
            return None
        first = int(self.first_route[node])
        return Question(
            Form(int(self.form[node])),
            int(self.column[node]),
            float(self.cut[node]),
            tuple(self.routes[first : first + int(self.n_routes[node])].tolist()),
            int(self.missing[node]),
        )

    def surviving(self, collapsed: Bools) -> Bools:
        """Which nodes remain when the `collapsed` ones become leaves."""
        kept = np.ones(self.n_nodes, np.bool_)
        for level in list(self.levels())[1:]:
            kept[level] = kept[self.parent[level]] & ~collapsed[self.parent[level]]
        return kept

    def collapse(self, collapsed: Bools) -> "Tree":
        """The tree in which the `collapsed` nodes are leaves."""
        kept = self.surviving(collapsed)
        return replace(
            self,
            form=np.where(collapsed, np.int32(Form.LEAF), self.form)[kept],
            column=np.where(collapsed, _NO_QUESTION.column, self.column)[kept],
            cut=np.where(collapsed, _NO_QUESTION.cut, self.cut)[kept],
            missing=np.where(collapsed, _NO_QUESTION.missing, self.missing)[kept],
            arity=np.where(collapsed, 0, self.arity)[kept],
            n_routes=np.where(collapsed, 0, self.n_routes)[kept],
            routes=self.routes[np.repeat(kept & ~collapsed, self.n_routes)],
            counts=self.counts[kept],
            probabilities=self.probabilities[kept],
        )


def likeliest(probabilities: Floats) -> Ints:
    """The class with the largest value along the last axis; near-ties go to the lowest class."""
    top = probabilities.max(axis=-1, keepdims=True)
    return np.asarray(np.argmax(probabilities >= top - _VOTE_TOLERANCE, axis=-1), np.int32)
