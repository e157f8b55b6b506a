"""Numbers the subsets of the candidates, and deals them into blocks of bounded size.

Subsets of one size are ranked in colexicographic order: {a < b < c} has rank
C(a, 1) + C(b, 2) + C(c, 3). So those that share their largest members have consecutive ranks,
and a table made for the subsets of the first m candidates serves any smaller m by slicing.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import comb

import numpy as np

from shortleaf.arrays import Indices

BLOCK_CELLS = 1 << 17
"""The most cells in a block, unless one subset has more."""


def rank(members: list[int] | tuple[int, ...], n_smaller: int = 0) -> int:
    """Of a sorted subset, or of the first that adds `n_smaller` smaller members to it."""
    return sum(comb(member, n_smaller + place + 1) for place, member in enumerate(members))


class Table:
    """Every subset of one size among the first candidates, and how it relates to smaller ones."""

    def __init__(self, size: int, width: int) -> None:
        self.size, self.width = size, width
        self._binomials = np.array(
            [[comb(member, place) for member in range(width)] for place in range(size + 1)], np.intp
        )
        self.members = np.empty((size, comb(width, size)), np.intp)
        remainder = np.arange(comb(width, size), dtype=np.intp)
        for place in reversed(range(size)):
            starts = self._binomials[place + 1]
            self.members[place] = starts.searchsorted(remainder, "right") - 1
            remainder -= starts[self.members[place]]

    @cached_property
    def part_sizes(self) -> Indices:
        """By part: a part of a subset is a number with a bit set for each member that it keeps."""
        return np.bitwise_count(np.arange(1 << self.size, dtype=np.uint32)).astype(np.intp)

    @cached_property
    def part_ranks(self) -> Indices:
        """[part, subset]"""
        ranks = np.zeros((1 << self.size, self.members.shape[1]), np.intp)
        for place, members in enumerate(self.members):
            n = 1 << place
            terms = self._binomials[1 : place + 2].take(members, axis=1, mode="clip")
            np.add(ranks[:n], terms[self.part_sizes[:n]], out=ranks[n : 2 * n])
        return ranks

    @cached_property
    def extensions(self) -> Indices:
        """[candidate, smaller subset]: 1 + size × the rank of their union + the candidate's place.

        It is 0 where the smaller subset already holds the candidate.
        """
        table = np.zeros((self.width, comb(self.width, self.size - 1)), np.intp)
        firsts = 1 + self.size * np.arange(self.members.shape[1], dtype=np.intp)
        for place, members in enumerate(self.members):
            table[members, self.part_ranks[-1 - (1 << place)]] = firsts + place
        return table


@dataclass(frozen=True, eq=False)
class Block:
    """The subsets made of `fixed` and of any `free.size` smaller candidates under `below`."""

    fixed: tuple[int, ...]
    free: Table
    below: int

    @property
    def size(self) -> int:
        return len(self.fixed) + self.free.size

    def __len__(self) -> int:
        return comb(self.below, self.free.size)

    @property
    def ranks(self) -> slice:
        start = rank(self.fixed, self.free.size)
        return slice(start, start + len(self))

    @property
    def free_members(self) -> Indices:
        """[place, subset]"""
        return self.free.members[:, : len(self)]

    def parts(self, firsts: list[int]) -> Indices:
        """[part, subset]: ranks, in a numbering where size k starts at `firsts[k]`."""
        kept: list[tuple[int, ...]] = [()]
        for member in self.fixed:
            kept += [(*members, member) for members in kept]
        free_sizes = range(self.free.size + 1)
        starts = [[firsts[len(part) + n] + rank(part, n) for n in free_sizes] for part in kept]
        by_part = np.array(starts, np.intp)[:, self.free.part_sizes, None]
        return (by_part + self.free.part_ranks[:, : len(self)]).reshape(-1, len(self))


class Subsets:
    """The subsets of `width` candidates."""

    def __init__(self, width: int) -> None:
        self.width = width
        self._tables: dict[int, Table] = {}

    def blocks(self, size: int) -> Iterator[Block]:
        """All subsets of a size, in order of rank."""
        return self._blocks((), size, self.width, max(BLOCK_CELLS >> size, 1))

    def _blocks(
        self, fixed: tuple[int, ...], n_free: int, below: int, most: int
    ) -> Iterator[Block]:
        fitting = _widest(n_free, below, most)
        yield Block(fixed, self._table(n_free), fitting)
        for largest in range(fitting, below):
            yield from self._blocks((largest, *fixed), n_free - 1, largest, most)

    def _table(self, size: int) -> Table:
        if size not in self._tables:
            most = max(BLOCK_CELLS >> size, 1)
            self._tables[size] = Table(size, _widest(size, self.width, most))
        return self._tables[size]


def _widest(size: int, width: int, most: int) -> int:
    """How many of the first `width` candidates have at most `most` subsets of a size."""
    return bisect_right(range(width + 1), most, key=lambda m: comb(m, size)) - 1
