"""Judges single trees by the mixture: how many errors it expects them to make.

The mixture's probabilities for the training rows are smoother than their labels, so a tree can
follow them further than it could safely follow the labels.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Floats, Indices, Longs
from shortleaf.codes.ticks import TICKS, to_ticks
from shortleaf.model.editions import Edition
from shortleaf.search.batch import Batch
from shortleaf.search.wide.graph import Graph
from shortleaf.search.wide.walking import walk
from shortleaf.search.wide.weighing import reach, tempered

_WHOLE = 1 << 20  # probabilities are whole parts of this, so that no order of rows changes a sum
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class Jury:
    """`expected[node, class]`: how many of a node's rows the mixture expects in each class."""

    graph: Graph
    expected: Floats
    flow: Floats  # by split: the weight of the trees that have it

    def errors(self, class_weights: Floats | float = 1.0) -> Longs:
        """The errors expected of each node as a leaf."""
        weighed = self.expected * class_weights
        return to_ticks(weighed.sum(axis=1) - weighed.max(axis=1))

    def consensus(self, class_weights: Floats, edition: Edition) -> Indices:
        """The choices of the tree that agrees best, with a charge for each question's bits.

        The charge rises with the rows, or large tables would get large trees. It falls with the
        classes, since a question that parts many of them is less often right by chance.
        """
        graph, problem, leaf_cost = self.graph, self.graph.problem, self.errors(class_weights)
        bits = graph.split_cost[: graph.n_splits] / TICKS
        errors_per_bit = math.sqrt(math.sqrt(problem.n_rows)) / edition.consensus_bits_per_error
        if edition.consensus_adapts:
            bits = self._bits_by_use()
            errors_per_bit /= math.sqrt(problem.n_classes)
        split_cost = to_ticks(bits * errors_per_bit)
        return graph.choices(leaf_cost, split_cost, graph.cheapest(leaf_cost, split_cost))

    def _bits_by_use(self) -> Floats:
        """For each split, if a column is the cheaper the more rows the mixture asks about it."""
        graph, problem = self.graph, self.graph.problem
        questions, rows = graph.question[: graph.n_splits], graph.counts[graph.owners].sum(axis=1)
        columns = problem.column[questions]
        use = np.bincount(columns, self.flow * rows, len(problem.columns)) + _NEGLIGIBLE
        # Rounded, so that no machine's last digit decides between columns that are used alike.
        column_bits = np.round(np.log2(use.sum() / use), 2)
        return np.asarray(1 + column_bits[columns] + problem.price[questions] / TICKS, np.float64)

    def probabilities(self, choice: Indices) -> Floats:
        """For the tree's nodes, breadth first."""
        expected = self.expected[self.graph.chosen_nodes(choice)]
        expected = expected + 0.5 / expected.shape[1]
        return np.asarray(expected / expected.sum(axis=1, keepdims=True), np.float64)


def convene(graph: Graph, edition: Edition) -> Generator[int, None, Jury]:
    """A row ends at a node in every tree that has that leaf, so no row need be predicted."""
    weights, n_rows = tempered(graph, edition), graph.problem.n_rows
    reached = reach(graph, weights.split)
    votes = np.rint((reached * weights.stop * _WHOLE) * weights.probabilities.T)
    yield 500 + graph.n_nodes * (1 + len(votes) // 8)

    by_row, flow = np.zeros((len(votes), n_rows)), reached[graph.owners] * weights.split
    for nodes, batch in walk(graph, flow > _NEGLIGIBLE):
        voting = np.flatnonzero(votes[:, nodes].any(axis=0))
        voters = batch.take(voting)
        for total, vote in zip(by_row, votes[:, nodes[voting]], strict=True):
            np.add.at(total, voters.rows, voters.spread(vote))
        yield _work(batch, len(votes))

    expected = np.zeros((graph.n_nodes, len(votes)))
    for nodes, batch in walk(graph, np.ones(graph.n_splits, np.bool_)):
        filled = batch.sizes > 0
        sums = np.add.reduceat(by_row.T.take(batch.rows, axis=0), batch.starts[filled], axis=0)
        expected[nodes[filled]] = sums / _WHOLE
        yield _work(batch, len(votes))
    return Jury(graph, expected, flow)


def _work(batch: Batch, n_classes: int) -> int:
    return 200 + len(batch) + len(batch.rows) * (8 + n_classes) // 100
