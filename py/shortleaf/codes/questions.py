"""The yes-or-no questions that one column offers, and the price of naming each.

A column's rows fall into *bins*: its values in order or its categories, then one for missing
values. The prices of a column's questions form a prefix code that needs no labels to decode.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices, Ints
from shortleaf.codes.ranks import ranks_of

_MOST_BINS_FOR_ALL_SETS = 6
_MOST_CLASSES_FOR_SETS = 6
_SETS_PER_CLASS = 12
_COARSE_LEVELS = 4
_BITS_PER_LEVEL = 1.5


@dataclass(frozen=True, eq=False)
class Cuts:
    """Question i: is the row's bin at least `position[i]`? Missing rows say `missing_yes[i]`.

    Missing rows are in bin `n_known`, so `position == n_known` asks whether the value is missing.
    Positions rise among the questions with `missing_yes`, which come first, and again among the
    others, which exist only if values are missing.
    """

    bins: Ints
    n_known: int
    position: Ints
    missing_yes: Bools
    bits: Floats
    thinned: bool
    distinct: Floats  # the known values, in order
    has_missing: bool

    def neighbours(self, question: int) -> tuple[float, float]:
        """The values on either side of a cut."""
        rank = -(-int(self.position[question]) * len(self.distinct) // self.n_known)
        return float(self.distinct[rank - 1]), float(self.distinct[rank])

    def answers(self, question: int, bins: Ints) -> Bools:
        yes: Bools = bins >= self.position[question]
        return yes if self.missing_yes[question] else yes & (bins != self.n_known)


@dataclass(frozen=True, eq=False)
class Sets:
    """Question i: is the row's bin among `members[i]`? Bin b holds category `categories[b]`.

    Missing rows are in bin `len(categories)`.
    """

    bins: Ints
    categories: Ints
    members: list[tuple[int, ...]]
    bits: Floats
    thinned: bool
    has_missing: bool

    def answers(self, question: int, bins: Ints) -> Bools:
        inside = np.zeros(len(self.categories) + 1, np.bool_)
        inside[list(self.members[question])] = True
        yes: Bools = inside[bins]
        return yes


def cuts_of(values: Floats, most_cuts: int) -> Cuts:
    """Every cut between two values or, if there are too many, cuts at evenly spaced ranks."""
    distinct, bins, has_missing = ranks_of(values)
    n_known = min(len(distinct), most_cuts + 1)
    thinned = n_known < len(distinct)
    if thinned:
        bins = (bins.astype(np.int64) * n_known // len(distinct)).astype(np.int32)
    position = np.arange(1, max(n_known, 1), dtype=np.int32)
    bits = _cut_bits(len(position))
    missing_yes = np.ones(len(position), np.bool_)
    if has_missing and n_known:
        presence = math.log2(len(position).bit_length() + 1) if len(position) else 0.0
        bits = bits + 1 - math.log2(1 - 2**-presence) if len(position) else bits
        bits = np.concatenate([bits, [presence], bits])
        position = np.concatenate([position, np.array([n_known], np.int32), position])
        missing_yes = np.arange(len(position)) < n_known
    return Cuts(bins, n_known, position, missing_yes, bits, thinned, distinct, has_missing)


def sets_of(values: Floats, labels: Ints) -> Sets:
    """Every way to part a few categories in two; of many, each one alone and some larger sets."""
    categories, bins, has_missing = ranks_of(values)
    n_bins = len(categories) + has_missing
    all_sets = n_bins <= _MOST_BINS_FOR_ALL_SETS
    sizes = range(1, n_bins // 2 + 1) if all_sets else range(1, 2)
    chosen = [members for size in sizes for members in combinations(range(n_bins), size)]
    chosen += [] if all_sets else _promising_sets(bins, n_bins, labels)
    # Of two halves, the code names the one without the first bin.
    members = list(dict.fromkeys(m for m in chosen if 2 * len(m) < n_bins or m[0] > 0))
    bits = np.array([_set_bits(n_bins, len(inside)) for inside in members], np.float64)
    return Sets(bins, categories.astype(np.int32), members, bits, not all_sets, has_missing)


def _promising_sets(bins: Indices, n_bins: int, labels: Ints) -> list[tuple[int, ...]]:
    """The bins that each class leads and, for common classes, those where its share is highest.

    The labels only choose which sets to try. Each is still priced as one among all sets.
    """
    n_classes = int(labels.max()) + 1
    hits = np.bincount(bins.astype(np.intp) * n_classes + labels, minlength=n_bins * n_classes)
    hits = hits.reshape(n_bins, n_classes)
    sizes, class_sizes, leader = hits.sum(axis=1), hits.sum(axis=0), hits.argmax(axis=1)
    found = [leader == label for label in range(n_classes)]
    commonest = np.argsort(-class_sizes, kind="stable")[:_MOST_CLASSES_FOR_SETS]
    for label in commonest[: 1 if n_classes == 2 else None]:
        rates = (hits[:, label] + class_sizes[label] / len(labels)) / (sizes + 1)
        order = np.argsort(rates, kind="stable")
        widest_gaps = np.argsort(-np.diff(rates[order]), kind="stable")[:3] + 1
        evenly = np.linspace(1, n_bins - 1, _SETS_PER_CLASS).astype(np.intp)
        place = np.argsort(order)
        found += [place < cut for cut in np.append(evenly, widest_gaps)]
    sides = (np.flatnonzero(side) for inside in found for side in (inside, ~inside))
    return [tuple(side.tolist()) for side in sides if 0 < 2 * len(side) <= n_bins]


@lru_cache(maxsize=64)
def _cut_bits(n_cuts: int) -> Floats:
    """Fifteen evenly spaced cuts are cheapest; each halving of the spacing costs 1.5 bits more.

    So the description pays for a sharp cut only where the labels call for one.
    """
    bits = np.zeros(n_cuts)
    for level in range(n_cuts.bit_length() - 1, _COARSE_LEVELS - 1, -1):
        marks = np.arange(1, 1 << level, dtype=np.int64) * (n_cuts + 1) >> level
        finer = np.ones(n_cuts, np.bool_)
        finer[marks - 1] = False
        bits += _BITS_PER_LEVEL * finer
    levels, counts = np.unique(bits, return_counts=True)
    mass = sum(
        count * 2**-level for level, count in zip(levels.tolist(), counts.tolist(), strict=True)
    )
    return bits + math.log2(mass or 1)


def _set_bits(n_bins: int, size: int) -> float:
    """Names the size of the smaller side, favouring small ones, then its members."""
    size_bits = math.log2(size if size == n_bins // 2 else size * (size + 1))
    return size_bits + math.log2(math.comb(n_bins, size)) - (2 * size == n_bins)
