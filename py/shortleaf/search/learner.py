"""The learner for every method that minimises a cost. It decides which search runs when."""

from dataclasses import replace

from shortleaf.codes.ticks import TICKS
from shortleaf.data.table import Table
from shortleaf.model.learner import Standing, Steps
from shortleaf.model.model import Model, Report
from shortleaf.model.settings import Settings
from shortleaf.search.building import build_tree
from shortleaf.search.posing import pose, posing
from shortleaf.search.record import Record
from shortleaf.search.wide.widening import Widening


class SearchLearner:
    def __init__(self, table: Table, settings: Settings) -> None:
        if settings.method in ("quinlan-rivest", "wallace-patrick") and settings.code == "auto":
            settings = replace(settings, code=settings.method)
        self.table, self.settings = table, settings
        self.ready = False
        self.record = Record(pose(replace(table, columns=(), values=table.values[:0]), settings))
        self.widening: Widening | None = None

    def steps(self) -> Steps:
        settings = self.settings
        problem = yield from posing(self.table, settings)
        record = self.record = Record(problem)
        if settings.method in ("quinlan-rivest", "wallace-patrick"):
            from shortleaf.search.thesis import greedy

            if settings.method == "quinlan-rivest":
                yield from greedy.quinlan_rivest(problem, record)
            else:
                yield from greedy.wallace_patrick(problem, record, settings.lookahead)
            self.ready = True
            return
        widening = self.widening = Widening(problem)
        yield from widening.sweep()
        self._offer(widening)
        self.ready = True
        yield 0
        if settings.search == "depth-first":
            from shortleaf.search.thesis import depth_first

            yield from depth_first.search(problem, record, settings.devices)
        elif settings.search == "breadth-first":
            from shortleaf.search.thesis import breadth_first

            yield from breadth_first.search(problem, record)
        else:
            from shortleaf.search.proof import prove

            searches = [prove(problem, record), self._widen(widening)]
            spent, weights = [0, 0], [1, 1 if problem.max_depth is None else 20]
            while searches and not record.proven:
                turn = min(range(len(searches)), key=spent.__getitem__)
                work = next(searches[turn], None)
                if work is None:
                    del searches[turn], spent[turn], weights[turn]
                    continue
                spent[turn] += work * weights[turn]
                yield work

    def _widen(self, widening: Widening) -> Steps:
        while not widening.exhausted:
            yield from widening.sweep()
            self._offer(widening)

    def _offer(self, widening: Widening) -> None:
        graph = widening.graph
        graph.back_up()
        if graph.best_cost[0] < self.record.cost:
            self.record.offer(graph.shape(graph.best_choices()), int(graph.best_cost[0]))

    def standing(self) -> Standing:
        record = self.record
        return Standing(record.cost / TICKS, record.lower_bound / TICKS, 1, record.revision)

    def model(self) -> Model:
        record, table = self.record, self.table
        tree_cost, data_cost = record.problem.tree_and_data_cost(record.shape)
        unit = "errors" if self.settings.method == "errors" else "bits"
        bound = min(record.lower_bound, record.cost) / TICKS
        report = Report(unit, tree_cost / TICKS, data_cost / TICKS, bound, record.proven, "", 0, record.proven_depth)
        tree = build_tree(table, record.problem, record.shape)
        return Model(table.columns, table.target, self.settings, tree, report)
