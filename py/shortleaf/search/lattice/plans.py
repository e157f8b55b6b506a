"""Chooses how to fill a lattice, by the work and the memory that each way would take."""

from enum import Enum, auto
from math import comb, inf
from typing import NamedTuple

from shortleaf.search.lattice.leaves import Errors, Leaves

MOST_CELLS = 36_000_000
"""Stored costs take eight bytes each."""

_HOPELESS_DEPTH = 20
_HOPEFUL_SHARE = 0.5
_LEVEL_NANOSECONDS = 400_000


class Way(Enum):
    CLASS_LANES = auto()
    SPLIT_LANES = auto()
    PAIR_LANES = auto()
    BY_ROOT = auto()  # too large for memory: two shallower lattices under each root split


class Plan(NamedTuple):
    way: Way
    work: float


def plan(width: int, depth: int, n_rows: int, leaves: Leaves) -> Plan:
    """For `width` candidates. The constants are nanoseconds in the browser, on typical tables."""
    depth, n_classes = min(depth, width), leaves.n_classes
    if depth > _HOPELESS_DEPTH:
        return Plan(Way.BY_ROOT, inf)
    cells = [comb(width, size) << size for size in range(depth + 1)]
    lanes_in_word = 8 if n_rows < 1 << 8 else 4 if n_rows < 1 << 16 else 2
    row_words = 1 + n_rows / 600  # of those that a subset's last member marks

    def filling(way: Way, deepest: int, n_lanes: int, last_split: float) -> Plan:
        per_cell = 3 + leaves.nanoseconds + n_lanes / lanes_in_word
        per_subset = row_words * (n_lanes + deepest)
        nanoseconds = sum(
            n * (per_cell + size) + (n >> size) * per_subset + _LEVEL_NANOSECONDS
            for size, n in enumerate(cells[: deepest + 1])
        )
        return Plan(way, (nanoseconds + cells[deepest] * _HOPEFUL_SHARE * last_split) / 1000)

    plans = []
    if sum(cells[:depth]) <= MOST_CELLS or depth < 2:
        plans.append(filling(Way.CLASS_LANES, depth, n_classes, 0))
    if sum(cells[: depth - 1]) <= MOST_CELLS and depth >= 2:
        last_split = width * (2 * leaves.nanoseconds + n_classes + 2)
        plans.append(filling(Way.SPLIT_LANES, depth - 1, n_classes * width, last_split))
        if isinstance(leaves, Errors) and n_classes > 1:
            n_pairs = comb(n_classes, 2)
            plans.append(
                filling(Way.PAIR_LANES, depth - 1, n_pairs * width, n_pairs * (width + 20))
            )
    if plans:
        return min(plans, key=lambda plan: plan.work)
    return Plan(Way.BY_ROOT, 2 * width * plan(width - 1, depth - 1, n_rows // 2, leaves).work)
