"""Passes a block's costs up a level: two cells that differ in one member are a split of a third."""

from math import comb
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.search.lattice.subsets import Block, rank


class Goal(NamedTuple):
    better: np.ufunc
    worst: int


def join(block: Block, values: Indices, above: Indices, goal: Goal, price: Longs | None) -> int:
    """Improves `above[cell, subset]` by the sums of `values[cell, subset]` that part each cell.

    Returns the work done.
    """
    n_free, n_moved = block.free.size, values.size * block.size // 2
    for place in range(n_free, block.size):  # without a fixed member, ranks are still consecutive
        splits = np.add(*_sides(values, place)).reshape(-1, block.n_subsets)
        if price is not None:
            splits += price[block.fixed[place - n_free]]
        parents = above[:, block.without_fixed(place).ranks]
        goal.better(parents, splits, out=parents)
    if n_free:
        by_candidate = _free_splits(block, values, goal)
        if price is not None:
            by_candidate += price[: block.below, None, None]
        start = rank(block.fixed, n_free - 1)
        parents = above[:, start : start + by_candidate.shape[1]]
        goal.better(parents, goal.better.reduce(by_candidate, axis=0).T, out=parents)
        n_moved += by_candidate.size
    return 20 + 10 * block.size + n_moved * (6 + values.itemsize) // 9000


def _sides(values: Indices, place: int) -> tuple[Indices, Indices]:
    """The cells that the member at a place does not mark, and those that it does."""
    paired = values.reshape(-1, 2, 1 << place, values.shape[1])
    return paired[:, 0], paired[:, 1]


def _free_splits(block: Block, values: Indices, goal: Goal) -> Indices:
    """[candidate, parent subset, parent cell]. Moving whole rows is far cheaper than entries."""
    n_free, half = block.free.size, len(values) // 2
    # Long rows that lie a power of two apart would evict each other from the cache.
    stagger = 8 if half >= 64 else 0
    splits = np.empty((1 + block.n_subsets * n_free, half + stagger), values.dtype)
    splits[0] = goal.worst
    for place in range(n_free):
        by_cell = splits[1 + place :: n_free, :half].T.reshape(-1, 1 << place, block.n_subsets)
        np.add(*_sides(values, place), out=by_cell)
    extensions = block.free.extensions[: block.below, : comb(block.below, n_free - 1)]
    return splits.take(extensions, axis=0, mode="clip")[:, :, :half]
