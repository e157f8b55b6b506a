"""Leaf costs for counts that lie in lanes, by the quickest way that the code allows."""

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount, LeafCode
from shortleaf.codes.ticks import TICKS


class Leaves:
    """Counts have the class on their last axis, which may have spare lanes at its end."""

    def __init__(self, code: LeafCode, n_classes: int) -> None:
        self.code, self.n_classes = code, n_classes

    def cost(self, lanes: Indices) -> Longs:
        return self.code.cost(self._by_class(lanes))

    def floor(self, lanes: Indices) -> Longs | int:
        return self.code.floor(self._by_class(lanes))

    def _by_class(self, lanes: Indices) -> Indices:
        return np.moveaxis(lanes[..., : self.n_classes], -1, 0).astype(np.intp, order="C")


class Errors(Leaves):
    def cost(self, lanes: Indices) -> Longs:
        if self.n_classes == 2:
            errors = np.minimum(lanes[..., 0], lanes[..., 1])
        else:
            errors, most = lanes[..., 0].copy(), lanes[..., 0].copy()
            for label in range(1, self.n_classes):
                errors += lanes[..., label]
                np.maximum(most, lanes[..., label], out=most)
            errors -= most
        cost = errors.astype(np.int64)
        cost *= TICKS
        return cost

    def floor(self, lanes: Indices) -> int:
        return 0


def leaves_for(code: LeafCode, n_classes: int) -> Leaves:
    return (Errors if isinstance(code, ErrorCount) else Leaves)(code, n_classes)
