"""Grows the information-gain tree a level at a time, so that each NumPy call serves many nodes."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices, Ints
from shortleaf.data.table import Table
from shortleaf.gain.columns import Group, column_groups
from shortleaf.gain.division import Division, Questions, too_large
from shortleaf.gain.frontier import Frontier
from shortleaf.gain.information import TIE, TINY, Offers
from shortleaf.gain.numeric import midpoint
from shortleaf.gain.pruning import errors
from shortleaf.model.learner import Steps
from shortleaf.model.settings import Settings
from shortleaf.ragged import ranges, starts_of
from shortleaf.tree.question import MIX, Form
from shortleaf.tree.tree import Tree

MOST_COUNTS = 8_000_000
"""The limit on nodes times classes, which keeps a tree's arrays within a browser's memory."""


class _Level(NamedTuple):
    counts: Floats
    column: Ints
    cut: Floats
    arity: Ints

    @classmethod
    def of_leaves(cls, counts: Floats) -> "_Level":
        n = len(counts)
        return cls(counts, np.zeros(n, np.int32), np.full(n, np.nan), np.zeros(n, np.int32))


class Growth:
    """A tree as it grows. `tree()` is whole between any two steps.

    Pruning at `prune_value` or above, by either rule, collapses every node with fewer errors than
    twice that value. Such nodes are not split, which changes nothing once the tree is pruned.
    """

    def __init__(self, table: Table, settings: Settings, prune_value: float = 0.0) -> None:
        self._table = table
        self._settings = settings
        self._least_errors = 2 * prune_value - TIE
        self._n_branches = np.array(
            [len(c.categories) if c.kind == "categorical" else 2 for c in table.columns], np.int32
        )
        self._categorical = np.array([c.kind == "categorical" for c in table.columns], np.bool_)
        self._levels = [_Level.of_leaves(table.class_counts()[None])]
        self._n_nodes = 1
        self.n_leaves = 1
        self.errors = float(errors(self._levels[0].counts)[0])

    @property
    def depth(self) -> int:
        return len(self._levels) - 1

    def steps(self) -> Steps:
        frontier = Frontier.root(self._table)
        if not (self._table.columns and self._may_split(frontier.counts)[0]):
            return
        groups = yield from column_groups(self._table, self._settings.sharing)
        for group in groups:
            yield from group.start(frontier)
        places: Indices = np.zeros(1, np.intp)  # of the frontier's nodes in the last level
        while groups and self.depth != self._settings.max_depth:
            questions = yield from self._choose(groups, frontier)
            if not questions.arity.any():
                return
            self._count_nodes(questions)
            division = Division(
                frontier, self._table.values, questions, self._settings.sharing, self._may_split
            )
            places = self._add_level(places, questions, division)
            yield 200 + len(frontier.rows) // 10
            frontier = division.frontier
            if frontier.n_nodes == 0:
                return
            for group in groups:
                yield from group.divide(division)

    def tree(self) -> Tree:
        counts, column, cut, arity = (np.concatenate(a) for a in zip(*self._levels, strict=True))
        form = np.where(arity == 0, Form.LEAF, np.where(np.isnan(cut), Form.MULTIWAY, Form.CUT))
        n_routes = np.where(form == Form.MULTIWAY, arity, 0).astype(np.int32)
        # An empty branch predicts as its parent does.
        parent = np.concatenate([[0], np.repeat(np.arange(len(arity)), arity)])
        evidence = np.where(counts.any(axis=1, keepdims=True), counts, counts[parent])
        return Tree(
            form=form.astype(np.int32),
            column=column,
            cut=cut,
            missing=np.full(len(arity), MIX, np.int32),
            arity=arity,
            n_routes=n_routes,
            routes=ranges(0, n_routes).astype(np.int32),
            counts=counts,
            probabilities=evidence / (evidence.sum(axis=1, keepdims=True) + TINY),
        )

    def _may_split(self, counts: Floats) -> Bools:
        wrong = errors(counts)
        return (wrong > 0) & (wrong >= self._least_errors)

    def _choose(self, groups: list[Group], frontier: Frontier) -> Generator[int, None, Questions]:
        offers = Offers.none(len(self._table.columns), frontier.n_nodes)
        for group in groups:
            yield from group.offer(frontier, offers)
        merit = offers.gain if self._settings.criterion == "gain" else _gain_ratio(offers)
        best = merit.max(axis=0)
        asks = best > -np.inf
        column = np.argmax(merit >= best - TIE, axis=0).astype(np.int32) * asks
        cut = np.full(frontier.n_nodes, np.nan)
        nodes = np.flatnonzero(asks & ~self._categorical[column])
        below, above = offers.below[column[nodes], nodes], offers.above[column[nodes], nodes]
        columns = [self._table.columns[index] for index in column[nodes].tolist()]
        cut[nodes] = list(map(midpoint, columns, below.tolist(), above.tolist()))
        return Questions(column, cut, self._n_branches[column] * asks)

    def _count_nodes(self, questions: Questions) -> None:
        self._n_nodes += int(questions.arity.sum(dtype=np.int64))
        most = MOST_COUNTS // len(self._table.classes)
        if self._n_nodes > most:
            raise too_large(f"It would have more than {most:,} nodes")

    def _add_level(self, places: Indices, questions: Questions, division: Division) -> Indices:
        """Records a division breadth first, and returns the places of the children still open."""
        last = self._levels[-1]
        last.column[places], last.cut[places], last.arity[places] = questions
        children = ranges(starts_of(last.arity)[places], questions.arity)
        counts = np.empty_like(division.counts)
        counts[children] = division.counts
        self._levels.append(_Level.of_leaves(counts))
        split = last.counts[last.arity > 0]
        self.n_leaves += len(counts) - len(split)
        self.errors += float(errors(counts).sum() - errors(split).sum())
        return children[division.open_children]


def grow(table: Table, settings: Settings) -> Tree:
    """The tree before pruning."""
    growth = Growth(table, settings)
    for _ in growth.steps():
        pass
    return growth.tree()


def _gain_ratio(offers: Offers) -> Floats:
    """As in C4.5, only columns of at least average gain compete; a sliver would win otherwise."""
    offered = offers.gain > -np.inf
    gain = np.where(offered, offers.gain, 0.0)
    average = gain.sum(axis=0) / np.maximum(offered.sum(axis=0), 1)
    ratio = gain / np.maximum(offers.split_information, TIE)
    return np.where(offered & (gain >= average - TIE), ratio, -np.inf)
