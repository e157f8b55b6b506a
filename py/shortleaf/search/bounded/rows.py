"""Sorts rows by their content, which brings together those that no question can part.

It is a radix sort on 16-bit digits, each packed from as many columns as fit, because NumPy sorts
those thirty times faster than wide keys in the browser, and every pass is one short step.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Indices
from shortleaf.search.problem import Problem

_DIGIT_BITS = 16


class SortedRows(NamedTuple):
    """By bins and then by label, so that the order of the table's rows leaves no trace."""

    order: Indices
    opens_group: Bools  # whether a row's bins differ from those of the row before it


def sorting(problem: Problem) -> Generator[int, None, SortedRows]:
    order = yield from stably_sorting(np.arange(problem.n_rows), problem.labels)
    keys = []
    for key in _packed_bins(problem):
        keys.append(key)
        order = yield from stably_sorting(order, key)
    opens_group = np.arange(problem.n_rows) == 0
    for key in keys:
        in_order = key[order]
        opens_group[1:] |= in_order[1:] != in_order[:-1]
        yield 10 + problem.n_rows // 150
    return SortedRows(order, opens_group)


def stably_sorting(order: Indices, key: Indices) -> Generator[int, None, Indices]:
    """Rearranges the rows in `order` by `key[row]`, and keeps their order where it ties."""
    for shift in range(0, int(key.max()).bit_length(), _DIGIT_BITS):
        digit = (key >> shift).astype(np.uint16)
        digit = digit.take(order, mode="clip")
        yield 10 + len(order) // 100
        order = order.take(np.argsort(digit, kind="stable"), mode="clip")
        yield 10 + len(order) // 60
    return order


def _packed_bins(problem: Problem) -> Iterator[Indices]:
    key, n_values = np.zeros(problem.n_rows, np.int32), 1
    for offered in reversed(problem.columns):
        n_bins = int(offered.bins.max()) + 1
        if n_values == 1:
            key = offered.bins
        elif n_values * n_bins > 1 << _DIGIT_BITS:
            yield key
            key, n_values = offered.bins, 1
        else:
            key = key + offered.bins * np.int32(n_values)
        n_values *= n_bins
    yield key
