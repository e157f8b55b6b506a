"""The only counting that looks at rows: of those that all members of a subset mark."""

from collections.abc import Callable, Generator
from typing import TypeAlias

import numpy as np

from shortleaf.arrays import Indices, Words
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.lattice.subsets import Block

Counting: TypeAlias = Generator[int, None, Indices]
LaneRows: TypeAlias = Callable[[Words, Words], Words]

STRETCH_ROWS = 4096
_STRETCH_WORDS = 1 << 17


class Popcounter:
    """Lanes are packed into `n_words` words of type `word`."""

    def __init__(self, candidates: Candidates, n_lanes: int, lane_rows: LaneRows) -> None:
        self._candidates, self._lane_rows = candidates, lane_rows
        n_bytes = n_lanes * candidates.lane.itemsize
        self.word = np.dtype(f"u{min(8, 1 << (n_bytes - 1).bit_length())}")
        self.n_words = -(-n_bytes // self.word.itemsize)

    def counting(self, block: Block) -> Counting:
        """[subset, word]. Only the rows that the fixed members mark are packed."""
        candidates = self._candidates
        words = np.zeros((block.n_subsets, self.n_words), self.word)
        rows = candidates.rows_marked_by(block.fixed)
        if len(rows) > STRETCH_ROWS:  # by class, so that each stretch leaves many lanes empty
            rows = rows[candidates.labels[rows].astype(np.uint16).argsort(kind="stable")]
            yield len(rows) // 50
        for stretch in stretches(len(rows), STRETCH_ROWS):
            marks, classes = candidates.bitsets(rows[stretch])
            lanes = self._lane_rows(marks, classes)
            yield 40 + marks.size // 8
            for subsets in stretches(block.n_subsets, _STRETCH_WORDS // marks.shape[1]):
                common = _common(marks, block.free_members[:, subsets])
                yield 30 + (common.size + 6 * common.shape[1]) * (block.free.size + 3) // 1000
                words[subsets] += yield from self._popcounting(common, lanes)
        return words

    def _popcounting(self, common: Words, lanes: Words) -> Counting:
        """Most subsets have no rows in common, and all these take their counts from slot 0."""
        occupied = np.bitwise_or.reduce(common, axis=0).nonzero()[0]
        slots = np.zeros(common.shape[1], np.intp)
        slots[occupied] = np.arange(1, 1 + len(occupied))
        padded = np.zeros(-(-len(occupied) // 8) * 8, np.intp)
        padded[: len(occupied)] = occupied
        common = common.take(padded, axis=1, mode="clip")[:, None]
        words = np.zeros((1 + len(padded), self.n_words), self.word)
        used = np.bitwise_or.reduce(lanes, axis=1).nonzero()[0]
        span = slice(used[0], used[-1] + 1)
        counts, lanes = words.view(self._candidates.lane)[1:, span].T, lanes[span].T[:, :, None]
        for subsets in stretches(len(padded), 8 * (1 + _STRETCH_WORDS // lanes.size // 8)):
            rows = np.bitwise_and(lanes, common[:, :, subsets], order="C")
            counts[:, subsets] = _sizes(rows, counts.dtype)
            yield 10 + rows.size // 450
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
