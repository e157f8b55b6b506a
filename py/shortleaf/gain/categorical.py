"""Categorical columns, each of which offers one branch for every declared category."""

import math
from collections.abc import Iterator

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.gain.division import Division
from shortleaf.gain.frontier import BLOCK, Frontier
from shortleaf.gain.information import Offers, Sharing, entropy_terms, unknown_shares
from shortleaf.model.learner import Steps


class CategoryColumns:
    """Columns with at most `width` categories, tallied together. Code `width` is an unknown."""

    def __init__(self, values: Floats, columns: Indices, width: int, sharing: Sharing) -> None:
        self.columns = columns
        self._values = values
        self._width = width
        self._sharing = sharing
        self._codes = np.empty((len(columns), values.shape[1]), np.min_scalar_type(width))

    def start(self, root: Frontier) -> Steps:
        for block in self._blocks(self._codes.shape[1]):
            self._codes[block] = np.fmin(self._values[self.columns[block]], self._width)
            yield self._codes[block].size // 100

    def offer(self, frontier: Frontier, offers: Offers) -> Steps:
        """Fills in each column's gain at each node."""
        cells_per_node = (self._width + 1) * frontier.counts.shape[1]
        size = max(len(frontier.rows), cells_per_node * frontier.n_nodes)
        nodes_at_once = max(1, 4 * BLOCK // cells_per_node)
        for block in self._blocks(size):
            columns = self.columns[block]
            if frontier.n_nodes <= nodes_at_once:
                gains = self._gains(frontier, block)
                offers.gain[columns], offers.split_information[columns] = gains
                yield len(columns) * size // 40
            else:
                nodes = np.flatnonzero(self._varies(frontier, block))
                for first in range(0, len(nodes), nodes_at_once):
                    some = nodes[first : first + nodes_at_once]
                    gains, cells = self._gains(frontier.take(some), block), np.ix_(columns, some)
                    offers.gain[cells], offers.split_information[cells] = gains
                    yield len(some) * cells_per_node // 40

    def divide(self, division: Division) -> Steps:
        """Tallies need no order, so there is nothing to carry to the next level."""
        return iter(())

    def _blocks(self, size: int) -> Iterator[slice]:
        lines = max(1, BLOCK // max(1, size))
        return (slice(first, first + lines) for first in range(0, len(self.columns), lines))

    def _varies(self, frontier: Frontier, block: slice) -> Bools:
        """The nodes worth a large tally. Below its own question, a column varies in none."""
        codes = self._codes[block].take(frontier.rows, axis=1, mode="clip")
        highest = np.maximum.reduceat(codes * (codes < self._width), frontier.starts, axis=1)
        lowest = np.minimum.reduceat(codes, frontier.starts, axis=1)
        return np.asarray((lowest < highest).any(axis=0))

    def _tally(self, frontier: Frontier, block: slice) -> Floats:
        """Weight by `[column, code, class, node]`."""
        n_nodes, n_classes = frontier.counts.shape
        cell = self._codes[block].take(frontier.rows, axis=1, mode="clip").astype(np.intp)
        shape = (len(cell), self._width + 1, n_classes, n_nodes)
        cell += np.arange(len(cell), dtype=np.intp)[:, None] * (self._width + 1)
        cell *= n_classes * n_nodes
        cell += frontier.labels.astype(np.intp) * n_nodes + frontier.nodes
        weights = None if frontier.whole else np.tile(frontier.weights, len(cell))
        tally = np.bincount(cell.ravel(), weights, math.prod(shape))
        return tally.reshape(shape).astype(np.float64, copy=False)

    def _gains(self, frontier: Frontier, block: slice) -> tuple[Floats, Floats]:
        """The gain and the split information, each by `[column, node]`."""
        tally = self._tally(frontier, block)
        known, unknown = tally[:, :-1], tally[:, -1:]
        asks = np.count_nonzero(known.sum(axis=2), axis=1) >= 2
        by_class = tally.sum(axis=1)
        if unknown.any():
            in_node = known.sum(axis=1, keepdims=True)
            known = known + unknown * unknown_shares(known, in_node, self._sharing, class_axis=2)
        total = by_class.sum(axis=1, keepdims=True)
        joint = known / total[:, None]
        split_information = entropy_terms(joint.sum(axis=2)).sum(axis=1)
        class_entropy = entropy_terms(by_class / total).sum(axis=1)
        gain = class_entropy + split_information - entropy_terms(joint).sum(axis=(1, 2))
        return np.where(asks, gain, -np.inf), split_information
