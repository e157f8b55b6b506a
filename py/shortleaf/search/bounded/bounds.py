"""What is known of a set of rows before any search. Each bound carries its argument.

The pure bound, each class in a leaf of its own, is the leaf code's `floor`. Bounds on the labels
combine by maximum, never by addition.
"""

from collections.abc import Generator
from typing import Literal

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount
from shortleaf.codes.ticks import NEVER, TICKS
from shortleaf.search.bounded.rows import SortedRows, sorting
from shortleaf.search.problem import Problem


def root_bound(problem: Problem) -> Generator[int, None, int]:
    """Ticks that every tree costs at least: it is a leaf, or a fork above the labels' floor."""
    rows = yield from sorting(problem)
    return bound_of_all(problem, equivalent_rows(problem, rows))


def bound_of_all(problem: Problem, conflicts: Longs) -> int:
    pure = int(problem.leaf_code.floor(problem.counts()[:, None])[0])
    fork = NEVER if problem.max_depth == 0 else int(least_shape(problem, 1)[0])
    return min(problem.cost(None), fork + max(pure, int(conflicts.sum())))


def least_shape(problem: Problem, n_splits: Literal[1, 2]) -> Longs:
    """The cheapest shape with at least so many splits, by attributes spent.

    It has exactly so many, since no shape code lets a subtree cost less than a leaf in its place.
    """

    def one_level_down(cost: Longs) -> Longs:
        return np.minimum(cost, np.append(cost[1:], cost[-1]))

    code = problem.shape_code
    split_and_leaf = code.split + problem.price.min(initial=NEVER) + one_level_down(code.leaf)
    shape = code.leaf
    for _ in range(n_splits):
        shape = (split_and_leaf + one_level_down(shape)).clip(max=NEVER)
    return shape


def equivalent_rows(problem: Problem, rows: SortedRows) -> Longs:
    """Ticks for each sorted row, such that any set of whole groups costs at least their sum.

    Rows with the same answers share a leaf. There, all but the group's majority are errors; and
    no code beats the entropy of a leaf's labels, which is at least the sum of its groups'
    entropies. The charge is laid on the rows outside each group's majority, which are few.
    """
    labels = problem.labels[rows.order]
    opens_run = rows.opens_group | np.append(True, labels[1:] != labels[:-1])
    runs = np.flatnonzero(opens_run)  # the rows of one class in one group
    sizes = np.diff(runs, append=len(labels))
    groups = np.flatnonzero(rows.opens_group[runs])
    if len(groups) == len(runs):
        return np.zeros(len(labels), np.int64)
    group = np.cumsum(rows.opens_group[runs], dtype=np.intp) - 1
    rank = sizes.astype(np.int64) * len(runs) + np.arange(len(runs))
    outvoted = rank < np.maximum.reduceat(rank, groups)[group]
    charge = np.full(len(runs), TICKS, np.int64)
    if not isinstance(problem.leaf_code, ErrorCount):
        entropy = sizes * np.log2(np.add.reduceat(sizes, groups)[group] / sizes)
        n_outvoted = np.maximum(np.add.reduceat(sizes * outvoted, groups), 1)
        bits = np.add.reduceat(entropy, groups) / n_outvoted
        # Rounded well down, so that no machine's last digit can show.
        charge = (bits * 1024 - 1e-3).astype(np.int64)[group] * (TICKS // 1024)
    return np.repeat(charge * outvoted, sizes)


def least_support(problem: Problem) -> int:
    """The fewest rows that each side of a split must hold to be worth its place.

    Drop the split and send a side's rows down its sibling's subtree: that saves a leaf's penalty
    and adds at most one error a row. A code's bits per row can exceed the price of a split, so
    there the argument only rules out empty sides.
    """
    if isinstance(problem.leaf_code, ErrorCount):
        return min(int(problem.shape_code.leaf[0]) // TICKS, problem.n_rows) + 1
    return 1


def own_leaves(counts: Indices, penalty: int) -> Longs:
    """Counting errors, each class has a leaf that names it, or else all its rows are wrong."""
    bound: Longs = np.minimum(counts * np.int64(TICKS), penalty).sum(axis=0)
    return bound


def similar_support(best_stump: Longs, rows_lost: Indices) -> Longs:
    """Counting errors, a side's best stump is its parent's, less at most an error a lost row."""
    bound: Longs = best_stump - rows_lost * np.int64(TICKS)
    return bound
