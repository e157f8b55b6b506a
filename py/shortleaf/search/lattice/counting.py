"""Counts the rows in every cell of a subset while popcounting only one of them.

A subset of k candidates has 2^k *cells*; bit p of a cell's number is set where its rows are
marked by the subset's p-th member. Only the last cell is counted from the rows, and since marks
are the rarer answers it has few. Any other cell is a cell of a smaller subset less a later cell
of its own subset: one subtraction.

Lanes are as narrow as the number of rows allows, so that subtracting 64-bit words serves up to
eight of them at once. No lane ever borrows, since each result is itself a count.
"""

from collections.abc import Generator, Iterator
from math import comb, prod
from typing import TypeAlias

import numpy as np

from shortleaf.arrays import Indices, Words
from shortleaf.model.learner import Steps
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.lanes import ClassLanes
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.lattice.subsets import Block, blocks

Counting: TypeAlias = Generator[int, None, Indices]

BLOCK_CELLS = 1 << 18
BLOCK_BYTES = 1 << 25
CHUNK_BYTES = 1 << 20
STORED_BYTES = 200 << 20
CHUNK_ROWS = 4096
_CHUNK_WORDS = 1 << 17
_WORDS_WORTH_A_BLOCK = 200_000


class Cells:
    """The cells of a block, made a few subsets at a time so that they stay in the cache."""

    def __init__(self, block: Block, last: Indices, eithers: list[Indices]) -> None:
        """`eithers[place]` are the cells that follow that place, once its member is left out."""
        self._block, self._last, self._eithers = block, last, eithers

    def words(self, subsets: slice = slice(None), out: Indices | None = None) -> Indices:
        """[cell, subset, word]"""
        block, last = self._block, self._last[subsets]
        cells = np.empty((1 << len(self._eithers), *last.shape), last.dtype) if out is None else out
        cells[-1] = last
        for place, either in enumerate(self._eithers):
            if place < block.free.size:
                without = block.free.without[place, : block.n_subsets]
                chosen = either.take(without[subsets], axis=1, mode="clip")
            else:
                chosen = either[:, subsets]
            n = 1 << place
            np.subtract(chosen, cells[-n:], out=cells[-2 * n : -n])
        return cells


class Counter:
    def __init__(self, candidates: Candidates, lanes: ClassLanes) -> None:
        self._candidates, self._lanes = candidates, lanes
        n_bytes = lanes.n_lanes * candidates.lane.itemsize
        self._word = np.dtype(f"u{min(8, 1 << (n_bytes - 1).bit_length())}")
        self._n_words = -(-n_bytes // self._word.itemsize)
        self._cell_bytes = self._n_words * self._word.itemsize
        self._stored: list[Indices] = []

    def blocks(self, size: int) -> Iterator[Block]:
        """A block that fixes a member counts only that member's rows, but has its overhead."""
        width, n_rows = len(self._candidates), len(self._candidates.labels)
        most = max(min(BLOCK_CELLS, BLOCK_BYTES // self._cell_bytes) >> size, 1)
        spared = (n_rows - self._candidates.n_marked) // 64 * (self._lanes.n_lanes + size)
        savings = (comb(m, size - 1) * words for m, words in enumerate(spared.tolist()) if size)
        loose = sum(saving < _WORDS_WORTH_A_BLOCK for saving in savings)
        return blocks(width, size, most, loose)

    def storing(self, n_sizes: int) -> Steps:
        """Keeps the smaller subsets' cells, as far as they fit. Others are counted when needed."""
        for size in range(n_sizes):
            shape = 1 << size, comb(len(self._candidates), size), self._n_words
            if (
                sum(level.nbytes for level in self._stored) + prod(shape) * self._word.itemsize
                > STORED_BYTES
            ):
                return
            level = np.empty(shape, self._word)
            for block in self.blocks(size):
                words = (yield from self.counting(block, size)).words(out=level[:, block.ranks])
                yield 10 + words.size // 1000
            self._stored.append(level)

    def counting(self, block: Block, n_places: int) -> Generator[int, None, Cells]:
        """The last cells: those marked by all members but the first `n_places`."""
        last = yield from self._counting_rows(block)
        eithers, n_free = [], block.free.size
        if n_free:
            smaller = yield from self._last_cells(block.without_free(), n_free - 1)
            smaller = np.ascontiguousarray(smaller)
            eithers = [smaller[-(1 << place) :] for place in range(n_free)]
        for place in range(n_free, n_places):
            eithers.append((yield from self._last_cells(block.without_fixed(place), place)))
        return Cells(block, last, eithers)

    def chunks(self, block: Block) -> Iterator[slice]:
        return stretches(block.n_subsets, CHUNK_BYTES // self._cell_bytes >> block.size)

    def _last_cells(self, block: Block, n_places: int) -> Counting:
        if block.size < len(self._stored):
            return self._stored[block.size][-(1 << n_places) :, block.ranks]
        words = (yield from self.counting(block, n_places)).words()
        yield 10 + words.size // 1000
        return words

    def _counting_rows(self, block: Block) -> Counting:
        candidates = self._candidates
        last_cells = np.zeros((block.n_subsets, self._n_words), self._word)
        rows = candidates.rows_marked_by(block.fixed)
        if len(rows) > CHUNK_ROWS:  # then most lanes are empty in any one stretch of rows
            rows = rows[candidates.labels[rows].astype(np.uint16).argsort(kind="stable")]
        for stretch in stretches(len(rows), CHUNK_ROWS):
            marks, classes = candidates.bitsets(rows[stretch])
            lanes = self._lanes.rows(marks, classes)
            yield 40 + marks.size // 8
            for subsets in stretches(block.n_subsets, _CHUNK_WORDS // marks.shape[1]):
                common = _common(marks, block.free_members[:, subsets])
                yield common.size * (block.free.size + 1) // 500
                last_cells[subsets] += yield from self._popcounting(common, lanes)
        return last_cells

    def _popcounting(self, common: Words, lanes: Words) -> Counting:
        """[subset, word of lanes] from `common[word, subset]`. Most subsets have no rows at all."""
        occupied = np.bitwise_or.reduce(common, axis=0).nonzero()[0]
        slots = np.zeros(common.shape[1], np.intp)
        slots[occupied] = np.arange(1, 1 + len(occupied))
        padded = np.zeros(-(-len(occupied) // 8) * 8, np.intp)
        padded[: len(occupied)] = occupied
        common = common.take(padded, axis=1, mode="clip")[:, None]
        words = np.zeros((1 + len(padded), self._n_words), self._word)
        used = np.bitwise_or.reduce(lanes, axis=1).nonzero()[0]
        span = slice(used[0], used[-1] + 1)
        counts, lanes = words.view(self._candidates.lane)[1:, span].T, lanes[span].T[:, :, None]
        for subsets in stretches(len(padded), 8 * (1 + _CHUNK_WORDS // lanes.size // 8)):
            rows = np.bitwise_and(lanes, common[:, :, subsets], order="C")
            counts[:, subsets] = _sizes(rows, counts.dtype)
            yield 10 + rows.size // 500
        return words.take(slots, axis=0, mode="clip")


def _sizes(rows: Words, lane: np.dtype[np.integer]) -> Indices:
    """Popcounts summed over the first axis. Three words' counts fit a byte, so add eight at once."""
    eights = np.bitwise_count(rows).view(np.uint64)
    threes = eights[::3]
    for rest in (eights[1::3], eights[2::3]):
        threes[: len(rest)] += rest
    sizes: Indices = threes.view(np.uint8)
    return sizes.sum(axis=0, dtype=lane) if len(sizes) > 1 else sizes[0]


def _common(marks: Words, members: Indices) -> Words:
    """[word, subset]: the rows that all of a subset's members mark."""
    if not len(members):
        return np.full((marks.shape[1], 1), ~np.uint64(0))
    common = marks.take(members[0], axis=0, mode="clip")
    for member in members[1:]:
        common &= marks.take(member, axis=0, mode="clip")
    return np.ascontiguousarray(common.T)
