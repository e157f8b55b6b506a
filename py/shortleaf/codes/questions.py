"""The yes-or-no questions that one column offers, and the price of naming each.

A column's rows fall into *bins*: its values in order or its categories, then one for missing
values. The prices of a column's questions form a prefix code that needs no labels to decode.
"""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from shortleaf.arrays import Bools, Floats, Ints

_MOST_BINS_FOR_ALL_SETS = 6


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
        """The values on either side of a cut. A constant column's only cut lies above it."""
        if len(self.distinct) < 2:
            constant = float(self.distinct.sum())
            return constant, constant + max(1.0, abs(constant))
        rank = -(-int(self.position[question]) * len(self.distinct) // self.n_known)
        return float(self.distinct[rank - 1]), float(self.distinct[rank])

    def answers(self, question: int, bins: Ints) -> Bools:
        yes = bins >= self.position[question]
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
        return inside[bins]


def cuts_of(values: Floats, most_cuts: int) -> Cuts:
    """Every cut between two values or, if there are too many, cuts at evenly spaced ranks."""
    distinct, ranks = np.unique(values, return_inverse=True)
    has_missing = bool(np.isnan(distinct[-1]))
    n_known = n_values = len(distinct) - has_missing
    bins = ranks.astype(np.int32)
    if n_values > most_cuts + 1:
        n_known = most_cuts + 1
        bins = (ranks.astype(np.int64) * n_known // n_values).astype(np.int32)
    position = np.arange(1, max(n_known, 1), dtype=np.int32)
    bits = _cut_bits(len(position))
    missing_yes = np.ones(len(position), np.bool_)
    if has_missing and n_known:
        presence = math.log2(len(position).bit_length() + 1) if len(position) else 0.0
        bits = bits + 1 - math.log2(1 - 2**-presence) if len(position) else bits
        bits = np.concatenate([bits, [presence], bits])
        position = np.concatenate([position, np.array([n_known], np.int32), position])
        missing_yes = np.arange(len(position)) < n_known
    thinned = n_known < n_values
    return Cuts(bins, n_known, position, missing_yes, bits, thinned, distinct[:n_values], has_missing)


def sets_of(values: Floats) -> Sets:
    """Every way to part a few categories in two; of many, each one against the rest."""
    distinct, bins = np.unique(values, return_inverse=True)
    n_bins = len(distinct)
    all_sets = n_bins <= _MOST_BINS_FOR_ALL_SETS
    sizes = range(1, n_bins // 2 + 1) if all_sets else range(1, 2)
    members = [
        chosen
        for size in sizes
        for chosen in combinations(range(n_bins), size)
        if 2 * size < n_bins or chosen[0] > 0  # of two halves, name the one without the first bin
    ]
    bits = np.array([_set_bits(n_bins, len(chosen)) for chosen in members], np.float64)
    categories = distinct[~np.isnan(distinct)].astype(np.int32)
    return Sets(bins.astype(np.int32), categories, members, bits, not all_sets, len(categories) < n_bins)


def _cut_bits(n_cuts: int) -> Floats:
    """Names a fineness (the middle cut, the quarters, the eighths...), then a cut that fine."""
    n_levels = n_cuts.bit_length()
    bits = np.full(n_cuts, np.nan)
    for level in range(n_levels):
        odd = np.arange(1, 2 << level, 2, dtype=np.int64)
        cuts = (odd * (n_cuts + 1) >> (level + 1)) - 1
        fresh = np.unique(cuts[(cuts >= 0) & np.isnan(bits[cuts])])
        bits[fresh] = math.log2(n_levels * len(fresh))
    return bits


def _set_bits(n_bins: int, size: int) -> float:
    """Names the size of the smaller side, favouring small ones, then its members."""
    largest = n_bins // 2
    size_bits = size - (size == largest)
    return size_bits + math.log2(math.comb(n_bins, size)) - (2 * size == n_bins)
