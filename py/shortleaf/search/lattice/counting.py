"""Counts the rows in every cell of a subset while popcounting only one of them.

A subset of k candidates has 2^k *cells*; bit p of a cell's number is set where the rows are
marked by the subset's p-th member. Only the rows marked by all members are counted, and since
marks are the rarer answers these are few. The other cells follow by inclusion and exclusion
from the same count for the subset's parts.

Counts lie side by side in *lanes* as narrow as the rows allow, so that one subtraction of 64-bit
words serves up to eight of them. No lane ever borrows, since each result is itself a count.
"""

from collections.abc import Generator
from itertools import accumulate, pairwise
from math import comb

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints, Words
from shortleaf.model.learner import Steps
from shortleaf.search import bitsets
from shortleaf.search.lattice.subsets import Block, Subsets

_CHUNK_WORDS = 1 << 17


class Counter:
    """Counts, for each group of rows, those with each of some `traits[row, trait]`.

    Rows are sorted by group. Lane `trait × n_groups + group` holds the count.
    """

    def __init__(self, marked: Bools, traits: Bools, groups: Ints, n_groups: int) -> None:
        self._marked, self._traits, self._groups, self._n_groups = marked, traits, groups, n_groups
        self.n_lanes = traits.shape[1] * n_groups
        self.lane = np.min_scalar_type(len(groups))
        n_bytes = self.n_lanes * self.lane.itemsize
        word_bytes = min(8, 1 << (n_bytes - 1).bit_length())
        self._word = np.dtype(f"u{word_bytes}")
        self.n_bytes = -(-n_bytes // word_bytes) * word_bytes
        self.firsts = [0]
        self._stored = self._zeros(0)
        self._packed: tuple[tuple[int, ...], list[tuple[Words, Words]]] | None = None

    def storing(self, subsets: Subsets, n_sizes: int) -> Steps:
        """Counts and keeps the fully marked cell of every subset with under `n_sizes` members."""
        self.firsts = [0, *accumulate(comb(subsets.width, size) for size in range(n_sizes))]
        self._stored = self._zeros(self.firsts[-1])
        for size in range(n_sizes):
            of_size = self._stored[self.firsts[size] :]
            for block in subsets.blocks(size):
                of_size[block.ranks] = yield from self.counting(block.fixed, block.free_members)

    def counting(self, fixed: tuple[int, ...], members: Indices) -> Generator[int, None, Indices]:
        """[subset, lane] for the rows marked by all of `fixed` and of `members[:, subset]`."""
        n_subsets, n_traits = members.shape[1], self._traits.shape[1]
        counts = self._zeros(n_subsets)
        stride = max(_CHUNK_WORDS // max(n_subsets * n_traits, 1), 1)
        for group, (marked, traits) in enumerate((yield from self._packing(fixed[-1:]))):
            for member in fixed[:-1]:
                traits = traits & marked[member]
            lanes = counts[:, group : self.n_lanes : self._n_groups].T
            for start in range(0, marked.shape[1], stride):
                words = slice(start, start + stride)
                rows = traits[:, words].T[:, :, None] & _common(marked[:, words], members)[:, None]
                lanes += np.bitwise_count(rows, order="C").sum(axis=0, dtype=self.lane)
                yield 15 + rows.size * (2 * n_traits + len(members)) // (1000 * n_traits)
        return counts

    def fully_marked(self, parts: Indices) -> Indices:
        """[part, subset, lane]. A part that is too large to be stored is left to the caller."""
        return self._stored.take(parts, axis=0, mode="clip")

    def cells(self, fully_marked: Indices) -> Indices:
        """Turns the counts of parts into those of cells, in place."""
        words = fully_marked.view(self._word)
        n_cells = len(words)
        for place in range(n_cells.bit_length() - 1):
            sides = words.reshape(n_cells >> (place + 1), 2, -1)
            unmarked = sides[:, 0]
            unmarked -= sides[:, 1]
        return fully_marked

    def _zeros(self, n_subsets: int) -> Indices:
        return np.zeros((n_subsets, self.n_bytes // self.lane.itemsize), self.lane)

    def _packing(self, marks: tuple[int, ...]) -> Generator[int, None, list[tuple[Words, Words]]]:
        """By group, the bitsets of candidates and of traits among the rows with these marks."""
        if self._packed is None or self._packed[0] != marks:
            rows = np.flatnonzero(self._marked[:, marks].all(axis=1))
            ends = self._groups[rows].searchsorted(np.arange(self._n_groups + 1)).tolist()
            packed = []
            for start, end in pairwise(ends):
                marked = self._marked.take(rows[start:end], axis=0, mode="clip")
                traits = self._traits.take(rows[start:end], axis=0, mode="clip")
                packed.append((bitsets.pack(marked.T), bitsets.pack(traits.T)))
                yield 20 + (marked.size + traits.size) // 500
            self._packed = marks, packed
        return self._packed[1]


def _common(marked: Words, members: Indices) -> Words:
    """[word, subset]: the rows that all of a subset's members mark."""
    if not len(members):
        return np.full((marked.shape[1], members.shape[1]), ~np.uint64(0))
    common = marked.take(members[0], axis=0, mode="clip")
    for member in members[1:]:
        common &= marked.take(member, axis=0, mode="clip")
    return np.ascontiguousarray(common.T)
