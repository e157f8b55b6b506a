"""Proves a tree optimal at any depth, and raises the lower bound on the way there."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from shortleaf.arrays import Indices, Longs, Words
from shortleaf.codes.ticks import TICKS
from shortleaf.model.learner import Steps
from shortleaf.search.bounded.bounds import (
    equivalent_rows,
    least_shape,
    least_support,
    root_bound,
)
from shortleaf.search.bounded.devices import Devices
from shortleaf.search.bounded.layout import laying_out
from shortleaf.search.bounded.memo import LEAF
from shortleaf.search.bounded.rows import sorting
from shortleaf.search.bounded.search import Search, StackFull
from shortleaf.search.bounded.tasks import running
from shortleaf.search.problem import Problem, Shape
from shortleaf.search.record import Record

# Past these, opening a single node would be too long a step.
_MOST_ROWS = 1 << 18
_MOST_WORDS = 1 << 22
_MOST_COUNTS = 1 << 18

_LEAST_GROWTH, _MOST_GROWTH = 2, 8
_ALL_DEVICES = Devices()
_SHALLOW = Devices(memo_bytes=50_000_000, stack_bytes=80_000_000)  # it runs beside `solve`


def applies(problem: Problem) -> bool:
    n_words = problem.n_rows // 64 + 2 * problem.n_classes
    return (
        problem.n_rows <= _MOST_ROWS
        and problem.n_questions * n_words <= _MOST_WORDS
        and problem.n_questions * problem.n_classes <= _MOST_COUNTS
    )


def solve(problem: Problem, record: Record, devices: Devices = _ALL_DEVICES) -> Steps:
    """Searches under rising caps, each of which becomes the lower bound when its pass ends.

    It ends when the record is proven, or with its best bound where the table is too large. The
    rise is steered so that a pass takes a few times the work of the one before. Then all the
    earlier passes cost less than the last, and no cap lies far above the optimum.
    """
    rows = yield from sorting(problem)
    charges = equivalent_rows(problem, rows) * devices.equivalent_rows
    record.bound(root_bound(problem, charges))
    yield 100 + problem.n_rows // 30
    if record.proven or not applies(problem):
        return
    search = yield from _preparing(problem, rows.order, charges, devices)
    one_split = int(least_shape(problem, 1)[0] - problem.shape_code.leaf[0])
    rise, work_before = one_split or TICKS, 1
    with suppress(StackFull):
        while not record.proven:
            cap = record.lower_bound + rise
            cap = record.cost if cap + rise // 2 >= record.cost else cap
            lower, work = yield from _pass(search, record, cap)
            record.bound(lower)
            if work < _LEAST_GROWTH * work_before:
                rise += rise // 2
            elif work > _MOST_GROWTH * work_before and rise > one_split:
                rise -= rise // 3
            work_before = work


def solve_within(problem: Problem, record: Record, depth: int) -> Steps:
    """Clears one depth in a single pass, unless the table is too large."""
    if not applies(problem):
        return
    problem = replace(problem, max_depth=depth)
    rows = yield from sorting(problem)
    search = yield from _preparing(problem, rows.order, equivalent_rows(problem, rows), _SHALLOW)
    with suppress(StackFull):
        yield from _pass(search, record, record.cost)
        record.clear_depth(depth)


def _preparing(
    problem: Problem, order: Indices, charges: Longs, devices: Devices
) -> Generator[int, None, Search]:
    support = least_support(problem) if devices.support else 1
    layout = yield from laying_out(problem, order, charges, support)
    search = Search(problem, layout, devices)
    yield 500 + search.expansion.costs.n_entries * problem.n_classes // 40
    return search


def _pass(search: Search, record: Record, cap: int) -> Generator[int, None, tuple[int, int]]:
    """Offers the optimum if it is below the cap. Returns a lower bound and the work done."""
    root = search.expansion.layout.root[None]
    known, work = yield from running(search.settle(root, np.array([cap], np.int64)))
    if known.lower[0] == known.upper[0] < record.cost:
        record.offer((yield from _best_tree(search, root, int(known.upper[0]))))
    return int(known.lower[0]), work


def _best_tree(search: Search, keys: Words, cost: int) -> Generator[int, None, Shape]:
    """Follows the choices from the root. Whatever the memo has lost is solved again."""
    expansion, layout = search.expansion, search.expansion.layout
    choices: list[int] = []
    paths: list[frozenset[int]] = [frozenset()]
    caps = np.array([cost], np.int64)
    while len(keys):
        known, _ = yield from running(search.settle(keys, caps + 1))
        for node, question in enumerate(known.choice.tolist()):
            if question != LEAF and question in paths[node]:
                empty = ~(keys[node] & layout.sides).any(axis=1).reshape(-1, 2).all(axis=1)
                constant = np.flatnonzero(empty & expansion.spends[:-1]).tolist()
                known.choice[node] = min(set(constant) - paths[node])
        choices += known.choice.tolist()
        parents = np.repeat(np.flatnonzero(known.choice != LEAF), 2)
        asked = known.choice[parents].astype(np.intp)
        paths = [paths[p] | {q} for p, q in zip(parents.tolist(), asked.tolist(), strict=True)]
        keys = expansion.children(keys, parents, 2 * asked + np.arange(len(asked)) % 2)
        caps = known.upper[parents]
    shapes: list[Shape] = [None] * len(choices)
    child = len(choices)
    for node, question in reversed(list(enumerate(choices))):
        if question != LEAF:
            child -= 2
            shapes[node] = (int(layout.questions[question]), shapes[child], shapes[child + 1])
    return shapes[0]
