"""The thesis's breadth-first search: look one level further each time, until the answer is certain.

Every context has an interval around its optimum. At the horizon it runs from the bound to the cost
of a leaf; above, both ends follow the same recursion. So after each horizon there is a tree that
none of that depth beats, and a certified gap.
"""

from itertools import count
from typing import NamedTuple

import numpy as np

from shortleaf.model.learner import Steps
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record
from shortleaf.search.thesis.contexts import Context, Contexts, Splits
from shortleaf.search.thesis.interval import Interval
from shortleaf.search.thesis.memo import Memo
from shortleaf.search.thesis.recursion import Call, deeper, stepped
from shortleaf.search.thesis.trace import Kind, Trace


def search(problem: Problem, record: Record, trace: Trace | None = None) -> Steps:
    solver = _BreadthFirst(Contexts(problem), record, trace or Trace())
    root = solver.contexts.root()
    record.bound(root.low)
    for horizon in count(1):
        if record.lower_bound >= record.cost:
            return
        interval = yield from stepped(solver.narrow(root, horizon, record.cost))
        record.offer(interval.shape, interval.upper)
        record.bound(interval.lower)
        record.clear_depth(horizon)


class _Visit(NamedTuple):
    interval: Interval
    levels: int  # between the context and the horizon
    cap: int


class _BreadthFirst:
    def __init__(self, contexts: Contexts, record: Record, trace: Trace) -> None:
        self.contexts, self.record, self.trace = contexts, record, trace
        self.memo: Memo[_Visit] = Memo()

    def narrow(self, context: Context, levels: int, cap: int) -> Call[Interval]:
        """The interval as seen `levels` deep, ignoring subtrees that cost `cap` or more."""
        last = self.last_visit(context)
        best = last.interval
        if best.settles(cap) or (last.levels >= levels and last.cap >= cap):
            kind: Kind = "recall" if last.levels else "leaf" if best.closed else "give-up"
            return self.trace.note(kind, context, best)
        self.trace.note("open", context, best)
        splits = yield from self.contexts.splits(context)
        lows, best = splits.low, _with_leaves_below(splits, best)

        hopeful = np.flatnonzero((lows < min(cap, best.upper)) & (levels > 1))
        for split in hopeful[np.argsort(splits.as_leaves[hopeful], kind="stable")]:
            limit, price = min(cap, best.upper), int(splits.price[split])
            if lows[split] >= limit:
                continue
            yield context.work_of_dividing
            if_no, if_yes = self.contexts.children(context, splits, split)
            # A cap subtracts the sibling's lower end: its upper end may still fall.
            yes = self.last_visit(if_yes).interval
            no = yield from deeper(self.narrow(if_no, levels - 1, limit - price - yes.lower))
            yes = yield from deeper(self.narrow(if_yes, levels - 1, limit - price - no.lower))
            lows[split] = price + no.lower + yes.lower
            if (cost := price + no.upper + yes.upper) < best.upper:
                best = Interval(
                    best.lower, cost, (int(splits.question[split]), no.shape, yes.shape)
                )
                self.trace.note("improve", context, best)
                if not context.path:
                    self.record.offer(best.shape, best.upper)

        best = best._replace(lower=max(best.lower, int(lows.min(initial=best.upper))))
        self.memo.remember(context, _Visit(best, levels, cap))
        return self.trace.note("close" if best.closed else "narrow", context, best)

    def last_visit(self, context: Context) -> _Visit:
        return self.memo.recall(context) or _Visit(Interval(context.low, context.leaf), 0, 0)


def _with_leaves_below(splits: Splits, best: Interval) -> Interval:
    """The level above the horizon needs no loop, since all of its children are leaves."""
    costs = splits.as_leaves
    if costs.min(initial=best.upper) >= best.upper:
        return best
    split = costs.argmin()
    return Interval(best.lower, int(costs[split]), (int(splits.question[split]), None, None))
