"""A weighted graph that stands for very many trees at once, and predicts with all of them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.ragged import ranges
from shortleaf.tree.question import MIX, Question, QuestionArrays

_FLOWS_AT_ONCE = 1 << 18


@dataclass(frozen=True, eq=False)
class Mixture:
    """Node 0 is the root. A row stops at a node with weight `stop`, or follows one of its splits.

    Nodes are sorted by depth and splits by their node; a split's children are one level deeper.
    A node's `stop` and its splits' weights sum to 1.
    """

    questions: tuple[Question, ...]
    stop: Floats  # by node
    probabilities: Floats  # [node, class]
    node: Ints  # by split
    question: Ints  # by split, into `questions`
    weight: Floats  # by split
    children: Ints  # [split, branch]
    share: Floats  # by split: the part of the training rows that took branch 1

    def probabilities_of(self, values: Floats) -> Floats:
        """Class probabilities for each row of `values[column, row]`."""
        questions, layers = QuestionArrays.of(self.questions), list(self.layers())
        widest = max(len(layer) for layer in layers)
        stride = max(1, _FLOWS_AT_ONCE // max(widest, len(self.questions)))
        blocks = (values[:, start : start + stride] for start in range(0, values.shape[1], stride))
        nothing = np.zeros((0, self.probabilities.shape[1]))
        return np.concatenate([nothing, *(self._pour(b, questions, layers) for b in blocks)])

    def layers(self) -> Iterator[range]:
        """The nodes of each depth, from the root down."""
        layer = range(1)
        while layer:
            yield layer
            first, stop = np.searchsorted(self.node, [layer.start, layer.stop])
            layer = range(layer.stop, int(self.children[first:stop].max(initial=0)) + 1)

    def _pour(self, values: Floats, questions: QuestionArrays, layers: list[range]) -> Floats:
        """Lets each row flow down the graph, merging what meets again at a node."""
        n_rows = values.shape[1]
        first_split = np.searchsorted(self.node, np.arange(len(self.stop) + 1))
        predicted = np.zeros((n_rows, self.probabilities.shape[1]))
        arrived = np.ones(n_rows)  # flat, by [node of the layer, row]
        for layer in layers:
            places = np.flatnonzero(arrived > 0)
            flow, (nodes, rows) = arrived[places], np.divmod(places, n_rows)
            nodes += layer.start
            stopping = flow * self.stop[nodes]
            for label, by_node in enumerate(self.probabilities.T):
                predicted[:, label] += np.bincount(rows, stopping * by_node[nodes], n_rows)

            fan = first_split[nodes + 1] - first_split[nodes]
            source = np.repeat(np.arange(len(nodes)), fan)
            splits = ranges(first_split[nodes], fan)
            rows, flow, asked = (
                rows[source],
                flow[source] * self.weight[splits],
                self.question[splits],
            )
            branch = questions.branches(asked, values[questions.column[asked], rows])
            mixed = np.flatnonzero(branch == MIX)
            second = flow[mixed] * self.share[splits[mixed]]
            flow[mixed] -= second
            branch[mixed] = 0
            children = np.concatenate(
                [self.children[splits, branch], self.children[splits[mixed], 1]]
            )
            places = (children - layer.stop) * n_rows + np.concatenate([rows, rows[mixed]])
            arrived = np.asarray(np.bincount(places, np.concatenate([flow, second])), np.float64)
        return predicted
