"""Deals rows into training and test parts, alike on every machine and in any row order.

Rows are put in an order that depends on their content alone, and then shuffled by a seeded hash,
which, unlike a library's generator, no upgrade can change.
"""

from numbers import Integral, Real
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Indices, Words
from shortleaf.data.table import Table
from shortleaf.errors import InputError

DEFAULT_FOLDS = 5
DEFAULT_FRACTION = 0.25

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


class Split(NamedTuple):
    train: Indices
    test: Indices


def holdout(table: Table, fraction: float = DEFAULT_FRACTION, seed: int = 0) -> Split:
    """Holds out about `fraction` of each class, but never a class's last training row."""
    if not (isinstance(fraction, Real) and 0 < fraction < 1):
        raise InputError(f"The part to hold out must lie between 0 and 1, not {fraction!r}.")
    order = _shuffled_by_class(table, seed)
    counts = table.class_counts().astype(np.int64)
    spare = np.maximum(counts - 1, 0)
    if not spare.any():
        raise InputError("No rows can be held out, since no class has more than one row.")
    ends = np.cumsum(counts)
    # Rounding the running total keeps many small classes from all rounding the same way.
    held = np.minimum(np.diff(np.floor(ends * fraction + 0.5), prepend=0), spare)
    if not held.any():
        held[np.argmax(counts)] = 1
    is_test = np.zeros(table.n_rows, np.bool_)
    is_test[order] = np.arange(table.n_rows) < (ends - counts + held)[table.labels[order]]
    return Split(np.flatnonzero(~is_test), np.flatnonzero(is_test))


def folds(table: Table, k: int = DEFAULT_FOLDS, seed: int = 0) -> list[Split]:
    """Each row is tested once. A table of fewer than `k` rows gets one fold for each row."""
    if not isinstance(k, Integral) or k < 2:
        raise InputError(f"Cross-validation needs at least 2 folds, not {k!r}.")
    if table.n_rows < 2:
        raise InputError("Cross-validation needs at least 2 rows.")
    k = min(k, table.n_rows)
    fold = np.zeros(table.n_rows, np.int32)
    fold[_shuffled_by_class(table, seed)] = np.arange(table.n_rows) % k
    return [Split(np.flatnonzero(fold != i), np.flatnonzero(fold == i)) for i in range(k)]


def _shuffled_by_class(table: Table, seed: int) -> Indices:
    if not isinstance(seed, Integral):
        raise InputError(f"The seed must be a whole number, not {seed!r}.")
    content = table.labels.astype(np.uint64)
    for cells in table.values:
        canonical = np.where(np.isnan(cells), np.nan, cells + 0.0)  # one NaN and one zero
        content = _scramble(content ^ canonical.view(np.uint64))
    by_content = np.argsort(content, kind="stable")
    # Equal rows are now neighbours. Keys drawn by position scatter them as chance would.
    start = _scramble(np.array([int(seed) % 2**64], np.uint64))
    keys = _scramble(start + np.arange(table.n_rows, dtype=np.uint64) * _GOLDEN)
    shuffled = by_content[np.argsort(keys)]
    return shuffled[np.argsort(table.labels[shuffled], kind="stable")]


def _scramble(words: Words) -> Words:
    """The SplitMix64 mixing function, which is one to one."""
    words = words + _GOLDEN
    words = (words ^ (words >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ (words >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return words ^ (words >> np.uint64(31))
