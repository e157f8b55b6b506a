"""Chooses how to fill a lattice, by the work and the memory that each way would take."""

from dataclasses import dataclass
from enum import Enum, auto
from math import comb

from shortleaf.search.lattice.leaves import Errors, Leaves

MOST_BYTES = 320 << 20


class Way(Enum):
    EVERY_LEVEL = auto()
    LAST_SPLIT = auto()  # the deepest level is left to a LastSplit
    BY_ROOT = auto()  # too large for memory: two shallower lattices under each root split


@dataclass(frozen=True)
class Plan:
    way: Way
    work: float


def plan(width: int, depth: int, n_rows: int, leaves: Leaves) -> Plan:
    """For `width` candidates. Costs are nanoseconds in the browser, for typical tables."""
    depth = min(depth, width)
    n_classes = leaves.n_classes
    lane_bytes = 2 if n_rows < 1 << 16 else 4
    subsets = [comb(width, size) for size in range(min(depth, _HOPELESS_DEPTH) + 1)]
    cells = [n << size for size, n in enumerate(subsets)]
    if depth > _HOPELESS_DEPTH:
        return Plan(Way.BY_ROOT, float("inf"))
    words = 1 + n_rows // 400  # in the rows that a subset's last member marks
    leaf = (1 if isinstance(leaves, Errors) else 6) * (n_classes + 1)
    level = [
        n * (6 + leaf + 1.5 * size) + n_subsets * (words + n_classes) * (3 + size) + 300_000
        for size, (n, n_subsets) in enumerate(zip(cells, subsets, strict=True))
    ]
    plans = []
    if 8 * sum(cells[:depth]) + lane_bytes * n_classes * sum(subsets) <= MOST_BYTES or depth <= 1:
        plans.append(Plan(Way.EVERY_LEVEL, sum(level) / 1000))
    one_lane = isinstance(leaves, Errors) and n_classes == 2
    row_bytes = lane_bytes * width * (1 if one_lane else n_classes)
    if depth > 1 and 8 * sum(cells[: depth - 1]) + row_bytes * sum(subsets[:-2]) <= MOST_BYTES:
        per_cell = row_bytes * depth / 25 + _HOPEFUL_SHARE * width * (
            1.2 if one_lane else 2 * leaf + 3
        )
        last = cells[-2] * per_cell + subsets[-2] * width * words * 2
        plans.append(Plan(Way.LAST_SPLIT, (sum(level[:-1]) + last) / 1000))
    if plans:
        return min(plans, key=lambda plan: plan.work)
    return Plan(Way.BY_ROOT, 2 * width * plan(width - 1, depth - 1, n_rows // 2, leaves).work)


_HOPEFUL_SHARE = 0.35
_HOPELESS_DEPTH = 20
