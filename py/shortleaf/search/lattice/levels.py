"""The least cost of every cell, from the deepest level up to the root.

Level k holds the cells of all subsets of k candidates. A cell is worth the cheaper of a leaf and
its best split, and a split joins two cells of the level below. Depth-first searches reach a cell
by up to k! paths; here it is costed once. The deepest level is streamed and never stored.
"""

from collections.abc import Generator
from math import comb, prod

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.shapes import ShapeCode
from shortleaf.codes.ticks import NEVER
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.counting import Counter
from shortleaf.search.lattice.lanes import ClassLanes, SplitLanes
from shortleaf.search.lattice.leaves import Leaves
from shortleaf.search.lattice.subsets import Block, rank

FEW_CELLS = 1 << 20
_FILL_CELLS = 1 << 22


class Levels:
    """With SplitLanes the deepest cells may be split once more; otherwise they are leaves."""

    def __init__(
        self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode, lanes: ClassLanes
    ) -> None:
        self._candidates, self._leaves, self._shape_code = candidates, leaves, shape_code
        self._lanes, self._counter = lanes, Counter(candidates, lanes)
        self._priced = bool(candidates.price.any())
        self._n_spending = int(candidates.spends.sum())

    def solving(self, deepest: int) -> Generator[int, None, list[Longs]]:
        """Costs as `[size][cell, subset]`, without those of size `deepest` if they are many."""
        yield from self._counter.storing(deepest)
        levels = yield from self._allocating(deepest)
        for size in range(deepest, -1, -1):
            for block in self._counter.blocks(size):
                spent = self._spent(block)
                cost = yield from self._costing(block, spent, size == deepest)
                if size < deepest:
                    split = levels[size][:, block.ranks] + self._shape_code.split[spent]
                    np.minimum(cost, split, out=cost)
                if size < len(levels):
                    levels[size][:, block.ranks] = cost
                if size:
                    self._offer_splits(block, cost, levels[size - 1])
                yield 60 + cost.size * (self._leaves.nanoseconds + 1 + size) // 1000
        return levels

    def _costing(
        self, block: Block, spent: Indices | int, is_deepest: bool
    ) -> Generator[int, None, Longs]:
        cells = yield from self._counter.counting(block, block.size)
        costs = np.empty((1 << block.size, block.n_subsets), np.int64)
        for subsets in self._counter.chunks(block):
            lanes = cells.words(subsets).view(self._candidates.lane)
            here = spent if isinstance(spent, int) else spent[subsets]
            cost = self._leaves.cost(self._lanes.counts(lanes))
            if is_deepest and isinstance(self._lanes, SplitLanes):
                cost += self._shape_code.leaf[here]
                yield self._split_last(self._lanes, lanes, here, cost)
                costs[:, subsets] = cost
            else:
                np.add(cost, self._shape_code.leaf[here], out=costs[:, subsets])
            yield 20 + lanes.nbytes // 8000
        return costs

    def _allocating(self, deepest: int) -> Generator[int, None, list[Longs]]:
        levels = []
        for size in range(deepest + 1):
            shape = 1 << size, comb(len(self._candidates), size)
            if size < max(deepest, 2) or prod(shape) <= FEW_CELLS:
                levels.append(np.empty(shape, np.int64))
            for start in range(0, prod(shape) if size < deepest else 0, _FILL_CELLS):
                cells = levels[-1].reshape(-1)[start : start + _FILL_CELLS]
                cells[:] = NEVER
                yield len(cells) // 1000
        return levels

    def _spent(self, block: Block) -> Indices | int:
        """By subset, or one number if it is the same for all."""
        spends, spent = self._candidates.spends, self._candidates.spent
        if self._n_spending in (0, len(spends)):
            return spent + (block.size if self._n_spending else 0)
        free: Indices = spends[block.free_members].sum(axis=0, dtype=np.intp)
        return spent + int(spends[list(block.fixed)].sum()) + free

    def _split_last(
        self, lanes: SplitLanes, cells: Indices, spent: Indices | int, cost: Longs
    ) -> int:
        """Lowers the `cost` of cells that cost more than any split must. Returns the work done."""
        least = lanes.least_shape[spent] + self._leaves.floor(lanes.counts(cells))
        hopeful = np.flatnonzero(cost > least)
        if not isinstance(spent, int):
            spent = spent[hopeful % len(spent)]
        split = lanes.best_split(
            cells.reshape(cost.size, -1).take(hopeful, axis=0, mode="clip"), spent
        )
        np.minimum.at(cost.reshape(-1), hopeful, split)
        return int(
            30 + (cost.size * self._leaves.nanoseconds + len(hopeful) * lanes.nanoseconds) // 1000
        )

    def _offer_splits(self, block: Block, cost: Longs, above: Longs) -> None:
        """Lowers each cell `above` to the sum of two cells of this block that part it."""
        n_cells, n_subsets = cost.shape
        half, n_free, price = n_cells // 2, block.free.size, self._candidates.price

        def sides(place: int) -> tuple[Longs, Longs]:
            paired = cost.reshape(half >> place, 2, 1 << place, n_subsets)
            return paired[:, 0], paired[:, 1]

        for index, member in enumerate(block.fixed):  # without it, ranks are still consecutive
            split = np.add(*sides(n_free + index)).reshape(half, n_subsets)
            if self._priced:
                split += price[member]
            start = rank(block.fixed[:index] + block.fixed[index + 1 :], n_free)
            parents = above[:, start : start + n_subsets]
            np.minimum(parents, split, out=parents)
        if n_free:
            splits = np.empty((1 + n_subsets * n_free, half), np.int64)
            splits[0] = NEVER
            for place in range(n_free):
                by_cell = splits[1 + place :: n_free].T.reshape(half >> place, 1 << place, -1)
                np.add(*sides(place), out=by_cell)
            n_parents = comb(block.below, n_free - 1)
            extensions = block.free.extensions[: block.below, :n_parents]
            by_candidate = splits.take(extensions, axis=0, mode="clip")
            if self._priced:
                by_candidate += price[: block.below, None, None]
            start = rank(block.fixed, n_free - 1)
            parents = above[:, start : start + n_parents]
            np.minimum(parents, by_candidate.min(axis=0).T, out=parents)
