"""The only counting that looks at rows: of those that all members of a subset mark."""

from collections.abc import Generator
from typing import Protocol, TypeAlias

import numpy as np

from shortleaf.arrays import Indices, Words
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.lattice.subsets import Block

Counting: TypeAlias = Generator[int, None, Indices]

STRETCH_ROWS = 4096
_STRETCH_WORDS = 1 << 17
_WORDS_WORTH_SIFTING = 24


class Lanes(Protocol):
    """What each cell counts."""

    n_lanes: int

    def lane_rows(self, marks: Words, classes: Words) -> Words:
        """The rows that each lane counts, from `marks[candidate]` and `classes[class]`."""

    def lanes_of(self, first_class: int, last_class: int) -> slice:
        """The lanes that rows of these classes can count in."""


class Popcounter:
    """Lanes are packed into `n_words` words of type `word`."""

    def __init__(self, candidates: Candidates, lanes: Lanes) -> None:
        self._candidates, self._lanes = candidates, lanes
        n_bytes = lanes.n_lanes * candidates.lane.itemsize
        self.word = np.dtype(f"u{min(8, 1 << (n_bytes - 1).bit_length())}")
        self.n_words = -(-n_bytes // self.word.itemsize)

    def counting(self, block: Block) -> Counting:
        """[subset, word]. Only the rows that the fixed members mark are packed.

        Many rows are taken a stretch at a time, by class. Nothing is then skipped for what a
        stretch happens to hold, since the work counted must not depend on the order of the rows.
        """
        candidates = self._candidates
        words = np.zeros((block.n_subsets, self.n_words), self.word)
        rows = candidates.rows_marked_by(block.fixed)
        labels, are_few = candidates.labels[rows], len(rows) <= STRETCH_ROWS
        if not are_few:
            order = labels.astype(np.min_scalar_type(labels.max())).argsort(kind="stable")
            rows, labels = rows[order], labels[order]
            yield len(rows) // 40
        for stretch in stretches(len(rows), STRETCH_ROWS):
            marks, classes = candidates.bitsets(rows[stretch])
            used = (
                slice(self._lanes.n_lanes)
                if are_few
                else self._lanes.lanes_of(*labels[stretch][[0, -1]])
            )
            lanes = self._lanes.lane_rows(marks, classes)[used]
            yield 40 + (marks.size + classes.size) // 8
            for subsets in stretches(block.n_subsets, _STRETCH_WORDS // marks.shape[1]):
                common = _common(marks, block.free_members[:, subsets])
                yield 30 + (common.size + 6 * common.shape[1]) * (block.free.size + 3) // 1000
                sifts = are_few and lanes.size >= _WORDS_WORTH_SIFTING
                popcounting = self._popcounting_occupied if sifts else self._popcounting
                words[subsets] += yield from popcounting(common, lanes, used)
        return words

    def _popcounting_occupied(self, common: Words, lanes: Words, used: slice) -> Counting:
        """Most subsets have no rows in common. All these get the counts of one empty set."""
        occupied = np.bitwise_or.reduce(common, axis=0).nonzero()[0]
        slots = np.zeros(common.shape[1], np.intp)
        slots[occupied] = np.arange(1, 1 + len(occupied))
        chosen = np.zeros((len(common), 1 + len(occupied)), np.uint64)
        chosen[:, 1:] = common.take(occupied, axis=1, mode="clip")
        words = yield from self._popcounting(chosen, lanes, used)
        return words.take(slots, axis=0, mode="clip")

    def _popcounting(self, common: Words, lanes: Words, used: slice) -> Counting:
        """[subset, word] from `common[word, subset]`, padded to eights of subsets for `_sizes`."""
        n_subsets = common.shape[1]
        padded = np.zeros((len(common), 1, -(-n_subsets // 8) * 8), np.uint64)
        padded[:, 0, :n_subsets] = common
        words = np.zeros((padded.shape[2], self.n_words), self.word)
        counts = words.view(self._candidates.lane)[:, used].T
        for subsets in stretches(len(words), 8 * (1 + _STRETCH_WORDS // lanes.size // 8)):
            rows = np.bitwise_and(lanes.T[:, :, None], padded[:, :, subsets], order="C")
            counts[:, subsets] = _sizes(rows, counts.dtype)
            yield 10 + rows.size // 550
        return words[:n_subsets]


def _sizes(rows: Words, lane: np.dtype[np.integer]) -> Indices:
    """Popcounts summed over the first axis, many to a word: a byte holds those of three words."""
    eights = np.bitwise_count(rows).view(np.uint64)
    threes = eights[::3]
    for rest in (eights[1::3], eights[2::3])[: len(eights) - 1]:
        threes[: len(rest)] += rest
    sizes: Indices = threes.view(np.uint8)
    if len(sizes) > 1:
        sizes = sizes.astype(lane).view(np.uint64).sum(axis=0, keepdims=True).view(lane)
    return sizes.squeeze(axis=0)


def _common(marks: Words, members: Indices) -> Words:
    """[word, subset]: the rows that all of a subset's members mark."""
    if not len(members):
        return np.full((marks.shape[1], 1), ~np.uint64(0))
    common = marks.take(members[0], axis=0, mode="clip")
    for member in members[1:]:
        common &= marks.take(member, axis=0, mode="clip")
    return np.ascontiguousarray(common.T)
