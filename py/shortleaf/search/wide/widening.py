"""Grows a greedy tree, then sweeps the graph again and again with a rising allowance.

At a node, following the best known split is free, and following a lesser one uses up allowance,
so each sweep tries more and larger departures from the best tree and finishes each greedily.
"""

from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.codes.leaves import ErrorCount
from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import STEP, Steps
from shortleaf.search.batch import Batch, portions
from shortleaf.search.problem import Problem, Shape
from shortleaf.search.wide.graph import NONE, ROOT, Graph, with_room
from shortleaf.search.wide.shortlist import Shortlister

_SHORTLIST = 12
_DEPARTURE = 1.0
_RANK = 0.5
_PATIENCE = 1
_STRIKE = 0.5
_CLOSE = True
_MOST_COUNTS = 4_000_000
_MOST_NODES = 300_000
_PORTION = STEP // 3


@dataclass(frozen=True)
class _Visit:
    """Nodes on the way down. `strikes` counts the splits in a row above that did not pay."""

    nodes: Indices
    batch: Batch
    allowance: Floats
    strikes: Indices

    def take(self, chosen: Indices) -> "_Visit":
        if len(chosen) == len(self.nodes) and (chosen == np.arange(len(chosen))).all():
            return self
        batch = self.batch.take(chosen)
        return _Visit(self.nodes[chosen], batch, self.allowance[chosen], self.strikes[chosen])


class Widening:
    def __init__(self, problem: Problem) -> None:
        self.graph = Graph(problem)
        self.shortlister = Shortlister(problem, self.graph.asker, _SHORTLIST)
        self._allowance = 0.0
        self._seen = np.zeros(0)  # the most allowance that a node has had; -1 before its shortlist
        self._questions = np.zeros((0, _SHORTLIST), np.intp)
        self._splits = np.zeros((0, _SHORTLIST), np.intp)
        self._pays = np.zeros((0, _SHORTLIST), np.bool_)
        self._make_room()
        self._rank_cost = np.array([0, *(_DEPARTURE + _RANK * np.log2(np.arange(1, _SHORTLIST)))])
        self._rank_cost = np.round(self._rank_cost * 8) / 8

    @property
    def full(self) -> bool:
        graph = self.graph
        return graph.n_nodes > min(_MOST_NODES, _MOST_COUNTS // graph.problem.n_classes)

    @property
    def exhausted(self) -> bool:
        untried = (self._questions != NONE) & (self._splits == NONE)
        return self.full or not untried.any()

    def recode(self, problem: Problem) -> None:
        self.graph.recode(problem)
        self.shortlister.problem = problem

    def sweep(self) -> Steps:
        """One pass from the root. The first is the greedy tree."""
        start = np.array([self._allowance]), np.zeros(1, np.intp)
        stack = [_Visit(np.array([ROOT], np.intp), self.graph.everything(), *start)]
        self._allowance = max(self._allowance + 0.5, _DEPARTURE)
        while stack and not self.full:
            visit = stack.pop()
            visit = visit.take(self._worth_a_visit(visit))
            yield from self._make_shortlists(visit)
            self._seen[visit.nodes] = visit.allowance
            owners, slots, allowance, strikes = self._departures(visit)
            nodes = visit.nodes[owners]
            work = visit.batch.sizes[owners] // 9 + 6
            unopened = self._splits[nodes, slots] == NONE
            work[unopened] += self.shortlister.sharpening_work(self._questions[nodes, slots][unopened])
            for opening in (False, True):
                pairs = np.flatnonzero(unopened == opening)
                for part in portions(work[pairs], _PORTION):
                    p = pairs[part]
                    sides = self._follow(nodes[p], slots[p], visit.batch.take(owners[p]), opening)
                    children = self.graph.children[self._splits[nodes[p], slots[p]]].T.ravel()
                    stack.append(_Visit(children, sides, np.tile(allowance[p], 2), np.tile(strikes[p], 2)))
                    yield int(work[p].sum()) + 300
            _merge_top(stack)

    def _worth_a_visit(self, visit: _Visit) -> Indices:
        """Nodes that a split could improve, each once, with more allowance than ever before."""
        graph, problem, nodes = self.graph, self.graph.problem, visit.nodes
        seen = self._seen[nodes]
        wanted: Bools = (seen < 0) | (visit.allowance >= np.maximum(seen + 0.25, _STRIKE))
        shapes = problem.shape_code
        least = shapes.split[graph.spent[nodes]] + 2 * shapes.leaf.min()
        wanted &= least + problem.leaf_code.floor(graph.counts[nodes].T) < graph.leaf_cost[nodes] if _CLOSE else (graph.counts[nodes] > 0).sum(1) > 1
        wanted &= problem.n_questions > 0
        if problem.max_depth is not None:
            wanted &= graph.depth[nodes] < problem.max_depth
        chosen = np.flatnonzero(wanted)
        chosen = chosen[np.argsort(-visit.allowance[chosen], kind="stable")]
        return np.sort(chosen[np.unique(nodes[chosen], return_index=True)[1]])

    def _make_shortlists(self, visit: _Visit) -> Steps:
        graph, shapes = self.graph, self.graph.problem.shape_code
        fresh = np.flatnonzero(self._seen[visit.nodes] < 0)
        work = self.shortlister.tally.work(visit.batch.sizes[fresh]) + 8
        for part in portions(work, _PORTION):
            nodes = visit.nodes[fresh[part]]
            batch = visit.batch.take(fresh[part])
            self._questions[nodes], scores = self.shortlister.shortlist(batch, graph.counts[nodes].T)
            spent = graph.spent[nodes]
            beaten = graph.leaf_cost[nodes] - shapes.split[spent] - 2 * shapes.leaf[spent]
            # Counting errors, no split needs to pay at once; the bound alone ends a branch.
            self._pays[nodes] = isinstance(graph.problem.leaf_code, ErrorCount) | (scores < beaten[:, None])
            yield int(work[part].sum()) + 200

    def _departures(self, visit: _Visit) -> tuple[Indices, Indices, Floats, Indices]:
        """The shortlisted splits to follow: whose, which, and what their children inherit."""
        graph, splits = self.graph, self._splits[visit.nodes]
        opened = splits != NONE
        totals = np.full(splits.shape, NEVER, np.int64)
        totals[opened] = graph.total(splits[opened], graph.split_cost, graph.best_cost)
        ranks = np.broadcast_to(np.arange(_SHORTLIST), splits.shape).copy()
        known = np.flatnonzero(opened.any(axis=1))
        ranks[known[:, None], np.argsort(totals[known], axis=1, kind="stable")] = ranks[:1].copy()
        pays = self._pays[visit.nodes] | (totals < graph.leaf_cost[visit.nodes, None])
        strikes = np.where(pays, 0, visit.strikes[:, None] + 1)
        allowance = visit.allowance[:, None] - self._rank_cost[ranks] - _STRIKE * (strikes > _PATIENCE)
        followed = (self._questions[visit.nodes] != NONE) & (allowance >= _STRIKE * opened)
        owners, slots = np.nonzero(followed)
        return owners, slots, allowance[followed], strikes[followed]

    def _follow(self, nodes: Indices, slots: Indices, batch: Batch, opening: bool) -> Batch:
        asker, questions = self.graph.asker, self._questions[nodes, slots]
        bins = asker.bins(batch, questions)
        if opening:
            questions = self._questions[nodes, slots] = self.shortlister.sharpen(batch, questions, bins)
        sides = batch.divide(asker.answers(batch, questions, bins))
        if opening:
            self._splits[nodes, slots] = self.graph.add_splits(nodes, questions, sides)
            self._make_room()
        return sides

    def _make_room(self) -> None:
        n_nodes = self.graph.n_nodes
        self._seen = with_room(self._seen, n_nodes, -1)
        self._questions = with_room(self._questions, n_nodes, NONE)
        self._splits = with_room(self._splits, n_nodes, NONE)
        self._pays = with_room(self._pays, n_nodes)


def _merge_top(stack: list[_Visit]) -> None:
    """Joins the small visits on top, since a NumPy call costs as much as a hundred rows."""
    while len(stack) > 1 and sum(len(v.batch.rows) + 50 * len(v.nodes) for v in stack[-2:]) < 100_000:
        a, b = stack.pop(), stack.pop()
        join = np.concatenate
        batch = Batch(join([a.batch.rows, b.batch.rows]), join([a.batch.sizes, b.batch.sizes]))
        stack.append(_Visit(join([a.nodes, b.nodes]), batch, join([a.allowance, b.allowance]), join([a.strikes, b.strikes])))
