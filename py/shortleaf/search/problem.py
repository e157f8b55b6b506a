"""A table as the searches see it: numbered yes-or-no questions with prices, and labels.

A tree costs `shape_code.split[spent] + price[question]` for each split and
`shape_code.leaf[spent] + leaf_code.cost(counts)` for each leaf, all in ticks, where `spent`
counts the questions with `spends` above the node. Such a question is asked at most once on a
path, and may be worth asking even where all rows answer alike. Any other question is pointless
there.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints, Longs
from shortleaf.codes.leaves import LeafCode
from shortleaf.codes.questions import Cuts, Sets
from shortleaf.codes.shapes import ShapeCode

Shape: TypeAlias = "tuple[int, Shape, Shape] | None"
"""A bare tree: None for a leaf, or (question, subtree for no, subtree for yes)."""


def subtrees(shape: Shape) -> list[Shape]:
    """The shape's nodes, breadth first."""
    nodes = [shape]
    for node in nodes:
        nodes.extend(node[1:] if node else ())
    return nodes


class Place(NamedTuple):
    """A node of a Shape, with the rows that reach it."""

    shape: Shape
    rows: Indices
    spent: int
    depth: int


@dataclass(frozen=True, eq=False)
class Problem:
    labels: Ints
    n_classes: int
    columns: list[Cuts | Sets]
    first: Ints  # column c owns the questions from first[c] up to first[c + 1]
    column: Ints  # by question
    price: Longs  # by question
    spends: Bools  # by question
    leaf_code: LeafCode
    shape_code: ShapeCode
    max_depth: int | None

    @property
    def n_rows(self) -> int:
        return len(self.labels)

    @property
    def n_questions(self) -> int:
        return len(self.column)

    @cached_property
    def class_counts(self) -> list[int]:
        return [int(count) for count in self.counts()]

    def answers(self, question: int, rows: Indices | slice = slice(None)) -> Bools:
        column = int(self.column[question])
        offered = self.columns[column]
        return offered.answers(question - int(self.first[column]), offered.bins[rows])

    def counts(self, rows: Indices | slice = slice(None)) -> Ints:
        return np.bincount(self.labels[rows], minlength=self.n_classes).astype(np.int32)

    def places(self, shape: Shape) -> Iterator[Place]:
        """The nodes of a shape, breadth first."""
        level = [Place(shape, np.arange(self.n_rows), 0, 0)]
        while level:
            yield from level
            level = [child for place in level for child in self._children(place)]

    def cost(self, shape: Shape) -> int:
        return sum(self.tree_and_data_cost(shape))

    def tree_and_data_cost(self, shape: Shape) -> tuple[int, int]:
        tree, leaves = 0, []
        for node, rows, spent, _ in self.places(shape):
            if node is None:
                tree += int(self.shape_code.leaf[spent])
                leaves.append(self.counts(rows))
            else:
                tree += int(self.shape_code.split[spent] + self.price[node[0]])
        return tree, int(self.leaf_code.cost(np.array(leaves).T).sum())

    def _children(self, place: Place) -> tuple[Place, ...]:
        if place.shape is None:
            return ()
        question, no, yes = place.shape
        answers = self.answers(question, place.rows)
        spent, depth = place.spent + int(self.spends[question]), place.depth + 1
        return (
            Place(no, place.rows.take((~answers).nonzero()[0], mode="clip"), spent, depth),
            Place(yes, place.rows.take(answers.nonzero()[0], mode="clip"), spent, depth),
        )
