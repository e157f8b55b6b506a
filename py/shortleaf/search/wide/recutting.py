"""Moves each cut of a finished tree to where it best serves the subtrees below it.

Greedy growth places a cut before it knows what will follow, and no departure from its path can
shift that cut a little while keeping the rest.
"""

from collections import deque
from collections.abc import Generator

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.leaves import ErrorCount
from shortleaf.codes.questions import Cuts
from shortleaf.codes.ticks import TICKS, to_ticks
from shortleaf.search.problem import Problem, Shape, subtrees
from shortleaf.search.wide.asking import Asker
from shortleaf.search.wide.graph import NONE

_COARSE = 1 << 20  # rows' costs are whole multiples of this many ticks, so their sums are exact


def recut(problem: Problem, asker: Asker, shape: Shape) -> Generator[int, None, Shape]:
    """The same tree with each cut moved if that makes it cheaper, from the root down."""
    nodes = subtrees(shape)
    questions = np.array([node[0] if node else NONE for node in nodes], np.intp)
    first_child = 2 * np.cumsum(questions != NONE) - 1

    def leaves_below(node: int, rows: Indices) -> Generator[int, None, Indices]:
        at, moving = np.full(len(rows), node, np.intp), np.arange(len(rows))
        while len(moving := moving[questions[at[moving]] != NONE]):
            here = at[moving]
            at[moving] = first_child[here] + asker.answers(questions[here], rows[moving])
            yield 30 + len(moving) // 16
        return at

    only_child: dict[int, int] = {}
    waiting = deque([(0, np.arange(problem.n_rows))])
    while waiting:
        node, rows = waiting.popleft()
        question, child = int(questions[node]), int(first_child[node])
        if question == NONE or not len(rows):
            continue
        offered = problem.columns[problem.column[question]]
        if isinstance(offered, Cuts) and len(offered.bits) > 1:
            no, yes = (
                (yield from leaves_below(child, rows)),
                (yield from leaves_below(child + 1, rows)),
            )
            question = questions[node] = _better_cut(problem, offered, question, rows, no, yes)
            yield 150 + len(rows) // 10 + len(offered.bits) // 30
        answers = problem.answers(question, rows)
        if not problem.spends[question] and (answers.all() or not answers.any()):
            only_child[node] = child + int(answers[0])  # a cut above has made this one idle
        waiting.extend([(child, rows[~answers]), (child + 1, rows[answers])])

    for node in np.flatnonzero(questions != NONE)[::-1].tolist():
        no_side, yes_side = nodes[first_child[node]], nodes[first_child[node] + 1]
        split = int(questions[node]), no_side, yes_side
        nodes[node] = nodes[only_child[node]] if node in only_child else split
    return nodes[0]


def _better_cut(
    problem: Problem, cuts: Cuts, question: int, rows: Indices, no: Indices, yes: Indices
) -> int:
    """Row i would end in leaf `no[i]` or `yes[i]`. The proposal takes their odds as fixed."""
    labels = problem.labels[rows]
    number = np.cumsum(np.bincount(np.append(no, yes)) > 0) - 1  # only the leaves reached
    no, yes, n_slots = number[no], number[yes], (int(number[-1]) + 1) * problem.n_classes

    def leaf_counts(asked: int) -> Indices:
        leaves = np.where(problem.answers(asked, rows), yes, no)
        counts = np.bincount(leaves * problem.n_classes + labels, minlength=n_slots)
        return counts.reshape(-1, problem.n_classes).T

    def cost(asked: int) -> int:
        return int(problem.leaf_code.cost(leaf_counts(asked)).sum() + problem.price[asked])

    row_cost = _row_cost(problem, leaf_counts(question)) // _COARSE
    extra = np.bincount(
        cuts.bins[rows], row_cost[labels, yes] - row_cost[labels, no], cuts.n_known + 1
    )
    from_bin = np.cumsum(extra[::-1])[::-1]
    totals = (from_bin[cuts.position] - extra[-1] * ~cuts.missing_yes).astype(np.int64) * _COARSE
    first = int(problem.first[problem.column[question]])
    proposed = first + int(np.argmin(totals + problem.price[first : first + len(totals)]))
    return proposed if proposed != question and cost(proposed) < cost(question) else question


def _row_cost(problem: Problem, counts: Indices) -> Longs:
    """By [class, leaf]: roughly what one more row would cost there."""
    if isinstance(problem.leaf_code, ErrorCount):
        return np.asarray(counts < counts.max(axis=0), np.int64) * TICKS
    return to_ticks(-np.log2((counts + 0.5) / (counts + 0.5).sum(axis=0)))
