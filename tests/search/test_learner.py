"""What a fit promises, whichever searches ran."""

import numpy as np
import pytest

from shortleaf.codes.ticks import TICKS
from shortleaf.data.reading import read_table
from shortleaf.data.table import Column, Table
from shortleaf.model.editions import Prior
from shortleaf.model.file import dumps
from shortleaf.model.settings import Settings
from shortleaf.search.posing import pose
from shortleaf.search.wide.pilot import with_prior
from shortleaf.training import Training, fit
from shortleaf.tree.question import Form
from tests.naive import optimum, random_table, table_of


@pytest.fixture
def heart(examples):
    return read_table(examples / "heart-disease.csv")


@pytest.mark.parametrize(
    "settings",
    [{}, {"method": "consensus"}, {"average": True}, {"method": "errors"}, {"code": "half"}],
    ids=str,
)
def test_the_order_of_rows_changes_nothing(heart, settings):
    shuffled = heart.take(np.random.RandomState(0).permutation(heart.n_rows))
    settings = Settings(effort=0.05, **settings)
    assert dumps(fit(shuffled, settings)) == dumps(fit(heart, settings))


def test_pausing_and_looking_change_nothing(heart):
    training = Training(heart, Settings(effort=0.03))
    assert training.model().tree.n_leaves == 1
    for step, _ in enumerate(training.run()):
        if step % 40 == 0:
            training.model(), training.insight()
    training.budget *= 3
    list(training.run())
    again = Training(heart, Settings(effort=0.03))
    again.budget = training.work
    list(again.run())
    assert dumps(again.model()) == dumps(training.model())


def test_cost_and_bound_close_in(heart):
    training = Training(heart, Settings(effort=0.2))
    seen = [progress.standing for progress in training.run() if training.learner.ready]
    costs, bounds = [s.cost for s in seen], [s.lower_bound for s in seen]
    assert costs == sorted(costs, reverse=True)
    assert bounds == sorted(bounds)
    report = training.model().report
    assert 0 < report.lower_bound == bounds[-1] < costs[-1] == pytest.approx(report.cost)
    assert not report.proven
    assert "proven" not in report.claim


def test_the_default_code_does_not_depend_on_the_depth_limit(examples):
    iris = read_table(examples / "iris.csv")
    shallow, deep = (fit(iris, Settings(max_depth=depth)).report for depth in (1, 2))
    assert (shallow.alpha, shallow.head_start) == (deep.alpha, deep.head_start)
    assert deep.proven
    assert deep.cost < shallow.cost
    assert "proven among all trees of yes-or-no questions to depth 2" in deep.claim


def test_a_depth_limit_that_never_binds_changes_no_first_tree():
    x = np.random.RandomState(0).randn(21_000, 3)
    table = table_of(x, x[:, 0] + x[:, 1] * x[:, 2] > 0)
    free, limited = (fit(table, Settings(max_depth=depth, effort=0)) for depth in (None, 99))
    assert limited.report.cost == free.report.cost


def test_insight_adds_up_and_ranks_the_losers(heart):
    training = Training(heart, Settings(alpha=0.5, effort=0.1))
    list(training.run())
    model, insight = training.model(), training.insight()
    assert sum(node.own for node in insight.nodes) == pytest.approx(model.report.cost)
    assert insight.nodes[0].subtree == pytest.approx(model.report.cost)
    extras = [runner_up.extra_bits for runner_up in insight.runners_up]
    assert len(extras) == 5
    assert 0 <= extras[0] <= extras[-1]
    assert insight.importance[model.tree.column[0]] > 0.5


def test_a_branch_grows_through_a_loss_to_find_xor():
    x = np.random.RandomState(0).rand(600, 3)
    model = fit(table_of(x, (x[:, 0] > 0.5) ^ (x[:, 1] > 0.5)), Settings(effort=0.2))
    assert model.tree.n_leaves == 4


@pytest.mark.parametrize("n_classes", [2, 9])
def test_many_categories_need_one_leaf_for_each_class(n_classes):
    codes = np.random.RandomState(0).randint(0, 40, 2000)
    columns = (Column("town", "categorical", tuple(map(str, range(40)))),)
    target, labels = (
        Column("y", "categorical", tuple("abcdefghi"[:n_classes])),
        codes.astype(np.int32) % n_classes,
    )
    model = fit(Table(columns, codes[None] * 1.0, target, labels), Settings(effort=0))
    assert model.tree.n_leaves == n_classes
    assert "only some sets" in model.report.claim


def test_missingness_can_be_the_question():
    x = np.random.RandomState(0).rand(60)
    x[:20] = np.nan
    model = fit(table_of(x[:, None], np.isnan(x)), Settings(effort=0))
    assert model.tree.form.tolist() == [Form.PRESENCE, Form.LEAF, Form.LEAF]


@pytest.mark.parametrize(("n_rows", "n_classes"), [(300, 2), (80, 2), (200, 5), (21_000, 2)])
def test_noise_gets_no_split(n_rows, n_classes):
    random = np.random.RandomState(0)
    table = table_of(random.rand(n_rows, 8), random.randint(0, n_classes, n_rows))
    assert fit(table, Settings(effort=0.05)).tree.n_leaves == 1


@pytest.mark.parametrize("search", ["auto", "depth-first", "breadth-first"])
@pytest.mark.parametrize("seed", range(6))
def test_the_default_tree_is_the_shortest_under_the_code_that_it_reports(search, seed):
    table = random_table(seed, rows=60)
    report = fit(table, Settings(search=search, effort=None)).report
    rows = len(table.classes) * report.alpha + report.head_start
    prior = Prior(rows, odds=1 + report.head_start / report.alpha)
    assert report.proven
    least = optimum(with_prior(pose(table, Settings()), prior)) / TICKS
    assert report.cost == pytest.approx(least + 4)  # for naming one of sixteen priors


def test_a_group_at_risk_is_found_though_the_rare_class_never_leads():
    random = np.random.RandomState(0)
    x = random.randint(0, 2, (2000, 4))
    model = fit(table_of(x, random.rand(2000) < 0.03 + 0.2 * x[:, 2]), Settings(effort=0.05))
    assert (model.tree.n_leaves, model.tree.column[0]) == (2, 2)


@pytest.mark.parametrize(
    ("counts", "balanced", "n_leaves"),
    [([[0, 400], [30, 30]], False, 1), ([[1000, 0], [0, 8], [12, 0]], True, 2)],
)
def test_merging_follows_the_predictions_and_changes_none(counts, balanced, n_leaves):
    cells = np.repeat(np.arange(np.size(counts)), np.ravel(counts))
    table = table_of(cells[:, None] // 2, cells % 2)
    whole, merged = (fit(table, Settings(balanced=balanced, merge=on)) for on in (False, True))
    assert whole.tree.n_leaves > merged.tree.n_leaves == n_leaves
    before, after = (model.decide(model.probabilities(table.values)) for model in (whole, merged))
    assert before.tolist() == after.tolist()


def test_a_very_deep_tree_meets_no_recursion_limit():
    x = np.arange(1800)
    model = fit(table_of(x[:, None], x % 2), Settings(method="errors", penalty=0, effort=0))
    assert model.report.cost == 0
    assert model.tree.depth > 1000
