"""The two greedy MDL learners that the thesis compares with. Both grow too far, then prune."""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from shortleaf.errors import InputError
from shortleaf.model.learner import Steps
from shortleaf.search.problem import Problem, Shape
from shortleaf.search.record import Record
from shortleaf.search.thesis.contexts import Context, Contexts, Splits
from shortleaf.search.thesis.lookahead import best_split
from shortleaf.search.thesis.recursion import stepped

MOST_LOOKAHEAD = 7

# More rows grow more nodes, and each node prices every cut. So large tables offer fewer.
_ROWS_TIMES_CUTS = 20_000_000
_FEWEST_CUTS = 15


def quinlan_rivest(problem: Problem, record: Record) -> Steps:
    """Takes the cheapest split even at a loss. Only a split with leaves below it can be undone."""
    return stepped(_grow(problem, record, lookahead=0, prunes_subtrees=False))


def wallace_patrick(problem: Problem, record: Record, lookahead: int) -> Steps:
    """Takes the split that does best with `lookahead` further levels. Any subtree can be undone."""
    if not 0 <= lookahead <= MOST_LOOKAHEAD:
        raise InputError(f"The lookahead must be from 0 to {MOST_LOOKAHEAD}, not {lookahead}.")
    return stepped(_grow(problem, record, lookahead, prunes_subtrees=True))


class _Node(NamedTuple):
    leaf: int
    question: int | None = None
    price: int = 0


def _grow(
    problem: Problem, record: Record, lookahead: int, prunes_subtrees: bool
) -> Generator[int, None, None]:
    cells = problem.n_rows * max(len(problem.columns), 1)
    most_cuts = max(_FEWEST_CUTS, _ROWS_TIMES_CUTS // cells)
    contexts = Contexts(problem, most_cuts, asks_constants=False)
    waiting = deque([contexts.root()])
    record.bound(waiting[0].low)
    grown: list[_Node] = []  # breadth first
    while waiting:
        context = waiting.popleft()
        node = _Node(context.leaf)
        if context.split_bound < context.leaf:
            splits = yield from contexts.splits(context)
            if len(splits.question):
                split = yield from _choose(problem, context, splits, lookahead)
                node = _Node(context.leaf, int(splits.question[split]), int(splits.price[split]))
                waiting.extend(contexts.children(context, splits, split))
                yield context.work_of_dividing
        grown.append(node)
        if len(grown).bit_count() == 1:  # often enough to watch, and seldom enough to be free
            record.offer(*_pruned(grown + [_Node(c.leaf) for c in waiting], prunes_subtrees))
    record.replace(*_pruned(grown, prunes_subtrees))


def _choose(
    problem: Problem, context: Context, splits: Splits, lookahead: int
) -> Generator[int, None, int]:
    if context.depth_left is not None:
        lookahead = min(lookahead, context.depth_left - 1)
    if lookahead == 0:
        return int(splits.as_leaves.argmin())
    return (yield from best_split(problem, context, splits, lookahead + 1))


def _pruned(nodes: list[_Node], prunes_subtrees: bool) -> tuple[Shape, int]:
    below: deque[tuple[Shape, int]] = deque()
    for node in reversed(nodes):
        best: tuple[Shape, int] = None, node.leaf
        if node.question is not None:
            (yes, yes_cost), (no, no_cost) = below.popleft(), below.popleft()
            cost = node.price + no_cost + yes_cost
            if cost < node.leaf or (not prunes_subtrees and (no or yes)):
                best = (node.question, no, yes), cost
        below.append(best)
    return below[0]
