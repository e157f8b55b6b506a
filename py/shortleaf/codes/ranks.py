"""Replaces a column's values by their ranks, which is all that a tree can see of them."""

from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Floats, Ints


class Ranks(NamedTuple):
    """A missing value ranks after all the `distinct` ones."""

    distinct: Floats
    of_rows: Ints
    has_missing: bool


def ranks_of(values: Floats) -> Ranks:
    values = np.ascontiguousarray(values)
    missing = np.isnan(values)
    if not np.count_nonzero(missing):
        return Ranks(*_ranks_of_known(values), has_missing=False)
    distinct, known = _ranks_of_known(values[~missing])
    ranks = np.full(len(values), len(distinct), np.int32)
    ranks[~missing] = known
    return Ranks(distinct, ranks, has_missing=True)


def _ranks_of_known(values: Floats) -> tuple[Floats, Ints]:
    """Small whole numbers are counted, since that is quicker still than sorting."""
    with np.errstate(invalid="ignore"):
        small = values.astype(np.uint16)
    if np.count_nonzero(small != values):
        return _ranks_by_sorting(values)
    tallies = np.bincount(small)
    present = tallies.nonzero()[0].astype(np.float64)
    if len(present) == len(tallies):
        return present, small.astype(np.int32)
    return present, (np.cumsum(tallies > 0, dtype=np.int32) - np.int32(1))[small]


def _ranks_by_sorting(values: Floats) -> tuple[Floats, Ints]:
    """A radix sort of the floats' bits, which in the browser is four times as fast as argsort."""
    bits = values.view(np.int64)
    rising = bits ^ ((bits >> 63) | np.int64(-(1 << 63)))
    order = np.lexsort(rising.astype("<i8", copy=False).view("<u2").reshape(-1, 4).T)
    in_order = values[order]
    fresh = np.append(True, in_order[1:] != in_order[:-1])
    ranks = np.empty(len(values), np.int32)
    ranks[order] = np.cumsum(fresh, dtype=np.int32) - np.int32(1)
    return in_order[fresh], ranks
