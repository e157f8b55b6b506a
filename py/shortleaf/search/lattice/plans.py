"""Chooses how a lattice ends, by the work and the memory that each way would take."""

from math import comb, inf
from typing import NamedTuple

from shortleaf.search.lattice.bottoms import Agreements, Bottom, Lookahead, Majorities
from shortleaf.search.lattice.leaves import Errors, Leaves

MOST_BYTES = 280 << 20
"""For stored costs. Stored counts have a limit of their own."""

_HOPELESS_DEPTH = 20
_MOST_LANES = 10_000
_HOPEFUL_SHARE = 0.4
_LEVEL_NANOSECONDS = 400_000


class Plan(NamedTuple):
    """Without a `bottom`, no lattice fits: each side of each root split gets a shallower one."""

    bottom: type[Bottom] | None
    work: float


def plan(width: int, depth: int, n_rows: int, leaves: Leaves) -> Plan:
    """For `width` candidates. The constants are nanoseconds in the browser, on typical tables."""
    depth, n_classes = min(depth, width), leaves.n_classes
    if depth > _HOPELESS_DEPTH:
        return Plan(None, inf)
    cells = [comb(width, size) << size for size in range(depth + 1)]
    lane_bytes = 1 if n_rows < 1 << 8 else 2 if n_rows < 1 << 16 else 4
    row_words = 1 + n_rows / 600  # of the rows that a subset's last member marks

    def counting(size: int, n_lanes: int) -> float:
        per_subset = 40 + row_words * (n_lanes + size)
        return cells[size] * (2 + n_lanes * lane_bytes / 6 + per_subset / (1 << size))

    def levels(n_sizes: int, n_lanes: int) -> float:
        costing = (cells[size] * (4 + leaves.nanoseconds + 2 * size) for size in range(n_sizes))
        counted = (counting(size, n_lanes) for size in range(n_sizes))
        return sum(costing) + sum(counted) + n_sizes * _LEVEL_NANOSECONDS

    nanoseconds: dict[type[Bottom], float] = {}
    if 8 * sum(cells[:depth]) <= MOST_BYTES or depth < 2:
        nanoseconds[Bottom] = levels(depth + 1, n_classes)
    if depth >= 2 and (room := MOST_BYTES - 8 * sum(cells[: depth - 1])) >= 0:
        n_hopeful = _HOPEFUL_SHARE * cells[-2]
        last_splits = n_hopeful * width * 3 * leaves.nanoseconds
        if n_classes * width <= _MOST_LANES:
            nanoseconds[Lookahead] = levels(depth, n_classes * width) + last_splits
        if isinstance(leaves, Errors) and n_classes == 2:
            nanoseconds[Agreements] = levels(depth, width) + n_hopeful * (35 + 1.25 * width)
        if isinstance(leaves, Errors) and n_classes >= 2 and lane_bytes * cells[-2] <= room:
            majorities = counting(depth, n_classes) + cells[-1] * (n_classes + depth)
            nanoseconds[Majorities] = levels(depth, n_classes) + majorities
    if not nanoseconds:
        return Plan(None, 2 * width * plan(width - 1, depth - 1, n_rows // 2, leaves).work)
    bottom = min(nanoseconds, key=nanoseconds.__getitem__)
    return Plan(bottom, nanoseconds[bottom] / 1000)
