"""The guessing paper's experiment: the planners' gains on random balanced trees of depth 8."""

import math
from typing import NamedTuple

import numpy as np

from shortleaf.guessing import METHODS, balanced_tree, plan

DEPTH = 8

PUBLISHED = {"threshold": 1.64, "bottom-up": 2.14}
"""Means of the six trees in table 1 of Rontogiannis and Dimopoulos."""

EXPECTED = {"threshold": 1.70, "bottom-up": 2.13, "optimal": 2.13}
"""Means over 5,000 trees."""


class Mean(NamedTuple):
    method: str
    gain: float
    deviation: float  # of one tree's gain
    trees: int

    @property
    def standard_error(self) -> float:
        return self.deviation / math.sqrt(self.trees)

    @property
    def agrees(self) -> bool:
        return abs(self.gain - EXPECTED[self.method]) <= 3 * self.standard_error


def mean_gains(trees: int, seed: int = 0) -> list[Mean]:
    """Every left probability is uniform between 0 and 1."""
    random = np.random.RandomState(seed)
    procedures = (balanced_tree(random.rand(2**DEPTH - 1)) for _ in range(trees))
    gains = np.array([[plan(each, method).gain for method in METHODS] for each in procedures])
    return [
        Mean(method, float(column.mean()), float(column.std(ddof=1)), trees)
        for method, column in zip(METHODS, gains.T, strict=True)
    ]
