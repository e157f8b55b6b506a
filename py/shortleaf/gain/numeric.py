"""Numeric columns, sorted once and kept sorted within each node as the nodes divide."""

import math
from decimal import Context, Decimal
from functools import lru_cache

import numpy as np

from shortleaf.arrays import Floats, Indices
from shortleaf.data.printing import round_moment
from shortleaf.data.table import Column
from shortleaf.gain.cut_gains import CutGains
from shortleaf.gain.division import Division
from shortleaf.gain.frontier import Frontier, blocks, gather
from shortleaf.gain.information import TIE, Offers, Sharing
from shortleaf.model.learner import Steps
from shortleaf.tree.cuts import shortest_cut

_DECIMAL = Context(prec=40)


def midpoint(column: Column, below: float, above: float) -> float:
    """Halfway between two values as they were written: 0.15, not 0.15000000000000002.

    Dates and times of day, which the assignment does not have, are cut at a round moment.
    """
    if column.kind == "date" or column.clock:
        return round_moment(below, above)
    if math.isinf(below) or math.isinf(above):
        return shortest_cut(below, above)
    return _decimal_midpoint(below, above)


@lru_cache(maxsize=1024)  # columns of few values ask for the same cut at thousands of nodes
def _decimal_midpoint(below: float, above: float) -> float:
    middle = float(_DECIMAL.divide(_DECIMAL.add(Decimal(repr(below)), Decimal(repr(above))), 2))
    return middle if middle > below else above


class SortedColumns:
    """`order[line]` lists each node's pieces by their value in `columns[line]`, unknowns last."""

    def __init__(self, values: Floats, columns: Indices, sharing: Sharing) -> None:
        self._columns = columns
        self._values = np.ascontiguousarray(values)
        self._sharing = sharing
        self._order: Indices = np.empty((len(columns), 0), np.intp)
        self._all_distinct = np.zeros(len(columns), np.bool_)

    def start(self, root: Frontier) -> Steps:
        self._order = np.empty((len(self._columns), len(root.rows)), np.intp)
        for block in blocks(*self._order.shape):
            cells = self._values[self._columns[block]][:, root.rows]
            self._order[block] = np.argsort(cells, axis=1)
            cells = self._cells(root, block, self._order[block])
            self._all_distinct[block] = (cells[:, :-1] < cells[:, 1:]).all(axis=1)
            yield cells.size // 6

    def offer(self, frontier: Frontier, offers: Offers) -> Steps:
        """Fills in each column's best cut at each node; of tied cuts, the lowest."""
        cut_gains = CutGains(frontier, self._sharing)
        for block in blocks(*self._order.shape):
            gain, split_information = self._gains(frontier, block, cut_gains)
            best = np.maximum.reduceat(gain, frontier.starts, axis=1)
            tied = np.flatnonzero(gain >= np.repeat(best - TIE, frontier.sizes, axis=1))
            lines = np.arange(len(gain), dtype=np.intp)[:, None]
            line_starts = lines * gain.shape[1]
            lowest = tied[np.searchsorted(tied, line_starts + frontier.starts)]
            columns = self._columns[block]
            offers.gain[columns] = best
            offers.split_information[columns] = split_information[lines, lowest - line_starts]
            offers.below[columns], offers.above[columns] = (
                self._cells(frontier, block, gather(self._order[block], lowest + side))
                for side in (0, 1)
            )
            yield gain.size // 12

    def curve(self, root: Frontier, column: Column) -> tuple[Floats, Floats]:
        """Every cut of the first column, and its gain."""
        first = slice(0, 1)
        gain = self._gains(root, first, CutGains(root, self._sharing))[0][0]
        cells = self._cells(root, first, self._order[first])[0].tolist()
        cuts = np.flatnonzero(gain > -np.inf)
        return np.array([midpoint(column, cells[i], cells[i + 1]) for i in cuts]), gain[cuts]

    def divide(self, division: Division) -> Steps:
        order = np.empty((len(self._columns), len(division.frontier.rows)), np.intp)
        for block in blocks(*self._order.shape):
            order[block] = division.carry(self._order[block])
            yield self._order[block].size // 50
        self._order = order

    def _cells(self, frontier: Frontier, block: slice, pieces: Indices) -> Floats:
        column_starts = self._columns[block, None] * self._values.shape[1]
        return gather(self._values, gather(frontier.rows, pieces) + column_starts)

    def _gains(
        self, frontier: Frontier, block: slice, cut_gains: CutGains
    ) -> tuple[Floats, Floats]:
        """As `cut_gains`, with -inf wherever no cut lies between a piece and the next."""
        order = self._order[block]
        if self._all_distinct[block].all():
            gain, split_information = cut_gains(order, None)
        else:
            cells = self._cells(frontier, block, order)
            unknown = np.isnan(cells)
            gain, split_information = cut_gains(order, unknown if unknown.any() else None)
            cells = cells.ravel()
            np.putmask(gain.ravel()[:-1], ~(cells[:-1] < cells[1:]), -np.inf)
        gain[:, frontier.starts + frontier.sizes - 1] = -np.inf
        return gain, split_information
