"""Whatever methods `prove` chooses: true bounds at every step, and the optimum at the end."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from shortleaf.codes.ticks import TICKS
from shortleaf.data.generators import generate
from shortleaf.model.learner import DEFAULT_WORK, STEP
from shortleaf.model.settings import Settings
from shortleaf.search.lattice import candidates, deepening
from shortleaf.search.posing import pose
from shortleaf.search.proof import prove
from shortleaf.search.record import Record
from tests.naive import optimum, random_table, table_of

OPTIONS = [
    {},
    {"code": "uniform"},
    {"code": "half"},
    {"code": "quinlan-rivest"},
    {"code": "wallace-patrick", "alpha": 1.0},
    {"method": "errors", "penalty": 0},
    {"method": "errors", "penalty": 1.5},
]


def proven(table, **options):
    """The record at the end, and the work that it took."""
    record = Record(pose(table, Settings(**options)))
    work = sum(prove(record.problem, record))
    assert record.proven
    assert record.cost == record.problem.cost(record.shape)
    return record, work


@pytest.mark.parametrize("seed", range(28))
def test_ends_on_the_optimum_in_any_row_order(seed):
    table = random_table(seed)
    options = {"max_depth": [None, 0, 2, 3][seed % 4], **OPTIONS[seed % len(OPTIONS)]}
    record, _ = proven(table, **options)
    assert record.cost == optimum(record.problem)
    shuffled = table.take(np.random.RandomState(seed).permutation(table.n_rows))
    assert proven(shuffled, **options)[0].shape == record.shape


@pytest.mark.parametrize("seed", range(21))
def test_deepening_claims_only_what_is_true(monkeypatch, seed):
    for skipping in ("_ONLY_PASS", "_FIRST_PASS", "_GROWTH"):
        monkeypatch.setattr(deepening, skipping, 0)
    table = random_table(100 + seed, columns=5, binary=seed % 2 == 0)
    record = Record(pose(table, Settings(**OPTIONS[seed % len(OPTIONS)])))
    problem, claims = record.problem, set()
    for _ in deepening.Deepening(record).steps(lambda _work: iter([0])):
        claims.add((record.proven_depth, record.cost, record.lower_bound))
    assert record.proven
    assert record.cost == optimum(problem)
    for depth, cost, lower_bound in claims:
        assert lower_bound <= record.cost <= cost <= optimum(replace(problem, max_depth=depth))


@pytest.mark.parametrize("options", OPTIONS[:5], ids=str)
@pytest.mark.parametrize(("name", "n_rows"), [("xd6", 400), ("led", 2000)])
def test_the_thesis_benchmarks_take_a_fraction_of_the_default_effort(name, n_rows, options):
    assert proven(generate(name, n_rows), **options)[1] < DEFAULT_WORK / 10


@pytest.mark.parametrize("seed", range(8))
def test_many_cuts_are_shared_between_methods(monkeypatch, seed):
    """Even seeds leave out the lattice, as when its answers would not fit."""
    monkeypatch.setattr(candidates, "fit", lambda _problem: seed % 2)
    random = np.random.RandomState(seed)
    X = random.randint(0, 14, (26, 2))
    table = table_of(X, (X[:, 0] > X[:, 1]) ^ (random.rand(26) < 0.1))
    record, _ = proven(table, max_depth=[2, 4][seed // 4], **OPTIONS[-(seed // 2 % 2)])
    assert record.cost == optimum(record.problem)


@pytest.mark.parametrize("n_classes", [2, 5])
@pytest.mark.parametrize("options", [OPTIONS[0], OPTIONS[-1]], ids=str)
def test_work_does_not_depend_on_row_order(options, n_classes):
    """Otherwise a budget would stop at different trees. These rows take several stretches."""
    random = np.random.RandomState(0)
    X = random.rand(9000, 12) < np.geomspace(0.5, 0.01, 12)
    table = table_of(X, (X[:, 0] + random.randint(0, n_classes, 9000)) % n_classes)
    tables = table, table.take(np.lexsort(X.T))
    problems = [pose(table, Settings(max_depth=4, **options)) for table in tables]
    first, second = (list(prove(problem, Record(problem))) for problem in problems)
    assert first == second


def test_a_tree_without_errors_ends_the_search_early():
    X = np.random.RandomState(0).rand(40, 40) < 0.5
    y = np.random.RandomState(1).randint(0, 2, 40)
    record, work = proven(table_of(X, y), method="errors", penalty=0, max_depth=5)
    assert record.cost == 0
    whole = deepening.Deepening(record).work_to_finish
    assert work < whole / 4


def test_a_large_penalty_rules_out_deep_trees_unseen():
    X = np.random.RandomState(0).rand(400, 40) < 0.5
    record, work = proven(table_of(X, X[:, 0] ^ X[:, 1]), method="errors", penalty=20, max_depth=5)
    assert record.cost == 80 * TICKS
    assert record.proven_depth < 5
    assert work < STEP


@pytest.mark.parametrize("options", OPTIONS[1::4] + OPTIONS[:1], ids=str)
@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([[1.0, 2.0]], [0]),
        ([[0.0], [1.0], [2.0]], [0, 0, 0]),
        ([[np.nan, np.nan]] * 4, [0, 1, 0, 1]),
        ([[3.0, 3.0]] * 4, [0, 1, 2, 1]),
        ([[-np.inf], [0.0], [np.inf]] * 9, [0, 1, 0] * 9),
        (np.zeros((3, 0)), [0, 1, 1]),
    ],
    ids=["one row", "one class", "all missing", "all alike", "infinities", "no columns"],
)
def test_degenerate_tables(X, y, options):
    record, _ = proven(table_of(X, y), **options)
    assert record.cost == optimum(record.problem)


@pytest.mark.parametrize("max_depth", [None, 3])
@pytest.mark.parametrize(("n_rows", "n_columns", "n_values"), [(30, 1500, 2), (30_000, 4, 30_000)])
def test_large_problems_start_in_short_steps(n_rows, n_columns, n_values, max_depth):
    random = np.random.RandomState(0)
    table = table_of(random.randint(0, n_values, (n_rows, n_columns)), np.arange(n_rows) % 2)
    record = Record(pose(table, Settings(max_depth=max_depth)))
    assert max(islice(prove(record.problem, record), 25)) < 4 * STEP
    assert 0 < record.lower_bound <= record.cost
