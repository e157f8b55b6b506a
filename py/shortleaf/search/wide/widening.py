"""Grows a greedy tree, then sweeps the graph again and again with a rising allowance.

At a node, following the best known split is free, and following a lesser one uses up allowance,
so each sweep tries more and larger departures from the best tree and finishes each greedily.
"""

from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Bools, Indices
from shortleaf.codes.leaves import ErrorCount
from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import STEP, Steps
from shortleaf.search.batch import Batch, portions
from shortleaf.search.problem import Problem
from shortleaf.search.wide.graph import NONE, ROOT, Graph, with_room
from shortleaf.search.wide.shortlist import Shortlister

# The allowance that a split uses up, by its rank at its node: 8, and 4 more for each doubling.
_RANK_COST = np.array([0, 8, 12, 14, 16, 17, 18, 19, 20, 21, 21, 22, 22, 23], np.int32)
_RISE = 4
# Two places on each shortlist are kept for the questions that did best just below the node.
_PROMOTED = np.array([2, 4])
_LISTED = np.delete(np.arange(len(_RANK_COST)), _PROMOTED)
# A branch grows through this many losing splits in a row for free, or XOR would never be found.
_PATIENCE = 3
_STRIKE_COST = 4
_ERRORS_PER_SPLIT = 2

_UNSEEN = -1
_MOST_NODES = 250_000
_MOST_COUNTS = 4_000_000
_PORTION = STEP // 3
_SMALL_VISIT = 100_000


@dataclass(frozen=True)
class _Visit:
    """Nodes on the way down. `strikes` counts the losing splits in a row above each."""

    nodes: Indices
    batch: Batch
    allowance: Indices
    strikes: Indices

    @property
    def size(self) -> int:
        return len(self.batch.rows) + 50 * len(self.nodes)

    def take(self, chosen: Indices) -> "_Visit":
        batch = self.batch.take(chosen)
        return _Visit(self.nodes[chosen], batch, self.allowance[chosen], self.strikes[chosen])

    def join(self, other: "_Visit") -> "_Visit":
        return _Visit(
            np.concatenate([self.nodes, other.nodes]),
            self.batch.join(other.batch),
            np.concatenate([self.allowance, other.allowance]),
            np.concatenate([self.strikes, other.strikes]),
        )


class Widening:
    """With `deep`, it also splits nodes that no best tree would split, for the mixture's sake.

    With `hasty`, the first sweep leaves out nodes with too few errors to repay the splits above.
    """

    def __init__(self, problem: Problem, deep: bool, hasty: bool = False) -> None:
        self.graph = Graph(problem)
        self.sweeps = 0
        self.deep, self._hasty = deep, hasty
        self._held_back = False  # whether this sweep has left a split for want of allowance
        self._complete = False
        self._shortlister = Shortlister(problem, self.graph.asker, len(_LISTED))
        self._seen = np.zeros(0, np.int32)  # the most allowance that a node has had
        # By node and place on its shortlist:
        self._questions = np.zeros((0, len(_RANK_COST)), np.int32)
        self._splits = np.zeros((0, len(_RANK_COST)), np.int32)
        self._pays = np.zeros((0, len(_RANK_COST)), np.bool_)
        self._make_room()

    @property
    def exhausted(self) -> bool:
        return self._full or self._complete

    @property
    def _full(self) -> bool:
        graph = self.graph
        return graph.n_nodes > min(_MOST_NODES, _MOST_COUNTS // graph.problem.n_classes)

    def sweep(self) -> Steps:
        """One pass from the root. The first gives the greedy tree."""
        allowance = np.array([_RISE * (self.sweeps + 1) if self.sweeps else 0], np.int32)
        self.sweeps += 1
        self._held_back = False
        best = self.graph.best_choices()
        stack = [_Visit(np.array([ROOT]), self.graph.everything(), allowance, allowance * 0)]
        while stack and not self._full:
            visit = stack.pop()
            while stack and visit.size + stack[-1].size < _SMALL_VISIT:
                visit = visit.join(stack.pop())
            visit = visit.take(self._worth_a_visit(visit))
            if len(visit.nodes):
                yield from self._make_shortlists(visit)
                self._seen[visit.nodes] = visit.allowance
                self._promote(visit.nodes[visit.nodes < len(best)], best)
                yield from self._depart(visit, stack)
        self._complete, self._hasty = not (self._held_back or self._hasty), False

    def adopt(self, splits: Indices) -> None:
        """Lets later sweeps build on splits that another search has put in the graph."""
        self._make_room()
        splits = splits[(self._splits[self.graph.node[splits]] != splits[:, None]).all(axis=1)]
        nodes = self.graph.node[splits]
        self._splits[nodes, _PROMOTED[-1]] = splits
        self._questions[nodes, _PROMOTED[-1]] = self.graph.question[splits]

    def _worth_a_visit(self, visit: _Visit) -> Indices:
        """Nodes that may be split, each once, that come with more allowance than ever before."""
        graph, problem, nodes = self.graph, self.graph.problem, visit.nodes
        counts, seen = graph.counts[nodes], self._seen[nodes]
        wanted: Bools = (seen == _UNSEEN) | (visit.allowance > np.maximum(seen, _STRIKE_COST - 1))
        wanted &= (np.count_nonzero(counts, axis=1) > 1) & (problem.n_questions > 0)
        if not self.deep:
            least = problem.shape_code.split[graph.spent[nodes]] + 2 * problem.shape_code.leaf.min()
            wanted &= least + problem.leaf_code.floor(counts.T) < graph.leaf_cost[nodes]
        if self._hasty:
            errors = counts.sum(axis=1) - counts.max(axis=1)
            wanted &= errors >= _ERRORS_PER_SPLIT * (1 + visit.strikes)
        if problem.max_depth is not None:
            wanted &= graph.depth[nodes] < problem.max_depth
        chosen = np.flatnonzero(wanted)
        chosen = chosen[np.argsort(-visit.allowance[chosen], kind="stable")]
        return np.sort(chosen[np.unique(nodes[chosen], return_index=True)[1]])

    def _make_shortlists(self, visit: _Visit) -> Steps:
        graph, lister = self.graph, self._shortlister
        code, shapes = lister.problem.leaf_code, lister.problem.shape_code
        fresh = np.flatnonzero(self._seen[visit.nodes] == _UNSEEN)
        work = lister.tally.work(visit.batch.sizes[fresh]) + 8
        for part in portions(work, _PORTION):
            nodes = visit.nodes[fresh[part]]
            counts, spent = graph.counts[nodes].T, graph.spent[nodes]
            questions, scores = yield from lister.shortlist(visit.batch.take(fresh[part]), counts)
            listed = nodes[:, None], _LISTED
            self._questions[listed] = questions
            to_beat = code.cost(counts) - shapes.split[spent] - shapes.leaf[spent]
            # A split seldom lowers the errors at once, so there the bound alone ends a branch.
            self._pays[nodes] = isinstance(code, ErrorCount)
            self._pays[listed] |= scores < to_beat[:, None]

    def _promote(self, nodes: Indices, best: Indices) -> None:
        """A question that only pays together with another looks poor alone, but shows up below."""
        graph = self.graph
        nodes = nodes[best[nodes] != NONE]
        for place, children in zip(_PROMOTED, graph.children[best[nodes]].T, strict=True):
            questions = graph.question[best[children]]
            new = (best[children] != NONE) & (self._splits[nodes, place] != best[nodes])
            new &= (self._questions[nodes] != questions[:, None]).all(axis=1)
            self._questions[nodes[new], place], self._splits[nodes[new], place] = (
                questions[new],
                NONE,
            )

    def _depart(self, visit: _Visit, stack: list[_Visit]) -> Steps:
        """Follows each shortlisted split that the allowance covers."""
        graph, splits = self.graph, self._splits[visit.nodes]
        opened = splits != NONE
        totals = np.full(splits.shape, NEVER, np.int64)
        totals[opened] = graph.total(splits[opened], graph.split_cost, graph.best_cost)
        rank_cost = np.tile(_RANK_COST, (len(splits), 1))
        known = np.flatnonzero(opened.any(axis=1))
        rank_cost[known[:, None], np.argsort(totals[known], axis=1, kind="stable")] = _RANK_COST
        pays = self._pays[visit.nodes] | (totals < graph.leaf_cost[visit.nodes, None])
        strikes = np.where(pays, 0, visit.strikes[:, None] + 1)
        allowance = visit.allowance[:, None] - rank_cost - _STRIKE_COST * (strikes > _PATIENCE)
        listed = self._questions[visit.nodes] != NONE
        covered = listed & (allowance >= _STRIKE_COST * opened)
        self._held_back |= bool((listed & ~covered).any())

        for opening in (False, True):
            owners, places = np.nonzero(covered & (opened != opening))
            work = visit.batch.sizes[owners] // (9 if opening else 20) + 4
            if opening:
                work += self._shortlister.sharpener.work(
                    self._questions[visit.nodes[owners], places]
                )
            for part in portions(work, _PORTION):
                owner, place = owners[part], places[part]
                nodes = visit.nodes[owner]
                sides = self._follow(nodes, place, visit.batch.take(owner), opening)
                children = graph.children[self._splits[nodes, place]].T.ravel()
                inherited = (
                    np.tile(by_split[owner, place], 2) for by_split in (allowance, strikes)
                )
                stack.append(_Visit(children, sides, *inherited))
                yield int(work[part].sum()) + 400

    def _follow(self, nodes: Indices, places: Indices, batch: Batch, opening: bool) -> Batch:
        questions: Indices = self._questions[nodes, places]
        if not opening:
            return self.graph.asker.divide(batch, questions)
        listed = np.flatnonzero((places[:, None] != _PROMOTED).all(axis=1))
        questions[listed], _ = self._shortlister.sharpener.sharpen(
            batch.take(listed), questions[listed]
        )
        self._questions[nodes, places] = questions
        sides = self.graph.asker.divide(batch, questions)
        self._splits[nodes, places] = self.graph.add_splits(nodes, questions, sides)
        self._make_room()
        return sides

    def _make_room(self) -> None:
        n_nodes = self.graph.n_nodes
        self._seen = with_room(self._seen, n_nodes, _UNSEEN)
        self._questions = with_room(self._questions, n_nodes, NONE)
        self._splits = with_room(self._splits, n_nodes, NONE)
        self._pays = with_room(self._pays, n_nodes)
