"""The learner for every method that minimises a cost. It decides which search runs when."""

import math
from dataclasses import replace

import numpy as np

from shortleaf.codes.leaves import DirichletCode, HeadStartCode
from shortleaf.codes.ticks import TICKS
from shortleaf.data.table import Table
from shortleaf.model.editions import EDITIONS
from shortleaf.model.learner import Standing, Steps
from shortleaf.model.model import Model, Report, class_weights
from shortleaf.model.settings import CodeName, Method, Settings
from shortleaf.search.bounded.bounds import root_bound
from shortleaf.search.building import build_tree
from shortleaf.search.claims import claim
from shortleaf.search.insight import Insight, look_into
from shortleaf.search.posing import pose, posing
from shortleaf.search.problem import Problem, Shape, subtrees
from shortleaf.search.proof import prove
from shortleaf.search.record import Record
from shortleaf.search.thesis import breadth_first, depth_first, greedy
from shortleaf.search.thesis.merging import merge_alike, merge_redundant
from shortleaf.search.turns import Turn, take_turns
from shortleaf.search.wide.search import WideSearch
from shortleaf.tree.smoothing import lean_on_ancestors, lean_on_parent
from shortleaf.tree.tree import Tree, likeliest

# The greedy methods, and the code that each uses unless told otherwise.
_GREEDY: dict[Method, CodeName] = {
    "quinlan-rivest": "quinlan-rivest",
    "wallace-patrick": "wallace-patrick",
}
# To a given depth the proof finds the tree itself, and usually soon.
_PROOF_SHARE_TO_A_DEPTH = 6
_PROOF_SHARE_IF_LEADING = 20
_PROOF_HEAD_START = 600_000


class SearchLearner:
    def __init__(self, table: Table, settings: Settings) -> None:
        self.table, self.settings = table, settings
        self.ready = False
        self._coding = settings
        if settings.method in _GREEDY and settings.code == "auto":
            self._coding = replace(settings, code=_GREEDY[settings.method])
        self._default_code = settings.method != "errors" and self._coding.code == "auto"
        self._all_default = self._default_code and settings.alpha == "auto"
        self._edition = EDITIONS[settings.edition]
        self._class_weights = class_weights(table.class_counts(), settings)
        self._record: Record | None = None
        self._wide: WideSearch | None = None
        self._naming_prior = 0
        self._shown: tuple[Shape, Shape, int, int] | None = None
        self._revision = 0

    def steps(self) -> Steps:
        problem = yield from posing(self.table, self._coding)
        self._record = Record(problem)
        if self.settings.method in _GREEDY:
            yield from self._grow_greedily(self._record)
            self.ready = True
            return
        wide = self._wide = WideSearch(self._record, self.settings, self._default_code)
        if self._all_default and problem.n_rows <= self._edition.most_pilot_rows:
            yield from wide.choose_prior()
            self._record = wide.record
            self._naming_prior = int(math.log2(len(self._edition.priors)) * TICKS)
        wide.record.bound(root_bound(wide.record.problem, conflicts=np.zeros(0, np.int64)))
        if not self._proof_leads:
            yield from wide.first_tree()
        self.ready = True
        yield 0
        yield from take_turns(self._turns(wide.record, wide))

    def standing(self) -> Standing:
        if self._record is None:
            return Standing(math.inf, 0.0, leaves=1, revision=0)
        _, cost, leaves = self._reported()
        bound = min(self.record.lower_bound, cost)
        cost, bound = cost + self._naming_prior, bound + self._naming_prior
        return Standing(cost / TICKS, bound / TICKS, leaves, self._revision)

    def model(self) -> Model:
        record, table, wide = self.record, self.table, self._wide
        shape, cost, _ = self._reported()
        tree = self._build(shape)
        if wide is not None and wide.consensus is not None:
            tree = replace(tree, probabilities=wide.consensus.probabilities)
        code = record.problem.leaf_code
        data_cost = int(code.cost(tree.counts[tree.arity == 0].T.astype(np.intp)).sum())
        report = Report(
            unit="errors" if self.settings.method == "errors" else "bits",
            tree_cost=(cost - data_cost + self._naming_prior) / TICKS,
            data_cost=data_cost / TICKS,
            lower_bound=self.standing().lower_bound,
            proven=record.proves(cost),
            claim=claim(record, cost, self.settings),
            work=0,
            proven_depth=record.proven_depth if cost <= record.cost else None,
            alpha=float(code.alphas[0]) if isinstance(code, DirichletCode) else None,
            head_start=code.head_start if isinstance(code, HeadStartCode) else None,
        )
        mixture = wide.mixture(table) if wide is not None and self.settings.average else None
        return Model(table.columns, table.target, self.settings, tree, report, mixture)

    def insight(self) -> Insight | None:
        """For the methods that search for a short description."""
        if self._wide is None or self.settings.method == "errors" or not self.table.columns:
            return None
        return look_into(self.table, self._wide.settled_graph(), self._reported()[0], self._build)

    @property
    def record(self) -> Record:
        if self._record is None:  # stopped before the columns were sorted: a single leaf
            bare = replace(self.table, columns=(), values=self.table.values[:0])
            self._record = Record(pose(bare, self._coding))
        return self._record

    @property
    def _proof_leads(self) -> bool:
        """Whether only the proven tree will ever be used, so that a greedy one would be waste."""
        settings = self.settings
        unhurried = settings.effort is None and settings.seconds is None
        plain = (
            settings.method != "consensus" and settings.search == "auto" and not settings.average
        )
        prunes_hard = settings.method == "errors" and settings.penalty > 0
        return unhurried and plain and (settings.max_depth is not None or prunes_hard)

    def _grow_greedily(self, record: Record) -> Steps:
        if self.settings.method == "quinlan-rivest":
            return greedy.quinlan_rivest(record.problem, record)
        return greedy.wallace_patrick(record.problem, record, self.settings.lookahead)

    def _turns(self, record: Record, wide: WideSearch) -> list[Turn]:
        settings, problem = self.settings, record.problem
        if settings.method == "consensus":
            return [Turn(wide.widen(), 1, wide.feeds_mixture)]

        def unproven() -> bool:
            return not record.proven

        if settings.search == "auto":
            share = _PROOF_SHARE_TO_A_DEPTH if problem.max_depth is not None else 1
            share = _PROOF_SHARE_IF_LEADING if self._proof_leads else share
            widen = Turn(wide.widen(), 1, lambda: unproven() or wide.feeds_mixture())
            widen.spent = _PROOF_HEAD_START / share * self._proof_leads
            proof = Turn(prove(problem, record), share, unproven)
            if self._default_code and not settings.average:
                proof.steps = self._closing_in(proof, proof.steps)
            return [proof, widen]
        exact = self._thesis_search(problem, record)
        return [Turn(exact, 1, unproven), Turn(wide.widen(), 1, wide.feeds_mixture)]

    def _closing_in(self, proof: Turn, steps: Steps) -> Steps:
        """A narrow gap leaves the widening little to find, and the proof few passes to make."""
        for work in steps:
            if self.record.cost - self.record.lower_bound <= self._edition.closing_gap * TICKS:
                proof.share = _PROOF_SHARE_IF_LEADING
            yield work

    def _thesis_search(self, problem: Problem, record: Record) -> Steps:
        if self.settings.search == "depth-first":
            return depth_first.search(problem, record, self.settings.devices)
        return breadth_first.search(problem, record)

    def _reported(self) -> tuple[Shape, int, int]:
        """The shape to show, its cost and its leaves."""
        record, consensus = self.record, self._wide and self._wide.consensus
        found = consensus.shape if consensus else record.shape
        if self._shown is None or self._shown[0] is not found or found is None:
            shape = self._merged(found) if self.settings.merge and not consensus else found
            cost = record.cost if shape is record.shape else record.problem.cost(shape)
            self._revision += self._shown is None or self._shown[0] is not found
            self._shown = found, shape, cost, subtrees(shape).count(None)
        return self._shown[1:]

    def _merged(self, shape: Shape) -> Shape:
        if self._all_default and self._edition.leans_on_all_ancestors:  # counts no longer decide
            labels = likeliest(self._build(shape).probabilities * self._class_weights)
            return merge_alike(shape, labels.tolist())
        return merge_redundant(self.record.problem, shape, self._class_weights)

    def _build(self, shape: Shape) -> Tree:
        problem = self.record.problem
        tree = build_tree(self.table, problem, shape)
        if not self._all_default:
            return tree
        lean = lean_on_ancestors if self._edition.leans_on_all_ancestors else lean_on_parent
        return replace(tree, probabilities=lean(tree))
