"""The information-gain learner: grow, then prune."""

from shortleaf.data.table import Table
from shortleaf.gain.growth import Growth
from shortleaf.gain.pruning import errors, prune
from shortleaf.model.learner import Standing, Steps
from shortleaf.model.model import Model, Report
from shortleaf.model.settings import Settings
from shortleaf.tree.tree import Tree

_GREEDY = (
    "Each question was the most informative one at its node, and the tree was then pruned. "
    "No search was made, so a smaller or more accurate tree may exist."
)
_STOPPED = "Growth was stopped early, and the levels grown so far were pruned. No search was made."


class GainLearner:
    def __init__(self, table: Table, settings: Settings) -> None:
        self._table = table
        self._settings = settings
        self._growth = Growth(table, settings, prune_value=settings.penalty)
        self._finished: Model | None = None

    def steps(self) -> Steps:
        yield from self._growth.steps()
        self._finished = pruned_model(self._table, self._settings, self._growth.tree())

    @property
    def ready(self) -> bool:
        return self._finished is not None

    def standing(self) -> Standing:
        growth = self._growth
        if self._finished is None:
            cost = growth.errors + self._settings.penalty * growth.n_leaves
            return Standing(cost, 0.0, growth.n_leaves, growth.depth)
        model = self._finished
        return Standing(model.report.cost, 0.0, model.tree.n_leaves, growth.depth + 1)

    def model(self) -> Model:
        return self._finished or pruned_model(
            self._table, self._settings, self._growth.tree(), _STOPPED
        )


def pruned_model(table: Table, settings: Settings, grown: Tree, claim: str = _GREEDY) -> Model:
    tree = prune(grown, settings.penalty, settings.pruning)
    report = Report(
        unit="errors",
        tree_cost=settings.penalty * tree.n_leaves,
        data_cost=float(errors(tree.counts)[tree.arity == 0].sum()),
        lower_bound=0.0,
        proven=False,
        claim=claim,
        work=0,
    )
    return Model(table.columns, table.target, settings, tree, report)
