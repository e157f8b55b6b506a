"""The nodes of one level that may still split, and the pieces of rows that they hold.

A row with an unknown value goes down several branches, so a node holds weighted pieces of rows.
Weights are multiples of one small power of two. Every sum of them is then exact, which is why the
order of the rows cannot change the tree.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Floats, Indices
from shortleaf.data.table import Table
from shortleaf.ragged import ranges, starts_of

Scalar = TypeVar("Scalar", bound=np.generic)

BLOCK = 1 << 16
"""Cells handled by one NumPy call: enough to hide its overhead, few enough to stay in the cache."""


def blocks(n_lines: int, width: int) -> Iterator[slice]:
    """The lines of a matrix, about BLOCK cells at a time."""
    lines = max(1, BLOCK // max(1, width))
    return (slice(first, first + lines) for first in range(0, n_lines, lines))


def weight_grain(n_rows: int) -> float:
    """The finest power of two whose multiples add up exactly as far as `n_rows`."""
    return 2.0 ** (n_rows.bit_length() - 53)


@dataclass(frozen=True, eq=False)
class Frontier:
    """Pieces lie node by node: `sizes[0]` of them in the first node, and so on."""

    rows: Indices
    labels: Indices
    weights: Floats
    sizes: Indices
    counts: Floats  # [node, class]

    @classmethod
    def root(cls, table: Table, weights: Floats | None = None) -> "Frontier":
        weights = np.ones(table.n_rows) if weights is None else weights
        rows = np.flatnonzero(weights > 0)
        n_classes = len(table.classes)
        # Narrow labels let a stable sort run as a radix sort.
        labels = table.labels[rows].astype(np.min_scalar_type(n_classes))
        counts = np.bincount(labels, weights[rows], n_classes).astype(np.float64)
        return cls(rows, labels, weights[rows], np.array([len(rows)], np.intp), counts[None])

    def take(self, nodes: Indices) -> "Frontier":
        sizes = self.sizes[nodes]
        pieces = ranges(self.starts[nodes], sizes)
        return Frontier(
            self.rows[pieces], self.labels[pieces], self.weights[pieces], sizes, self.counts[nodes]
        )

    @property
    def n_nodes(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> Indices:
        return starts_of(self.sizes)

    @cached_property
    def nodes(self) -> Indices:
        """Each piece's node."""
        return np.repeat(np.arange(self.n_nodes, dtype=np.intp), self.sizes)

    @cached_property
    def groups(self) -> Indices:
        """Each piece's place in a `[class, node]` matrix."""
        return self.labels.astype(np.intp) * self.n_nodes + self.nodes

    @cached_property
    def whole(self) -> bool:
        """Whether no row has been divided."""
        return bool((self.weights == 1).all())


def gather(array: NDArray[Scalar], indices: Indices) -> NDArray[Scalar]:
    """`array.flat[indices]`. Clipping in place of a bounds check is quicker in the browser."""
    return array.take(indices, mode="clip")


def flat_indices(indices: Indices, width: int) -> Indices:
    """Turns an index into each line of a matrix that is `width` wide into one for `gather`."""
    if len(indices) == 1:
        return indices
    return indices + np.arange(len(indices), dtype=np.intp)[:, None] * width
