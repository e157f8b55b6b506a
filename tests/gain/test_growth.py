from dataclasses import fields, replace

import numpy as np
import pytest

from shortleaf.data.table import Column, Table
from shortleaf.errors import InputError
from shortleaf.gain import columns, division, frontier, growth, tallied
from shortleaf.gain.curve import gain_curve, weights_at
from shortleaf.gain.growth import grow
from shortleaf.gain.learner import GainLearner
from shortleaf.gain.pruning import prune
from shortleaf.gain.sweep import sweep
from shortleaf.gain.text import tree_lines
from shortleaf.model.settings import Settings
from shortleaf.training import fit
from shortleaf.tree.routing import predict_probabilities
from shortleaf.tree.tree import likeliest
from tests.gain import naive
from tests.gain.naive import mixed_table
from tests.naive import table_of

GAIN = Settings(method="gain")
SHARINGS = ["by-class", "class-blind"]


def assert_same(tree, other, atol=0.0):
    for array in fields(tree):
        ours, theirs = getattr(tree, array.name), getattr(other, array.name)
        assert ours.dtype == theirs.dtype
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=atol, err_msg=array.name)


@pytest.mark.parametrize("sharing", SHARINGS)
@pytest.mark.parametrize("criterion", ["gain", "gain-ratio"])
def test_matches_the_naive_learner(criterion, sharing):
    for seed in range(25):
        table = mixed_table(seed, rows=24, classes=2 + seed % 3, unknown=0.15 * (seed % 4))
        depth = 2 if seed % 5 == 0 else None
        settings = replace(GAIN, criterion=criterion, sharing=sharing, max_depth=depth)
        assert_same(grow(table, settings), naive.grow(table, settings), atol=1e-9)


@pytest.mark.parametrize("sharing", SHARINGS)
def test_row_order_changes_no_bit(sharing):
    for seed in range(4):
        table, settings = mixed_table(seed, 200, 6), replace(GAIN, sharing=sharing)
        shuffled = table.take(np.random.RandomState(seed).permutation(table.n_rows))
        assert_same(grow(table, settings), grow(shuffled, settings))


def test_block_size_changes_nothing(monkeypatch):
    table = mixed_table(3, 120, 8)
    whole = grow(table, GAIN)
    monkeypatch.setattr(frontier, "BLOCK", 16)
    monkeypatch.setattr(tallied, "BLOCK", 16)
    assert_same(grow(table, GAIN), whole)


@pytest.mark.parametrize("sharing", SHARINGS)
def test_sorting_and_tallying_agree_on_tied_numbers(monkeypatch, sharing):
    settings = replace(GAIN, sharing=sharing)
    tables = [mixed_table(seed, 80, 6) for seed in range(5)]
    tallying = [grow(table, settings) for table in tables]
    monkeypatch.setattr(columns, "MOST_TALLIED", 0)
    for table, tree in zip(tables, tallying, strict=True):
        assert_same(grow(table, settings), tree)


@pytest.mark.parametrize("sharing", SHARINGS)
def test_weight_is_conserved_from_root_to_leaves(sharing):
    for seed in range(8):
        table = mixed_table(seed, 100, 5, unknown=0.4)
        tree = grow(table, replace(GAIN, sharing=sharing))
        from_children = np.zeros_like(tree.counts)
        np.add.at(from_children, tree.parent[1:], tree.counts[1:])
        assert (from_children == tree.counts)[tree.arity > 0].all()
        assert (tree.counts[tree.arity == 0].sum(axis=0) == table.class_counts()).all()
        all_unknown = predict_probabilities(tree, np.full((5, 1), np.nan))[0]
        assert all_unknown == pytest.approx(table.class_counts() / table.n_rows)


@pytest.mark.parametrize("rule", ["total", "added"])
def test_the_learner_skips_only_what_pruning_would_remove(rule):
    for seed in range(4):
        table = mixed_table(seed, 120, 5)
        grown = grow(table, GAIN)
        for value in (0.0, 0.4, 1.0, 2.5):
            model = fit(table, replace(GAIN, penalty=value, pruning=rule))
            assert_same(model.tree, prune(grown, value, rule))


@pytest.mark.parametrize("rule", ["total", "added"])
def test_a_sweep_equals_pruning_and_predicting(rule):
    table = mixed_table(5, 200, 5)
    train, test = table.take(np.arange(150)), table.take(np.arange(150, 200))
    grown = grow(train, GAIN)
    for value, leaves, *wrong in sweep(grown, train, test, [0, 0.3, 1, 4, 500], rule):
        tree = prune(grown, value, rule)
        assert leaves == tree.n_leaves
        for part, counted in zip((train, test), wrong, strict=True):
            predicted = likeliest(predict_probabilities(tree, part.values))
            assert counted == np.count_nonzero(predicted != part.labels)


@pytest.mark.parametrize("sharing", SHARINGS)
def test_curves_at_inner_nodes(sharing):
    table = mixed_table(6, 40, 4, unknown=0.3)
    tree = grow(table, replace(GAIN, sharing=sharing))
    for node in range(12):
        weights = weights_at(tree, table, node, sharing)
        assert np.bincount(table.labels, weights, 3) == pytest.approx(tree.counts[node])
        pieces = [(row, weight) for row, weight in enumerate(weights) if weight]
        for column in range(4):
            expected = [offer[0] for offer in naive.candidates(table, pieces, column, sharing)]
            assert gain_curve(table, column, weights, sharing).gains == pytest.approx(expected)


def test_a_model_can_be_had_between_any_two_steps():
    table = mixed_table(1, 60)
    learner = GainLearner(table, GAIN)
    assert learner.model().tree.n_leaves == 1
    for _ in learner.steps():
        assert not learner.ready
        assert learner.model().probabilities(table.values).sum() == pytest.approx(60)
    model = learner.model()
    assert learner.ready and not model.report.proven
    assert learner.standing().leaves == model.tree.n_leaves
    assert learner.standing().cost == model.report.cost


def test_a_very_deep_tree_meets_no_recursion_limit():
    rows = np.arange(1200)
    table = table_of(rows[:, None], rows % 2)
    tree = grow(table, GAIN)
    assert tree.depth == 1199
    assert len(list(tree_lines(tree, table.columns))) == 2 * tree.n_nodes - 1
    assert prune(tree, 0.1, "added").n_leaves == 1200
    assert (likeliest(predict_probabilities(tree, table.values)) == table.labels).all()


@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([[1.0]], [0]),
        ([[1.0], [2.0]], [0, 0]),
        ([[np.nan], [np.nan]], [0, 1]),
        ([[3.0, 4.0]] * 4, [0, 1, 0, 1]),
        (np.empty((2, 0)), [0, 1]),
    ],
    ids=["one row", "one class", "all missing", "rows alike", "no column"],
)
def test_nothing_to_ask_gives_one_leaf(X, y):
    assert grow(table_of(X, y), GAIN).n_nodes == 1


def test_cuts_part_infinities_huge_numbers_and_neighbouring_floats():
    cells = [-np.inf, -1.7e308, 0, 5e-324, 1, np.nextafter(1, 2), 1.6e308, 1.7e308, np.inf]
    table = table_of(np.array(cells)[:, None], np.arange(len(cells)))
    assert (predict_probabilities(grow(table, GAIN), table.values) == np.eye(len(cells))).all()


def test_a_cut_is_the_midpoint_of_the_values_as_written():
    assert grow(table_of([[0.1], [0.2]], [0, 1]), GAIN).cut[0] == 0.15


def test_five_thousand_columns():
    X = np.random.RandomState(0).rand(40, 5000)
    tree = grow(table_of(X, X[:, 4321] > 0.5), GAIN)
    assert (tree.n_leaves, tree.column[0]) == (2, 4321)


def test_a_thousand_categories_and_three_hundred_classes():
    rows = np.arange(2000)
    asked = (Column("id", "categorical", tuple(map(str, range(1000)))), Column("x", "numeric"))
    target = Column("class", "categorical", tuple(map(str, range(300))))
    values = np.array([rows // 2, rows % 2], float)
    table = Table(asked, values, target, (rows % 300).astype(np.int32))
    tree = grow(table, GAIN)
    assert (tree.arity[0], tree.n_leaves) == (1000, 2000)
    assert (likeliest(predict_probabilities(tree, values)) == table.labels).all()


@pytest.mark.parametrize(("module", "limit"), [(growth, "MOST_COUNTS"), (division, "MOST_COPIES")])
def test_a_tree_past_a_limit_is_refused(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 100)
    random = np.random.RandomState(0)
    X = np.where(random.rand(60, 8) < 0.6, np.nan, random.rand(60, 8))
    with pytest.raises(InputError, match="too large to grow"):
        grow(table_of(X, random.randint(0, 2, 60)), replace(GAIN, sharing="class-blind"))
