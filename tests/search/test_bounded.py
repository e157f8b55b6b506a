"""Branch and bound equals the naive enumeration, whichever speed-ups are on."""

from dataclasses import fields, replace

import numpy as np
import pytest

from shortleaf import TreeClassifier, read_table
from shortleaf.codes.ticks import TICKS
from shortleaf.data.generators import generate
from shortleaf.data.steps import finish
from shortleaf.model.learner import STEP
from shortleaf.model.settings import Settings
from shortleaf.search.bounded import solver
from shortleaf.search.bounded.bounds import equivalent_rows
from shortleaf.search.bounded.devices import Devices
from shortleaf.search.bounded.rows import sorting
from shortleaf.search.posing import pose
from shortleaf.search.record import Record
from tests.naive import optimum, random_table, table_of, with_head_start

CODES = [
    {"method": "errors", "penalty": 0},
    {"method": "errors", "penalty": 0.5},
    {"method": "errors", "penalty": 2},
    {},
    {"code": "uniform"},
    {"code": "half", "alpha": 0.1},
    {"code": "quinlan-rivest", "alpha": 3.0},
    {"code": "half", "alpha": "quinlan-rivest"},
]
SWITCHES = [field.name for field in fields(Devices) if field.type is bool]
VARIANTS = [
    Devices(**dict.fromkeys(SWITCHES, False)),
    Devices(memo_bytes=2_000, stack_bytes=200_000),  # forgets nearly all, in tiny batches
    *(Devices(**{name: False}) for name in SWITCHES),
]


def posed(table, code, **more):
    if code.get("alpha") == "quinlan-rivest":
        table = table_of(table.values.T, table.labels % 2, n_classes=2)
    return pose(table, Settings(**code, **more))


def checked(problem, least, devices=None):
    record = Record(problem)
    for _ in solver.solve(problem, record, devices or Devices()):
        assert record.lower_bound <= least
    assert record.proven
    assert problem.cost(record.shape) == record.cost == least
    return record


def many_cuts(seed, rows=90, n_classes=3):
    random = np.random.RandomState(seed)
    X = random.randint(0, [14, 3], (rows, 2)).astype(float)
    y = (X[:, 0] // 4 + (X[:, 1] == seed % 3)) % n_classes
    y = np.where(random.rand(rows) < 0.1, random.randint(0, n_classes, rows), y)
    X[random.rand(rows) < 0.1 * (seed % 2), 0] = np.nan
    return table_of(X, y, n_classes)


@pytest.mark.parametrize("seed", range(12))
def test_equals_the_enumeration(seed):
    table = random_table(seed, rows=[24, 80][seed % 2], binary=seed % 3 == 0)
    for turn, code in enumerate(CODES):
        problem = posed(table, code, max_depth=[None, None, 2, None, 3][(seed + turn) % 5])
        least = optimum(problem)
        checked(problem, least)
        checked(problem, least, VARIANTS[(seed + turn) % len(VARIANTS)])


@pytest.mark.parametrize("seed", range(16))
def test_leaves_that_name_a_class(seed):
    table = many_cuts(seed, 50, 2 + seed % 5) if seed % 3 else random_table(seed, rows=80)
    problem = with_head_start(posed(table, {}, max_depth=[None, 3][seed // 8]), seed)
    least = optimum(problem)
    checked(problem, least)
    checked(problem, least, VARIANTS[seed % len(VARIANTS)])


@pytest.mark.parametrize(("seed", "code"), [(0, 1), (1, 2), (2, 3), (3, 3), (4, 7), (6, 1)])
def test_long_chains_of_cuts(seed, code):
    problem = posed(many_cuts(seed, n_classes=[3, 2, 6][seed % 3]), CODES[code])
    least = optimum(problem)
    for devices in None, Devices(stretches=False), Devices(dominance=False), VARIANTS[0]:
        checked(problem, least, devices)


@pytest.mark.parametrize("code", [CODES[2], CODES[4]])
def test_many_classes_and_many_equal_rows(code):
    digits = generate("led", 700)
    problem = posed(table_of(digits.values[:4].T, digits.labels), code)
    least = optimum(problem)
    for devices in None, *VARIANTS[:3]:
        checked(problem, least, devices)


def test_spends_constant_attributes():
    X = [[a, b, 0] for a in (0, 1) for b in (0, 1)] * 3
    problem = pose(table_of(X, [a ^ b for a, b, _ in X]), Settings(code="uniform"))
    assert checked(problem, optimum(problem)).cost / TICKS == pytest.approx(13.8822, abs=1e-4)


def test_asks_no_constant_attribute_twice():
    X = [[a, b, c, 0, 1, 0] for a in (0, 1) for b in (0, 1) for c in (0, 1)] * 6
    problem = pose(table_of(X, [sum(row) % 2 for row in X]), Settings(code="uniform"))
    paths = [(checked(problem, optimum(problem)).shape, ())]
    for shape, above in paths:
        if shape is not None:
            assert shape[0] not in above
            paths += [(child, (*above, shape[0])) for child in shape[1:]]
    assert max(len(above) for _, above in paths) > 3


@pytest.mark.parametrize("code", [CODES[1], CODES[3]])
def test_row_order_changes_neither_tree_nor_work(code):
    table = many_cuts(1, rows=45)
    runs = []
    for order in np.arange(table.n_rows), np.random.RandomState(0).permutation(table.n_rows):
        record = Record(posed(table.take(order), code))
        runs.append(
            (list(solver.solve(record.problem, record, Devices(memo_bytes=50_000))), record.shape)
        )
    assert runs[0] == runs[1]


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_clears_one_depth(depth):
    problem = posed(many_cuts(2), {})
    record = Record(problem)
    list(solver.solve_within(problem, record, depth))
    assert record.cost == optimum(replace(problem, max_depth=depth))
    assert (record.proven_depth, record.lower_bound) == (depth, 0)


def test_a_full_stack_ends_with_a_true_bound():
    problem = posed(many_cuts(0), CODES[1])
    record = Record(problem)
    list(solver.solve(problem, record, Devices(stack_bytes=2_000)))
    assert not record.proven
    assert 0 < record.lower_bound <= optimum(problem)


@pytest.mark.parametrize(
    ("X", "y"),
    [([[1.0]], [0]), ([[0], [1]], [0, 0]), ([[1], [1]], [0, 1]), ([[np.nan]] * 2, [0, 1])],
)
def test_tables_with_nothing_to_ask(X, y):
    for code in CODES[:5]:
        problem = posed(table_of(X, y), code)
        checked(problem, optimum(problem))


def test_counts_beyond_two_bytes_in_short_steps():
    X = np.random.RandomState(0).randint(0, 2, (150_000, 3))
    y = X[:, 0] & X[:, 1] & X[:, 2]
    record = Record(pose(table_of(X, y), Settings(method="errors")))
    assert max(solver.solve(record.problem, record)) <= STEP
    assert (record.proven, record.cost) == (True, 4 * TICKS)


def test_equivalent_rows_charge_a_groups_minority_or_entropy():
    table = table_of([[0]] * 4 + [[1]] * 3 + [[2]], [0, 0, 1, 1, 0, 1, 1, 0])
    for settings, bound in (Settings(method="errors"), 3), (Settings(), 4 + 3 * np.log2(3) - 2):
        problem = pose(table, settings)
        charged = equivalent_rows(problem, finish(sorting(problem))).sum() / TICKS
        assert bound - 0.01 < charged <= bound


@pytest.mark.parametrize("name", ["weather", "iris", "house-votes-84"])
def test_default_effort_proves_the_small_examples(name, examples):
    assert TreeClassifier().fit(read_table(examples / f"{name}.csv")).proven_
