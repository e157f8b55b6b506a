"""Scores a context's splits by the best subtree of a few levels that starts with each.

A set of d questions parts the rows into 2^d cells, in whatever order they are asked. So the
deepest cells are counted once, and the best costs pass upwards from sets to their subsets.
"""

import math
from collections.abc import Generator
from functools import lru_cache
from itertools import combinations

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.ticks import NEVER
from shortleaf.search.problem import Problem
from shortleaf.search.thesis.contexts import Context, Splits

# Sets of questions that a context may try; fewer in a large table, to bound the whole fit.
_MOST_SETS = 2500
_FEWEST_SETS = 20
_ROWS_TIMES_SETS = 8_000_000
_CELLS_AT_ONCE = 1 << 19


def best_split(
    problem: Problem, context: Context, splits: Splits, levels: int
) -> Generator[int, None, int]:
    """The split that starts the cheapest subtree of at most `levels` levels."""
    chosen = _shortlist(problem, context, splits, levels)
    questions, levels = splits.question[chosen], min(levels, len(chosen))
    counts = yield from _deepest_counts(problem, context, questions, levels)
    shape_code, spends, price = problem.shape_code, problem.spends, problem.price

    def spent(sets: Indices) -> Indices:
        return np.asarray(len(context.used) + spends[questions[sets]].sum(axis=1), np.intp)

    cheapest = np.full(counts.shape[1:], NEVER, np.int64)  # [set, cell], starting with a split
    for size in range(levels, 0, -1):
        sets, subsets = _sets(len(chosen), size), _subsets(len(chosen), size)
        leaves = shape_code.leaf[spent(sets), None] + problem.leaf_code.cost(counts)
        best = np.minimum(cheapest, leaves)
        if size == 1:
            break
        split = shape_code.split[spent(_sets(len(chosen), size - 1))]
        above = np.empty((len(counts), len(split), 1 << (size - 1)), np.intp)
        cheapest = np.full(above.shape[1:], NEVER, np.int64)
        for last in range(size):
            subset = subsets[:, last]
            above[:, subset] = _sum_over_answers(counts, last)
            asking = split[subset] + price[questions[sets[:, last]]]
            np.minimum.at(cheapest, subset, asking[:, None] + _sum_over_answers(best, last))
        yield 60 * size + counts.size * size // 50
        counts = above
    return int(chosen[np.argmin(splits.price[chosen] + best.sum(axis=1))])


def _shortlist(problem: Problem, context: Context, splits: Splits, levels: int) -> Indices:
    """All splits if they are few. Otherwise each column's best, then its second best, and so on."""
    affordable = min(_MOST_SETS, max(_FEWEST_SETS, _ROWS_TIMES_SETS // problem.n_rows))
    rows = len(context.rows) + 25
    affordable = affordable * rows // (rows + (problem.n_classes << levels))
    size = levels
    while size < len(splits.question) and math.comb(size + 1, levels) <= affordable:
        size += 1
    by_cost = np.argsort(splits.as_leaves, kind="stable")
    columns = problem.column[splits.question[by_cost]]
    by_column = np.argsort(columns, kind="stable")
    rank = np.empty_like(by_column)
    rank[by_column] = np.arange(len(rank)) - np.searchsorted(columns[by_column], columns[by_column])
    return np.sort(by_cost[np.argsort(rank, kind="stable")[:size]])


def _deepest_counts(
    problem: Problem, context: Context, questions: Indices, levels: int
) -> Generator[int, None, Indices]:
    """Rows by [class, set, cell]. A cell's highest bit answers its set's first question."""
    sets, n_classes = _sets(len(questions), levels), problem.n_classes
    counts = np.zeros((len(sets), n_classes, 1 << levels), np.intp)
    offsets = np.arange(len(sets), dtype=np.intp)[:, None] * (n_classes << levels)
    stride = _CELLS_AT_ONCE // len(sets) + 1
    for start in range(0, len(context.rows), stride):
        rows = context.rows[start : start + stride]
        answers = np.array([problem.answers(question, rows) for question in questions], np.uint8)
        cells = np.zeros((len(sets), len(rows)), np.uint8)
        for position in sets.T:
            cells += cells
            cells += answers[position]
        keys = offsets + (problem.labels[rows] << levels)
        keys += cells
        counts += np.bincount(keys.ravel(), minlength=counts.size).reshape(counts.shape)
        yield 10 * len(questions) + keys.size // 150
    return counts.transpose(1, 0, 2)


def _sum_over_answers(by_cell: Indices | Longs, position: int) -> Longs:
    """Joins the cells that differ only in the answer to the question at `position` in the set."""
    paired = by_cell.reshape(*by_cell.shape[:-1], 1 << position, 2, -1)
    joined: Longs = paired[..., 0, :] + paired[..., 1, :]
    return joined.reshape(*by_cell.shape[:-1], -1)


@lru_cache(maxsize=256)
def _sets(n_questions: int, size: int) -> Indices:
    return np.array(list(combinations(range(n_questions), size)), np.intp)


@lru_cache(maxsize=256)
def _subsets(n_questions: int, size: int) -> Indices:
    """By [set, position]: which smaller set remains without the question at that position."""
    index = {subset: i for i, subset in enumerate(combinations(range(n_questions), size - 1))}
    sets = combinations(range(n_questions), size)
    return np.array([[index[s[:i] + s[i + 1 :]] for i in range(size)] for s in sets], np.intp)
