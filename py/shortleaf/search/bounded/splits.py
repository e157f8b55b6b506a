"""The nodes of one batch, and those of their splits that may still win."""

from dataclasses import dataclass, fields

import numpy as np

from shortleaf.arrays import Indices, Longs, Words
from shortleaf.codes.ticks import NEVER
from shortleaf.search.bounded.memo import Known


@dataclass(frozen=True, eq=False)
class Splits:
    """In order of node and question. The arrays after `price` are by [side, split]."""

    node: Indices
    price: Longs
    side: Indices  # in the layout
    floor: Longs  # a leaf's shape, and the least that the labels can cost
    doubt: Longs  # how much more the side costs as a leaf
    lower: Longs
    upper: Longs
    size: Indices  # empty unless the layout has chains

    def __len__(self) -> int:
        return len(self.node)

    @property
    def question(self) -> Indices:
        question: Indices = self.side[0] >> 1
        return question

    def take(self, chosen: Indices) -> "Splits":
        arrays = (getattr(self, field.name) for field in fields(self))
        return Splits(*(array.take(chosen, axis=-1, mode="clip") for array in arrays))

    @staticmethod
    def join(parts: list["Splits"]) -> "Splits":
        if len(parts) == 1:
            return parts[0]
        names = [field.name for field in fields(Splits)]
        return Splits(*(np.concatenate([getattr(p, name) for p in parts], -1) for name in names))


@dataclass(frozen=True, eq=False)
class Nodes:
    """Each is searched until its cost is exact, or known to reach its cap."""

    keys: Words
    caps: Longs
    known: Known
    refuted: Longs  # the least bound among the splits discarded so far

    def limits(self, splits: Splits) -> Longs:
        """What each split must cost less than, to matter."""
        return np.minimum(self.caps, self.known.upper).take(splits.node, mode="clip")

    def offer(self, chosen: slice, choice: Indices, cost: Longs) -> Longs:
        """Keeps each node's tree if it is cheaper, and returns the nodes' limits."""
        known = self.known.take(chosen)
        known.choice[:] = np.where(cost < known.upper, choice, known.choice)
        np.minimum(known.upper, cost, out=known.upper)
        return np.minimum(self.caps[chosen], known.upper)

    def adopt(self, splits: Splits) -> None:
        """Takes the best tree that the splits have found. Ties go to the first question."""
        known = self.known
        upper = splits.price + splits.upper[0] + splits.upper[1]
        better = np.flatnonzero(upper < known.upper.take(splits.node, mode="clip"))
        if len(better):
            node, upper = splits.node[better], upper[better]
            np.minimum.at(known.upper, node, upper)
            known.choice[node] = NEVER
            best = upper == known.upper[node]
            np.minimum.at(known.choice, node[best], splits.question[better[best]].astype(np.int64))

    def discard(self, splits: Splits) -> None:
        lower = splits.price + splits.lower[0] + splits.lower[1]
        np.minimum.at(self.refuted, splits.node, lower)

    def sift(self, splits: Splits) -> Splits:
        """Discards the splits whose bounds have reached their limits, and returns the others."""
        lower = splits.price + splits.lower[0] + splits.lower[1]
        still_open = lower < self.limits(splits)
        np.minimum.at(self.refuted, splits.node, np.where(still_open, np.int64(NEVER), lower))
        return splits.take(np.flatnonzero(still_open))
