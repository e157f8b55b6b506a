"""What is known of a set of rows before any search. Each bound carries its argument.

The pure bound, each class in a leaf of its own, is the leaf code's `floor`. Bounds on the labels
combine by maximum, never by addition.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import DirichletCode, ErrorCount
from shortleaf.codes.ticks import NEVER, TICKS
from shortleaf.search.bounded.rows import SortedRows
from shortleaf.search.problem import Problem


def root_bound(problem: Problem, conflicts: Longs) -> int:
    """Ticks that every tree costs at least: it is a leaf, or a fork above the labels' floor."""
    counts = problem.counts()[:, None]
    pure = int(problem.leaf_code.floor(counts)[0])
    fork = NEVER if problem.max_depth == 0 else int(least_shape(problem, 1)[0])
    forked = fork + max(pure, int(conflicts.sum()))
    if own_leaves := OwnLeaves.of(problem):
        forked = max(forked, pure + int(own_leaves.above_pure(counts)[0]))
    return min(problem.cost(None), forked)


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
    """The fewest rows that the largest class on each side of a split must have.

    With fewer, drop the split and send the side's rows down its sibling's subtree: each leaf saved
    is a penalty, and had no more correct rows than that to lose. A code's bits per row can exceed
    the price of a split, so there the argument only rules out empty sides.
    """
    if isinstance(problem.leaf_code, ErrorCount):
        return min(int(problem.shape_code.leaf[0]) // TICKS, problem.n_rows) + 1
    return 1


@dataclass(frozen=True)
class OwnLeaves:
    """Each class is the majority of some leaf, and so pays for one, or is outvoted everywhere.

    An outvoted class pays `first` for one row and `further` for each other, on top of the pure
    bound. That is an error a row; or, under a Dirichlet code, at least the cost of joining as many
    rows again, and dividing the class among leaves only makes it pay `first` more often.
    """

    base: int
    leaf: int  # the least that one more leaf adds to a shape
    first: int
    further: int

    @staticmethod
    def of(problem: Problem) -> "OwnLeaves | None":
        """None where it does not hold, or says no more than that a fork has two leaves."""
        code, shape = problem.leaf_code, problem.shape_code
        if problem.n_classes <= 2 or shape.counts_spent or not problem.n_questions:
            return None
        if isinstance(code, ErrorCount):
            first = further = TICKS
        elif isinstance(code, DirichletCode):
            sizes = np.arange(1, problem.n_rows // 2 + 1)
            joining = (code.of_total[2 * sizes] - 2 * code.of_total[sizes]).clip(min=0)
            if code.of_largest is not None:  # and it loses its head start
                joining += code.of_largest.take(sizes, mode="clip")
            first = int(joining.min(initial=NEVER))
            further = int(((joining[1:] - first) // sizes[:-1]).min(initial=first))
        else:
            return None
        leaf = int(least_shape(problem, 1)[0] - shape.leaf[0])
        return OwnLeaves(int(shape.leaf[0]) - leaf, leaf, min(first, leaf), min(further, leaf))

    def above_pure(self, counts: Indices) -> Longs:
        enough = 1 + self.leaf // max(self.further, 1)  # keeps the product within an int64
        outvoted = np.minimum(counts, min(enough, 1 << 30)) * np.int64(self.further)
        outvoted += np.where(counts > 0, np.int64(self.first - self.further), np.int64(0))
        bound: Longs = np.minimum(outvoted, self.leaf).sum(axis=0) + self.base
        return bound


def similar_support(best_stump: Longs, rows_lost: Indices) -> Longs:
    """Counting errors, a side's best stump is its parent's, less at most an error a lost row."""
    bound: Longs = best_stump - rows_lost * np.int64(TICKS)
    return bound
