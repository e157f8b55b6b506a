"""The least cost of every cell, from the deepest level up to the root.

Level k holds the cells of all subsets of k candidates. A cell is worth the cheaper of a leaf and
its best split, and a split joins two cells of the level below. A depth-first search reaches a
cell by up to k! paths; here it is costed once.
"""

from collections.abc import Generator
from math import comb, prod

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.ticks import NEVER
from shortleaf.search.lattice.bottoms import Bottom, Spent
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.counting import Counter
from shortleaf.search.lattice.joining import Goal, join
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.lattice.subsets import Block

FEW_CELLS = 1 << 20
_STEP_CELLS = 1 << 22
_CHEAPEST = Goal(np.minimum, NEVER)


def filling(bottom: Bottom, depth: int, most_bytes: int) -> Generator[int, None, list[Longs]]:
    """Costs as `[size][cell, subset]`. The deepest level is left out unless it is small."""
    candidates, deepest = bottom.candidates, depth - bottom.splits_left
    counter = Counter(candidates, bottom, most_bytes)
    price = candidates.price if candidates.price.any() else None
    yield from bottom.preparing(counter, deepest)
    levels = yield from _allocating(len(candidates), deepest)
    for size in range(deepest, -1, -1):
        for block in counter.blocks(size):
            spent = _spent(candidates, block)
            cost = yield from _costing(bottom, counter, block, spent, size == deepest)
            if size < deepest:
                splits = levels[size][:, block.ranks] + bottom.shape_code.split[spent]
                np.minimum(cost, splits, out=cost)
            if size < len(levels):
                levels[size][:, block.ranks] = cost
            if size:
                yield join(block, cost, levels[size - 1], _CHEAPEST, price)
            yield 40 + cost.size * (3 if size < deepest else 0) // 1000
    return levels


def _costing(
    bottom: Bottom, counter: Counter, block: Block, spent: Spent, is_deepest: bool
) -> Generator[int, None, Longs]:
    """What each cell costs as a leaf or, at the bottom, as the best that it can be."""
    costs = np.empty((1 << block.size, block.n_subsets), np.int64)
    for subsets, lanes in (yield from counter.counting(block)):
        here = spent if isinstance(spent, int) else spent[subsets]
        cost = bottom.leaf_cost(lanes, here)
        if is_deepest:
            first = block.ranks.start + subsets.start
            yield bottom.split(lanes, slice(first, first + cost.shape[1]), here, cost)
        costs[:, subsets] = cost
        yield 25 + (cost.size * (3 + bottom.leaves.nanoseconds) + lanes.nbytes // 6) // 1000
    return costs


def _allocating(width: int, deepest: int) -> Generator[int, None, list[Longs]]:
    levels = []
    for size in range(deepest + 1):
        shape = 1 << size, comb(width, size)
        if size < max(deepest, 2) or prod(shape) <= FEW_CELLS:
            levels.append(np.empty(shape, np.int64))
        for cells in stretches(prod(shape) if size < deepest else 0, _STEP_CELLS):
            unsplit = levels[-1].reshape(-1)[cells]
            unsplit[:] = NEVER
            yield len(unsplit) // 1000
    return levels


def _spent(candidates: Candidates, block: Block) -> Spent:
    spends, n_spending = candidates.spends, np.count_nonzero(candidates.spends)
    if n_spending in (0, len(spends)):
        return candidates.spent + (block.size if n_spending else 0)
    free: Indices = spends[block.free_members].sum(axis=0, dtype=np.intp)
    return candidates.spent + int(spends[list(block.fixed)].sum()) + free
