"""Counts the rows in every cell of a subset while popcounting only one of them.

A subset of k candidates has 2^k *cells*; bit p of a cell's number is set where its rows are
marked by the subset's p-th member. Only the last cell is counted from the rows, and since marks
are the rarer answers it has few. Any other cell is a cell of a smaller subset less a later cell
of its own subset: one subtraction.

Lanes are as narrow as the number of rows allows, so that subtracting 64-bit words serves up to
eight of them at once. No lane ever borrows, since each result is itself a count.
"""

from bisect import bisect
from collections.abc import Generator, Iterator
from math import comb, prod

import numpy as np

from shortleaf.arrays import Indices
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.popcounts import Counting, Lanes, Popcounter
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.lattice.subsets import Block, blocks

BLOCK_VALUE_BYTES = 1 << 21
_BLOCK_COUNT_BYTES = 1 << 25
CACHED_BYTES = 1 << 20
_WORDS_WORTH_A_BLOCK = 100_000


class Cells:
    """The cells of a block, made a few subsets at a time so that they stay in the cache.

    `eithers[place]` holds the cells whose later members all mark, with that place left out.
    """

    def __init__(self, block: Block, last: Indices, eithers: list[Indices]) -> None:
        self._block, self._last, self._eithers = block, last, eithers

    def words(self, subsets: slice = slice(None), out: Indices | None = None) -> Indices:
        block, last = self._block, self._last[subsets]
        cells = np.empty((1 << len(self._eithers), *last.shape), last.dtype) if out is None else out
        cells[-1] = last
        for place, either in enumerate(self._eithers):
            if place < block.free.size:
                chosen = _rows(either, block.free.without[place, : block.n_subsets][subsets])
            else:
                chosen = either[:, subsets]
            n = 1 << place
            np.subtract(chosen, cells[-n:], out=cells[-2 * n : -n])
        return cells


class Counter:
    def __init__(self, candidates: Candidates, lanes: Lanes, most_bytes: int) -> None:
        self._candidates, self._n_lanes = candidates, lanes.n_lanes
        self._popcounter = Popcounter(candidates, lanes)
        self._cell_bytes = self._popcounter.n_words * self._popcounter.word.itemsize
        self._most_bytes = most_bytes
        self._stored: list[Indices] = []

    def blocks(self, size: int, value_bytes: int = 8) -> Iterator[Block]:
        """A block that fixes a member looks only at that member's rows, but has its overhead."""
        candidates = self._candidates
        n_cells = min(BLOCK_VALUE_BYTES // value_bytes, _BLOCK_COUNT_BYTES // self._cell_bytes)

        def words_spared(member: int) -> int:
            n_marked = int(candidates.n_marked[member])
            row_words = (len(candidates.labels) - n_marked) // 64
            packing = n_marked * len(candidates)  # a flag takes as long as a word's popcount
            return comb(member, max(size - 1, 0)) * row_words * (self._n_lanes + size) - packing

        loose = bisect(range(len(candidates)), _WORDS_WORTH_A_BLOCK, key=words_spared)
        return blocks(len(candidates), size, max(n_cells >> size, 1), loose)

    def storing(self, n_sizes: int) -> Steps:
        """Keeps the smaller subsets' cells, as far as they fit. Others are counted when needed."""
        room = self._most_bytes
        for size in range(n_sizes):
            shape = 1 << size, comb(len(self._candidates), size)
            room -= prod(shape) * self._cell_bytes
            if room < 0:
                return
            level = np.empty((*shape, self._popcounter.n_words), self._popcounter.word)
            for block in self.blocks(size):
                words = (yield from self._preparing(block, size)).words(out=level[:, block.ranks])
                yield 10 + words.size // 700
            self._stored.append(level)

    def counting(self, block: Block) -> Generator[int, None, Iterator[tuple[slice, Indices]]]:
        """Stretches of subsets with their `[cell, subset, lane]`, perhaps with spare lanes."""
        lane = self._candidates.lane
        parts = stretches(block.n_subsets, CACHED_BYTES // self._cell_bytes >> block.size)
        if block.size < len(self._stored):
            stored = self._stored[block.size][:, block.ranks].view(lane)
            return ((subsets, stored[:, subsets]) for subsets in parts)
        cells = yield from self._preparing(block, block.size)
        return ((subsets, cells.words(subsets).view(lane)) for subsets in parts)

    def _preparing(self, block: Block, n_places: int) -> Generator[int, None, Cells]:
        """The last cells: those that are marked by all members but the first `n_places`."""
        last = yield from self._popcounter.counting(block)
        eithers, n_free = [], block.free.size
        if n_free:
            smaller = yield from self._last_cells(block.without_free(), n_free - 1)
            smaller = np.ascontiguousarray(smaller)
            eithers = [smaller[-(1 << place) :] for place in range(n_free)]
        for place in range(n_free, n_places):
            eithers.append((yield from self._last_cells(block.without_fixed(place), place)))
        return Cells(block, last, eithers)

    def _last_cells(self, block: Block, n_places: int) -> Counting:
        if block.size < len(self._stored):
            return self._stored[block.size][-(1 << n_places) :, block.ranks]
        words = (yield from self._preparing(block, n_places)).words()
        yield 10 + words.size // 700
        return words


def _rows(cells: Indices, subsets: Indices) -> Indices:
    """`cells[:, subsets]`. Gathering costs much the same for one word as for a row of them."""
    if cells.shape[2] > 1:
        return cells.take(subsets, axis=1, mode="clip")
    return cells[:, :, 0].T.take(subsets, axis=0, mode="clip").T[:, :, None]
