"""Numbers the subsets of the candidates, and deals them into blocks of bounded size.

Subsets of one size are ranked in colexicographic order: {a < b < c} has rank
C(a, 1) + C(b, 2) + C(c, 3). So those that share their largest members have consecutive ranks,
and a table made for the subsets of the first m candidates serves any smaller m by slicing.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import repeat
from math import comb

import numpy as np

from shortleaf.arrays import Indices


def rank(members: Sequence[int], n_smaller: int = 0) -> int:
    """Of a sorted subset, or of the first that adds `n_smaller` smaller members to it."""
    return sum(map(comb, members, range(n_smaller + 1, n_smaller + 1 + len(members))))


def binomials(width: int, size: int) -> Indices:
    """C(m, size) for each m under `width`."""
    return np.fromiter(map(comb, range(width), repeat(size)), np.intp, width)


class Listing:
    """Every subset of one size among the first `width` candidates, as `members[place, subset]`.

    `without[place, subset]` is the rank that it has without that member.
    """

    def __init__(self, size: int, width: int) -> None:
        self.size, self.width = size, width
        self.members = np.empty((size, comb(width, size)), np.intp)
        self.without = np.empty_like(self.members)
        if size:
            smaller, lengths = listing(size - 1, width - 1), binomials(width, size - 1)
            self.members[-1] = np.arange(width).repeat(lengths)
            self.without[-1] = rest = np.arange(comb(width, size)) - binomials(width, size).repeat(
                lengths
            )
            self.members[:-1] = smaller.members.take(rest, axis=1, mode="clip")
            self.without[:-1] = smaller.without.take(rest, axis=1, mode="clip") + lengths.repeat(
                lengths
            )

    @cached_property
    def extensions(self) -> Indices:
        """[candidate, smaller subset]: 1 + size × the rank of their union + the candidate's place.

        It is 0 where the smaller subset already holds the candidate.
        """
        table = np.zeros((self.width, comb(self.width, self.size - 1)), np.intp)
        table[self.members, self.without] = (
            1 + np.arange(self.members.size).reshape(-1, self.size).T
        )
        return table


listing = lru_cache(maxsize=32)(Listing)


class Block:
    """The subsets made of the `fixed` members and of any `free.size` candidates under `below`."""

    def __init__(self, fixed: tuple[int, ...], free: Listing, below: int) -> None:
        self.fixed, self.free, self.below = fixed, free, below
        self.size = free.size + len(fixed)
        self.n_subsets = comb(below, free.size)
        start = rank(fixed, free.size)
        self.ranks = slice(start, start + self.n_subsets)

    @property
    def free_members(self) -> Indices:
        """[place, subset]"""
        return self.free.members[:, : self.n_subsets]

    def without_fixed(self, place: int) -> "Block":
        """The same subsets in the same order, less one fixed member."""
        index = place - self.free.size
        return Block(self.fixed[:index] + self.fixed[index + 1 :], self.free, self.below)

    def without_free(self) -> "Block":
        """The block in which `free.without` counts."""
        return Block(self.fixed, listing(self.free.size - 1, self.free.width), self.below)


def blocks(width: int, size: int, most: int, loose: int) -> Iterator[Block]:
    """All subsets of a size, at most `most` to a block.

    Only the first `loose` candidates may be largest members without being fixed.
    """
    widths = [_widest(n_free, width, most) for n_free in range(size + 1)]
    widths[size] = min(widths[size], max(loose, size))

    def under(fixed: tuple[int, ...], below: int) -> Iterator[Block]:
        n_free = size - len(fixed)
        fitting = min(below, widths[n_free]) if n_free else below
        yield Block(fixed, listing(n_free, widths[n_free]), fitting)
        for largest in range(fitting, below):
            yield from under((largest, *fixed), largest)

    return under((), width)


def _widest(size: int, width: int, most: int) -> int:
    """How many of the first `width` candidates have at most `most` subsets of a size."""
    return bisect(range(width + 1), most, key=lambda m: comb(m, size)) - 1
