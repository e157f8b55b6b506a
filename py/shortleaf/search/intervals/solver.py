"""Proves that no tree within a small depth has fewer errors, on tables with many cuts."""

from collections.abc import Generator

import numpy as np

from shortleaf.arrays import Words
from shortleaf.codes.leaves import ErrorCount
from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import Steps
from shortleaf.search.bounded.chains import count_chains
from shortleaf.search.intervals.bisection import LEAF, Bisection, Sets
from shortleaf.search.intervals.orders import ordering
from shortleaf.search.problem import Problem, Shape
from shortleaf.search.record import Record

MOST_DEPTH = 6

_LEAST_CUTS_PER_CHAIN = 8
_MOST_CLASSES = 64
_MOST_BITS = 8_000_000  # in one mask
_MOST_PREPARATION = 200_000_000  # every chain's rows, placed in every chain's order
_WORK_BETWEEN_OFFERS = 100_000


def applies(problem: Problem) -> bool:
    """Whether the problem counts errors, has long chains of cuts, and fits in memory."""
    n_chains = count_chains(problem)
    return (
        isinstance(problem.leaf_code, ErrorCount)
        and 2 <= problem.n_classes <= _MOST_CLASSES
        and problem.n_questions >= _LEAST_CUTS_PER_CHAIN * n_chains > 0
        and n_chains * problem.n_rows <= _MOST_BITS
        and n_chains**2 * problem.n_rows <= _MOST_PREPARATION
    )


def solve(problem: Problem, record: Record, depth: int) -> Steps:
    """Offers better trees as it finds them, and ends by clearing the depth."""
    orders = yield from ordering(problem)
    bisection = Bisection(orders, penalty=int(problem.shape_code.leaf[0]))
    floor, cap = np.array([[record.lower_bound], [record.cost]], np.int64)
    root = Sets(orders.everything[None], floor, cap, np.array([LEAF], np.int32))

    def offer() -> Steps:
        if root.cost[0] < record.cost:
            record.offer((yield from _tree(bisection, root.masks, int(root.choice[0]), depth)))
        root.cost[0] = record.cost

    work = 0
    for step in bisection.rounds(root, depth):
        if isinstance(step, int):
            work += step
            yield step
        elif work > _WORK_BETWEEN_OFFERS:
            work = 0
            yield from offer()
            if depth == problem.max_depth:
                record.bound(min(record.cost, int(step.least.sum(axis=0).min())))
    yield from offer()
    record.clear_depth(depth)


def _tree(search: Bisection, mask: Words, question: int, depth: int) -> Generator[int, None, Shape]:
    """Only the top question of a tree is kept, so its sides are solved once more."""
    if question == LEAF:
        return None
    if depth == 1:
        return question, None, None
    masks = search.sides(mask, np.array([question]))
    floor, caps = np.zeros(2, np.int64), np.full(2, NEVER, np.int64)
    sides = yield from search.solving(masks, depth - 1, floor, caps)
    no = yield from _tree(search, masks[:1], int(sides.choice[0]), depth - 1)
    yes = yield from _tree(search, masks[1:], int(sides.choice[1]), depth - 1)
    return question, no, yes
