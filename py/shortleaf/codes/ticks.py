"""Costs are whole numbers of ticks, so that sums are exact and ties fall alike everywhere."""

import numpy as np
from numpy.typing import ArrayLike

from shortleaf.arrays import Longs

TICKS = 1 << 32
"""Ticks in one bit, or in one error."""

NEVER = 1 << 60
"""A cost that no tree reaches. A few of them can still be added in an int64."""


def to_ticks(cost: ArrayLike) -> Longs:
    return np.asarray(np.rint(np.asarray(cost, np.float64) * TICKS), np.int64)
