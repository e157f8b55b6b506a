"""Two ways to be rid of many cuts at once. Both rest on one fact: fewer rows never cost more.

That holds because a tree for some rows serves any subset of them, and no leaf's cost falls when
a row is added.
"""

from typing import Any

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints
from shortleaf.search.bounded.splits import Splits


def dominated(splits: Splits, chain: Ints) -> Bools:
    """Cuts that a neighbour matches at no higher price.

    Moving a cut enlarges one side and shrinks the other. If the larger side is known to cost no
    more than the smaller did, the move loses nothing. Of two equal cuts, the later one stays.
    """
    linked = _linked(splits, chain)
    lower, upper, price = splits.lower, splits.upper, splits.price
    alike = splits.size[0, 1:] == splits.size[0, :-1]
    later = linked & (price[1:] <= price[:-1]) & (alike | (upper[0, 1:] <= lower[0, :-1]))
    earlier = linked & (price[:-1] <= price[1:]) & (alike | (upper[1, :-1] <= lower[1, 1:]))
    beaten = np.append(later, False)
    beaten[1:] |= earlier & ~later
    return beaten


class Stretches:
    """Neighbouring cuts, with a *core* that stands for them: the rows that all keep on each side.

    The core's sides are subsets of each cut's, and it has their lowest price, so whatever bounds
    the core bounds them all. A node's rows are shared among `pieces` stretches per chain.
    """

    def __init__(self, splits: Splits, chain: Ints, pieces: int) -> None:
        piece = splits.size[0] * pieces // (splits.size[0] + splits.size[1] + 1)
        joined = _linked(splits, chain) & (piece[1:] == piece[:-1])
        first = np.flatnonzero(np.append(True, ~joined))
        lengths = np.diff(first, append=len(splits))
        several = lengths > 1
        price = np.minimum.reduceat(splits.price, first)[several]
        self._members = np.flatnonzero(np.repeat(several, lengths))
        self._splits, self._lengths, first = splits, lengths[several], first[several]
        ends: Indices = np.stack([first, first + self._lengths - 1 + len(splits)])
        by_side: tuple[Any, ...] = (
            splits.side,
            splits.floor,
            splits.doubt,
            splits.lower,
            splits.upper,
            splits.size,
        )
        self.cores = Splits(splits.node[first], price, *(array.take(ends) for array in by_side))

    def pass_on_bounds(self) -> None:
        for lower, of_cores in zip(self._splits.lower, self.cores.lower, strict=True):
            raised = np.repeat(of_cores, self._lengths)
            lower[self._members] = np.maximum(lower[self._members], raised)


def _linked(splits: Splits, chain: Ints) -> Bools:
    """Whether each split and the next are of one node and one chain."""
    node, of_split = splits.node, chain.take(splits.question, mode="clip")
    linked: Bools = (node[1:] == node[:-1]) & (of_split[1:] == of_split[:-1])
    return linked
