"""Halving the chains of cuts finds the same optimum as trying them all."""

import numpy as np
import pytest

from shortleaf.model.settings import Settings
from shortleaf.search.bounded import solver as bounded
from shortleaf.search.intervals import bisection, orders, solver
from shortleaf.search.posing import pose
from shortleaf.search.record import Record
from tests.naive import optimum, random_table, table_of


def counting_errors(table, depth, penalty=0.0):
    return pose(table, Settings(method="errors", penalty=penalty, max_depth=depth))


def checked(problem, least):
    record = Record(problem)
    for _ in solver.solve(problem, record, problem.max_depth):
        assert record.lower_bound <= least
    assert record.proven
    assert problem.cost(record.shape) == record.cost == least
    assert all(len(place.rows) for place in problem.places(record.shape))
    assert max(place.depth for place in problem.places(record.shape)) <= problem.max_depth


def blobs(seed, rows, columns, n_classes):
    """Overlapping classes. The first column has ties, and gaps where the seed is odd."""
    random = np.random.RandomState(seed)
    y = random.randint(0, n_classes, rows)
    X = random.normal(0, 1.5, (n_classes, columns))[y] + random.normal(0, 1, (rows, columns))
    X[:, 0] = np.where(random.rand(rows) < 0.1 * (seed % 2), np.nan, X[:, 0].round())
    return table_of(X, y, n_classes)


@pytest.fixture(params=["usual", "tiny"])
def batches(request, monkeypatch):
    if request.param == "tiny":  # so that the best tree changes in the middle of a round
        monkeypatch.setattr(bisection, "_SETS_AT_ONCE", 2)
        monkeypatch.setattr(bisection, "WORDS_AT_ONCE", 200)
        monkeypatch.setattr(bisection, "_SMALL_ROUND", 0)
        monkeypatch.setattr(orders, "_MOST_STORED_WORDS", 50)
        monkeypatch.setattr(solver, "_WORK_BETWEEN_OFFERS", 0)


@pytest.mark.parametrize("seed", range(18))
def test_equals_the_enumeration_on_mixed_columns(seed):
    table = random_table(seed, rows=[24, 150][seed % 2])
    for depth, penalty in (seed % 4, 0), (2, 0.5), (3, 2.5):
        problem = counting_errors(table, depth, penalty)
        checked(problem, optimum(problem))


@pytest.mark.parametrize("seed", range(4))
def test_equals_the_enumeration_on_many_cuts(seed, batches):
    problem = counting_errors(blobs(seed, 30, 2, 2 + seed), 2, penalty=seed % 2 / 2)
    checked(problem, optimum(problem))


@pytest.mark.parametrize(
    ("seed", "rows", "depth", "n_classes"),
    [(4, 400, 2, 2), (1, 300, 2, 7), (2, 100, 3, 2), (3, 80, 3, 4)],
)
def test_agrees_with_branch_and_bound(seed, rows, depth, n_classes, batches):
    problem = counting_errors(blobs(seed, rows, 5 - depth, n_classes), depth)
    other = Record(problem)
    list(bounded.solve_within(problem, other, depth))
    checked(problem, other.cost)


def test_row_order_changes_neither_tree_nor_work():
    table, runs = blobs(1, 300, 3, 3), []
    for order in np.arange(300), np.random.RandomState(0).permutation(300):
        record = Record(counting_errors(table.take(order), 2))
        runs.append((list(solver.solve(record.problem, record, 2)), record.shape))
    assert runs[0] == runs[1]


def test_applies_only_to_errors_on_long_chains():
    table = blobs(0, 100, 3, 2)
    assert solver.applies(counting_errors(table, 2))
    assert not solver.applies(pose(table, Settings(max_depth=2)))
    assert not solver.applies(counting_errors(random_table(0, binary=True), 2))
