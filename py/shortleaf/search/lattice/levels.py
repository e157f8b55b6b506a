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
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.counting import Counter
from shortleaf.search.lattice.last_split import LastSplit
from shortleaf.search.lattice.leaves import Leaves
from shortleaf.search.lattice.subsets import Block, Subsets, rank

_FEW_CELLS = 1 << 20


class Levels:
    def __init__(self, candidates: Candidates, leaves: Leaves, shape_code: ShapeCode) -> None:
        self._candidates, self._leaves, self._shape_code = candidates, leaves, shape_code
        self._subsets = Subsets(len(candidates))
        everyone = np.ones((len(candidates.labels), 1), np.bool_)
        self._counter = Counter(candidates.marked, everyone, candidates.labels, leaves.n_classes)
        self._priced = bool(candidates.price.any())

    def solving(
        self, deepest: int, last_split: LastSplit | None
    ) -> Generator[int, None, list[Longs]]:
        """Costs as `[size][cell, subset]`, without those of size `deepest` if they are many.

        The deepest cells are leaves, or are split once more by `last_split`.
        """
        yield from self._counter.storing(self._subsets, deepest + 1)
        if last_split:
            yield from last_split.counter.storing(self._subsets, deepest)
        levels: list[Longs] = []
        for size in range(deepest + 1):
            shape = 1 << size, comb(len(self._candidates), size)
            if size < max(deepest, 2) or prod(shape) <= _FEW_CELLS:
                levels.append(np.empty(shape, np.int64))
            if size < deepest:
                for cells in np.array_split(levels[-1].reshape(-1), 1 + prod(shape) // _FEW_CELLS):
                    cells[:] = NEVER
                    yield len(cells) // 1000
        for size in range(deepest, -1, -1):
            for block in self._subsets.blocks(size):
                parts = block.parts(self._counter.firsts)
                counts = self._counter.cells(self._counter.fully_marked(parts))
                spent = self._spent(block)
                cost = self._leaves.cost(counts)
                cost += self._shape_code.leaf[spent]
                if size < deepest:
                    split = levels[size][:, block.ranks] + self._shape_code.split[spent]
                    np.minimum(cost, split, out=cost)
                elif last_split:
                    yield from self._splitting_last(last_split, block, counts, cost)
                if size < len(levels):
                    levels[size][:, block.ranks] = cost
                if size:
                    self._offer_splits(block, cost, levels[size - 1])
                yield 100 + cost.size // 50
        return levels

    def _spent(self, block: Block) -> Indices | int:
        """By subset, or one number if it is the same for all."""
        spends, spent = self._candidates.spends, self._candidates.spent
        if spends.all() or not spends.any():
            return spent + block.size * int(spends.any())
        free = spends[block.free_members].sum(axis=0, dtype=np.intp)
        return spent + int(spends[list(block.fixed)].sum()) + free

    def _splitting_last(
        self, last_split: LastSplit, block: Block, counts: Indices, cost: Longs
    ) -> Steps:
        spent = self._spent(block)
        hopeful = cost > last_split.least_shape[spent] + self._leaves.floor(counts)
        places, split = yield from last_split.solving(block, counts, hopeful, spent)
        flat = cost.reshape(-1)
        flat[places] = np.minimum(flat.take(places, mode="clip"), split)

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
