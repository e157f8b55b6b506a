"""Columns with few values, which are quicker to tally than to keep sorted."""

import math
from abc import ABC, abstractmethod

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.gain.division import Division
from shortleaf.gain.frontier import BLOCK, Frontier, blocks
from shortleaf.gain.information import TIE, Offers, Sharing, gain_of_branches
from shortleaf.model.learner import Steps


class TalliedColumns(ABC):
    """Columns whose values have codes below `width`. Code `width` is an unknown."""

    def __init__(self, values: Floats, columns: Indices, width: int, sharing: Sharing) -> None:
        self._values = values
        self._columns = columns
        self._width = width
        self._sharing = sharing
        self._codes = np.empty((len(columns), values.shape[1]), np.min_scalar_type(width))

    @abstractmethod
    def _coded(self, block: slice) -> Floats | Indices: ...

    @abstractmethod
    def _best(self, block: slice, known: Floats, unknown: Floats) -> Offers:
        """From the weights by `[column, code, class, node]`."""

    def start(self, root: Frontier) -> Steps:
        for block in blocks(*self._codes.shape):
            self._codes[block] = self._coded(block)
            yield self._codes[block].size // 100

    def offer(self, frontier: Frontier, offers: Offers) -> Steps:
        """Fills in each column's best question at each node."""
        cells_per_node = (self._width + 1) * frontier.counts.shape[1]
        size = max(len(frontier.rows), cells_per_node * frontier.n_nodes)
        nodes_at_once = max(1, 4 * BLOCK // cells_per_node)
        for block in blocks(len(self._columns), size):
            columns = self._columns[block]
            if frontier.n_nodes <= nodes_at_once:
                offers.fill(columns, self._best(block, *self._tally(frontier, block)))
                yield len(columns) * size // 40
                continue
            nodes = np.flatnonzero(self._varies(frontier, block))
            for first in range(0, len(nodes), nodes_at_once):
                some = nodes[first : first + nodes_at_once]
                best = self._best(block, *self._tally(frontier.take(some), block))
                offers.fill(np.ix_(columns, some), best)
                yield len(some) * cells_per_node // 40

    def divide(self, division: Division) -> Steps:
        """Tallies need no order, so there is nothing to carry to the next level."""
        return iter(())

    def _varies(self, frontier: Frontier, block: slice) -> Bools:
        """The nodes worth a large tally. Below its own question, a column varies in none."""
        codes = self._codes[block].take(frontier.rows, axis=1, mode="clip")
        highest = np.maximum.reduceat(codes * (codes < self._width), frontier.starts, axis=1)
        lowest = np.minimum.reduceat(codes, frontier.starts, axis=1)
        return np.asarray((lowest < highest).any(axis=0))

    def _tally(self, frontier: Frontier, block: slice) -> tuple[Floats, Floats]:
        n_nodes, n_classes = frontier.counts.shape
        cell = self._codes[block].take(frontier.rows, axis=1, mode="clip").astype(np.intp)
        shape = (len(cell), self._width + 1, n_classes, n_nodes)
        cell += np.arange(len(cell), dtype=np.intp)[:, None] * (self._width + 1)
        cell *= n_classes * n_nodes
        cell += frontier.groups
        weights = None if frontier.whole else np.tile(frontier.weights, len(cell))
        flat = np.bincount(cell.ravel(), weights, math.prod(shape))
        tally = flat.reshape(shape).astype(np.float64, copy=False)
        return tally[:, :-1], tally[:, -1:]


class CategoryColumns(TalliedColumns):
    """Each offers one branch for every declared category."""

    def _coded(self, block: slice) -> Floats:
        codes: Floats = np.fmin(self._values[self._columns[block]], self._width)
        return codes

    def _best(self, block: slice, known: Floats, unknown: Floats) -> Offers:
        gain, split_information = gain_of_branches(known, unknown, self._sharing)
        gain[np.count_nonzero(known.sum(axis=2), axis=1) < 2] = -np.inf
        no_cut = np.full_like(gain, np.nan)
        return Offers(gain, split_information, no_cut, no_cut)


class LevelColumns(TalliedColumns):
    """Numeric columns, such as bits, that take only the values in their line of `levels`.

    A line rises, and NaN pads its end.
    """

    def __init__(self, values: Floats, columns: Indices, levels: Floats, sharing: Sharing) -> None:
        super().__init__(values, columns, levels.shape[1], sharing)
        self._levels = levels

    def _coded(self, block: slice) -> Indices:
        cells = self._values[self._columns[block]]
        codes = np.isnan(cells) * np.uint8(self._width)
        for level in self._levels[block].T[1:]:
            codes += cells >= level[:, None]
        return codes

    def _best(self, block: slice, known: Floats, unknown: Floats) -> Offers:
        running = np.cumsum(known, axis=1)
        sides = np.stack([running[:, :-1], running[:, -1:] - running[:, :-1]], axis=2)
        gain, split_information = gain_of_branches(sides, unknown[:, None], self._sharing)
        present = known.sum(axis=2) > 0
        gain[~(present[:, :-1] & sides[:, :, 1].any(axis=2))] = -np.inf
        best = gain.max(axis=1)
        below = np.argmax(gain >= best[:, None] - TIE, axis=1)
        above = np.argmax(present & (np.arange(self._width)[:, None] > below[:, None]), axis=1)
        lines, levels = np.arange(len(best))[:, None], self._levels[block]
        at_best = split_information[lines, below, np.arange(best.shape[1])]
        return Offers(best, at_best, levels[lines, below], levels[lines, above])
