"""Chooses how a lattice ends, by the work and the memory that each way would take."""

from collections.abc import Iterator
from math import comb, inf
from typing import NamedTuple

import numpy as np

from shortleaf.search.lattice.bottoms import Agreements, Bottom, Lookahead, Majorities
from shortleaf.search.lattice.leaves import Errors, Leaves

_HOPELESS_DEPTH = 20
_MOST_LANES = 10_000
_HOPEFUL_SHARE = 0.4
_LEVEL_NANOSECONDS = 400_000


class Plan(NamedTuple):
    """Without a `bottom`, no lattice fits: each side of each root split gets a shallower one."""

    bottom: type[Bottom] | None
    work: float


def plan(width: int, depth: int, n_rows: int, leaves: Leaves, most_bytes: int) -> Plan:
    """For `width` candidates, and so much memory for costs."""
    depth = min(depth, width)
    if depth > _HOPELESS_DEPTH:
        return Plan(None, inf)
    nanoseconds = dict(_Estimate(width, depth, n_rows, leaves).bottoms(most_bytes))
    if not nanoseconds:
        side = plan(width - 1, depth - 1, n_rows // 2, leaves, most_bytes)
        return Plan(None, 2 * width * side.work)
    bottom = min(nanoseconds, key=nanoseconds.__getitem__)
    return Plan(bottom, nanoseconds[bottom] / 1000)


class _Estimate:
    """In nanoseconds, as measured in the browser on typical tables."""

    def __init__(self, width: int, depth: int, n_rows: int, leaves: Leaves) -> None:
        self._width, self._depth, self._n_rows, self._leaves = width, depth, n_rows, leaves
        self._cells = [comb(width, size) << size for size in range(depth + 1)]
        self._lane_bytes = np.min_scalar_type(n_rows).itemsize

    def bottoms(self, most_bytes: int) -> Iterator[tuple[type[Bottom], float]]:
        """Those that apply, and fit in memory."""
        width, depth, cells, leaves = self._width, self._depth, self._cells, self._leaves
        n_classes, counts_errors = leaves.n_classes, isinstance(leaves, Errors)
        if depth < 2 or 8 * sum(cells[:depth]) <= most_bytes:
            yield Bottom, self._levels(depth + 1, n_classes)
        room = most_bytes - 8 * sum(cells[: depth - 1])
        if depth < 2 or room < 0:
            return
        n_hopeful = _HOPEFUL_SHARE * cells[-2]
        if n_classes * width <= _MOST_LANES:
            last_splits = n_hopeful * width * 3 * leaves.nanoseconds
            yield Lookahead, self._levels(depth, n_classes * width) + last_splits
        if counts_errors and n_classes == 2:
            yield Agreements, self._levels(depth, width) + n_hopeful * (35 + 1.25 * width)
        if counts_errors and n_classes >= 2 and self._lane_bytes * cells[-2] <= room:
            last_level = self._counting(depth, n_classes) + cells[-1] * (n_classes + depth)
            yield Majorities, self._levels(depth, n_classes) + last_level

    def _levels(self, n_sizes: int, n_lanes: int) -> float:
        return sum(self._counting(size, n_lanes) + self._costing(size) for size in range(n_sizes))

    def _counting(self, size: int, n_lanes: int) -> float:
        row_words = 1 + self._n_rows / 600  # of the rows that a subset's last member marks
        popcounts = (self._cells[size] >> size) * (40 + row_words * (n_lanes + size))
        packing = 2 * self._n_rows * self._width * (1 + size)
        return packing + popcounts + self._cells[size] * (2 + n_lanes * self._lane_bytes / 6)

    def _costing(self, size: int) -> float:
        joining = size * (1 + self._width / (self._width + 1 - size))
        return _LEVEL_NANOSECONDS + self._cells[size] * (4 + self._leaves.nanoseconds + joining)
