"""The thesis's depth-first search. Each of its five devices saves work; none changes the cost.

bound  Stop where even pure leaves could not pay for a split.
limit  A split has to beat the leaf and the best split so far.
order  Try first the splits that look best with leaves below them.
caps   Tell a child how much it may cost, so that it can give up early.
memo   Remember each context, since many orders of questions lead to it.
"""

from collections.abc import Collection

import numpy as np

from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import Steps
from shortleaf.model.settings import ALL_DEVICES, Device
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record
from shortleaf.search.thesis.contexts import Context, Contexts
from shortleaf.search.thesis.interval import Interval
from shortleaf.search.thesis.memo import Memo
from shortleaf.search.thesis.recursion import Call, deeper, stepped
from shortleaf.search.thesis.trace import Trace

# Open contexts hold their splits. Past this many, the search goes no deeper and proves less.
MOST_SPLITS_HELD = 2_000_000


def search(
    problem: Problem,
    record: Record,
    devices: Collection[Device] = ALL_DEVICES,
    trace: Trace | None = None,
) -> Steps:
    solver = _DepthFirst(Contexts(problem), record, devices, trace or Trace())
    root = solver.contexts.root()
    record.bound(root.low)
    answer = yield from stepped(solver.solve(root, solver.capped(record.cost)))
    record.bound(answer.lower)


class _DepthFirst:
    def __init__(
        self, contexts: Contexts, record: Record, devices: Collection[Device], trace: Trace
    ) -> None:
        self.contexts, self.record, self.devices, self.trace = contexts, record, devices, trace
        self.memo: Memo[Interval] = Memo()

    def solve(self, context: Context, cap: int, held: int = 0) -> Call[Interval]:
        """The optimum, or else proof that it is at least `cap`."""
        known = self.known(context)
        if known.settles(cap) or held > MOST_SPLITS_HELD:
            return self.answered(context, known)
        self.trace.note("open", context, known)
        splits = yield from self.contexts.splits(context)
        held += len(splits.question)
        lows = splits.low if "bound" in self.devices else splits.price.copy()
        order = np.flatnonzero(lows < self.limit(cap, known))
        if "order" in self.devices:
            order = order[np.argsort(splits.as_leaves[order], kind="stable")]

        best = known
        for split in map(int, order):
            limit, price = self.limit(cap, best), int(splits.price[split])
            if lows[split] >= limit:
                continue
            yield context.work_of_dividing
            if_no, if_yes = self.contexts.children(context, splits, split)
            no, yes = self.known(if_no), self.known(if_yes)
            if price + no.lower + yes.lower < limit:
                its_cap = self.capped(limit - price - yes.lower)
                no = yield from deeper(self.solve(if_no, its_cap, held))
            if price + no.lower + yes.lower < limit:
                its_cap = self.capped(limit - price - no.lower)
                yes = yield from deeper(self.solve(if_yes, its_cap, held))
            lows[split] = price + no.lower + yes.lower
            if (cost := price + no.upper + yes.upper) < best.upper:
                best = Interval(
                    best.lower, cost, (int(splits.question[split]), no.shape, yes.shape)
                )
                self.improved(context, best)

        answer = best._replace(lower=max(best.lower, int(lows.min(initial=best.upper))))
        if "memo" in self.devices:
            self.memo.remember(context, answer)
        return self.trace.note("close" if answer.closed else "give-up", context, answer)

    def known(self, context: Context) -> Interval:
        if "memo" in self.devices and (remembered := self.memo.recall(context)):
            return remembered
        bounded = "bound" in self.devices or context.split_bound == NEVER
        return Interval(context.low if bounded else 0, context.leaf)

    def limit(self, cap: int, best: Interval) -> int:
        return min(cap, best.upper) if "limit" in self.devices else cap

    def capped(self, cap: int) -> int:
        return cap if "caps" in self.devices else NEVER

    def answered(self, context: Context, known: Interval) -> Interval:
        if "memo" in self.devices and self.memo.recall(context):
            return self.trace.note("recall", context, known)
        return self.trace.note("leaf" if known.closed else "give-up", context, known)

    def improved(self, context: Context, best: Interval) -> None:
        self.trace.note("improve", context, best)
        if not context.path:
            self.record.offer(best.shape, best.upper)
