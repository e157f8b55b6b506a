"""Leaf costs for the narrow counts in lanes, by the quickest way that the code allows."""

from functools import reduce

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount, LeafCode
from shortleaf.codes.ticks import TICKS


class Leaves:
    """Counts come as one array for each class."""

    def __init__(self, code: LeafCode, n_classes: int) -> None:
        self.code, self.n_classes = code, n_classes
        self.nanoseconds = 7 * (n_classes + 1)

    def cost(self, counts: list[Indices]) -> Longs:
        return self.code.cost(np.array(counts, np.intp))

    def floor(self, counts: list[Indices]) -> Longs | int:
        return self.code.floor(np.array(counts, np.intp))


class Errors(Leaves):
    def __init__(self, code: LeafCode, n_classes: int) -> None:
        super().__init__(code, n_classes)
        self.nanoseconds = 1 + 3 * n_classes // 2

    def cost(self, counts: list[Indices]) -> Longs:
        if len(counts) == 2:
            errors = np.minimum(*counts)
        else:
            errors = reduce(np.add, counts) - reduce(np.maximum, counts)
        cost: Longs = np.multiply(errors, TICKS, dtype=np.int64)
        return cost

    def floor(self, counts: list[Indices]) -> int:
        return 0


def leaves_for(code: LeafCode, n_classes: int) -> Leaves:
    return (Errors if isinstance(code, ErrorCount) else Leaves)(code, n_classes)
