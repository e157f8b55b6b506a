"""Runs the widening for a learner: feeds its trees to the record, and keeps its mixture."""

from dataclasses import dataclass, replace

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.codes.leaves import HeadStartCode
from shortleaf.data.table import Table
from shortleaf.model.editions import EDITIONS
from shortleaf.model.learner import DEFAULT_WORK, Steps
from shortleaf.model.model import class_weights
from shortleaf.model.settings import Settings
from shortleaf.search.problem import Shape
from shortleaf.search.record import Record
from shortleaf.search.wide import pilot, whole
from shortleaf.search.wide.consensus import convene
from shortleaf.search.wide.freezing import freeze
from shortleaf.search.wide.graph import ROOT, Graph
from shortleaf.search.wide.recutting import recut
from shortleaf.search.wide.weighing import posterior, tempered
from shortleaf.search.wide.widening import Widening
from shortleaf.tree.mixture import Mixture

# Splits that weigh less than this in all are left out of a saved mixture.
_NEGLIGIBLE_IN_POSTERIOR = 1e-15
_NEGLIGIBLE_IF_TEMPERED = 5e-4


@dataclass(frozen=True, eq=False)
class Consensus:
    shape: Shape
    probabilities: Floats


class WideSearch:
    def __init__(self, record: Record, settings: Settings, default_code: bool) -> None:
        self.record, self.settings = record, settings
        self.consensus: Consensus | None = None
        self._default_code, self._edition = default_code, EDITIONS[settings.edition]
        self._widening: Widening | None = None
        self._whole: Graph | None = None
        self._work = self._n_splits_offered = 0

    @property
    def graph(self) -> Graph:
        return self._whole or self.widening.graph

    @property
    def widening(self) -> Widening:
        if self._widening is None:
            self._widening = Widening(self.record.problem, deep=self._mixes)
        return self._widening

    @property
    def _mixes(self) -> bool:
        return self.settings.average or self.settings.method == "consensus"

    def choose_prior(self) -> Steps:
        """Replaces the record. The pilot has no depth limit, so a table has one default code."""
        even = self.record.problem
        hasty = pilot.is_large(even)
        if even.max_depth is None:
            widening = self._widening = Widening(even, deep=True, hasty=hasty)
            yield from self._offering(widening.sweep())
            yield self._offer()  # something to look at meanwhile
        else:
            widening = Widening(replace(even, max_depth=None), deep=True, hasty=hasty)
            yield from widening.sweep()
            widening.graph.back_up()
        problem = yield from pilot.choose_prior(widening, self._edition)
        widening.deep = self._mixes
        self.record = Record(replace(problem, max_depth=even.max_depth))
        if even.max_depth is None:
            self._offer()
        elif isinstance(problem.leaf_code, HeadStartCode):
            # Like errors, it is a poor guide to one split at a time. The even code goes on guiding.
            self._widening = Widening(even, deep=self._mixes, hasty=hasty)
            self._widening.graph.recode(self.record.problem)

    def first_tree(self) -> Steps:
        record = self.record
        if self._mixes and whole.fits(record.problem):
            self._whole = yield from whole.whole_graph(record.problem)
        elif self.widening.sweeps == 0:
            yield from self._offering(self.widening.sweep())
        yield self._offer()
        yield from self._seek_consensus()
        if self._whole is not None:
            record.bound(record.cost)

    def widen(self) -> Steps:
        recut_shape: Shape = None
        while self._whole is None and not self.widening.exhausted:
            for work in self._offering(self.widening.sweep()):
                self._work += work
                yield work
            yield self._offer()
            if self.record.shape is not recut_shape:
                shape = yield from recut(self.record.problem, self.graph.asker, self.record.shape)
                self.widening.adopt(self.graph.graft(shape))
                yield self._offer() + 1000 + self.record.problem.n_rows
                recut_shape = self.record.shape
            yield from self._seek_consensus()

    def feeds_mixture(self) -> bool:
        """A mixture gains from more trees even after a proof, but is never finished."""
        return self._mixes and (self.settings.effort is not None or self._work < 4 * DEFAULT_WORK)

    def settled_graph(self) -> Graph:
        """A copy of the graph as the record last saw it."""
        graph = self.graph.copy()
        graph.n_splits = self._n_splits_offered
        return graph

    def mixture(self, table: Table) -> Mixture:
        if self._default_code:
            weights = tempered(self.graph, self._edition)
            return freeze(table, self.graph, weights, _NEGLIGIBLE_IF_TEMPERED)
        return freeze(table, self.graph, posterior(self.graph)[0], _NEGLIGIBLE_IN_POSTERIOR)

    def _offering(self, sweep: Steps) -> Steps:
        """A sweep takes in better trees from the proof, and offers its own now and then."""
        since = 0
        for work in sweep:
            since += work
            outdone = self.record.cost < self.graph.best_cost[ROOT]
            if outdone:
                self.widening.adopt(self.graph.graft(self.record.shape))
            if outdone or since > 50_000 + 4 * self.graph.n_nodes:
                since, work = 0, work + self._offer()
            yield work

    def _offer(self) -> int:
        graph = self.graph
        graph.back_up()
        self._n_splits_offered = graph.n_splits
        if graph.best_cost[ROOT] < self.record.cost:
            self.record.offer(graph.shape(graph.best_choices()), int(graph.best_cost[ROOT]))
        return 300 + graph.n_splits // 4

    def _seek_consensus(self) -> Steps:
        if self.settings.method == "consensus":
            jury = yield from convene(self.graph, self._edition)
            counts = self.record.problem.counts().astype(np.float64)
            choice = jury.consensus(class_weights(counts, self.settings), self._edition)
            self.consensus = Consensus(self.graph.shape(choice), jury.probabilities(choice))
