"""The lattice against naive enumeration, for every way to end it and with every limit strained."""

import json
from pathlib import Path

import numpy as np
import pytest

from shortleaf.codes.ticks import TICKS
from shortleaf.data.steps import finish
from shortleaf.model.settings import Settings
from shortleaf.search.lattice import counting, leaves, levels, popcounts, solver
from shortleaf.search.lattice.bottoms import Agreements, Bottom, Lookahead, Majorities
from shortleaf.search.lattice.candidates import gathering
from shortleaf.search.lattice.plans import Plan, plan
from shortleaf.search.posing import pose
from tests.naive import case_table, optimum, random_table, table_of, with_head_start

CASES = json.loads((Path(__file__).parents[1] / "mdl_trees.json").read_text())
ERRORS = [{"method": "errors", "penalty": penalty} for penalty in (0, 0.7, 2)]
CODES = [{}, {"code": "uniform"}, {"code": "half", "alpha": 0.2}, {"code": "quinlan-rivest"}]
QUINLAN_RIVEST_LEAVES = [{"code": code, "alpha": "quinlan-rivest"} for code in ("auto", "half")]
STRAINS = [
    (solver, "MOST_BYTES", 150),
    (counting, "BLOCK_VALUE_BYTES", 128),
    (counting, "CACHED_BYTES", 64),
    (popcounts, "STRETCH_ROWS", 16),
    (levels, "FEW_CELLS", 1),
    (leaves, "MOST_PAIRS", 0),
]


def solve(problem):
    depth = problem.n_questions if problem.max_depth is None else problem.max_depth
    return finish(solver.Solver(problem).solving(finish(gathering(problem)), depth))


def end_with(monkeypatch, bottom):
    """None stands for a split by the root, as when memory is short."""

    def forced(width, depth, *_):
        return Plan(bottom if min(width, depth) >= 2 + (bottom is None) else Bottom, 1)

    monkeypatch.setattr(solver, "plan", forced)


def assert_optimal(problem):
    cost, shape = solve(problem)
    least = optimum(problem)
    assert problem.cost(shape) == least
    assert cost - least == (0 if problem.shape_code.leaf.any() else str(shape).count("None"))


@pytest.mark.parametrize("seed", range(27))
@pytest.mark.parametrize("bottom", [Bottom, Lookahead, Majorities, Agreements, None])
def test_equals_naive_enumeration(monkeypatch, bottom, seed):
    random = np.random.RandomState(seed)
    end_with(monkeypatch, bottom)
    for strain in STRAINS:
        if random.rand() < 0.4:
            monkeypatch.setattr(*strain)
    table = random_table(seed, columns=5, binary=seed % 4 == 0)
    choices = (
        ERRORS if bottom in (Majorities, Agreements) else ERRORS + CODES + QUINLAN_RIVEST_LEAVES
    )
    options = choices[seed % len(choices)]
    if bottom is Agreements or options in QUINLAN_RIVEST_LEAVES:
        table = table_of(table.values.T, table.labels % 2, 2)
    max_depth = random.choice([2, 3, 4 if seed % 4 else None]) if bottom else 3
    assert_optimal(pose(table, Settings(max_depth=max_depth, **options)))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("bottom", [Bottom, Lookahead])
def test_leaves_that_name_a_class(monkeypatch, bottom, seed):
    end_with(monkeypatch, bottom)
    table = random_table(seed, rows=60, columns=5)
    assert_optimal(with_head_start(pose(table, Settings(max_depth=3)), seed))


@pytest.mark.parametrize("bottom", [Bottom, Lookahead, Majorities])
@pytest.mark.parametrize("n_classes", [4, 5, 12])
def test_any_number_of_classes(monkeypatch, bottom, n_classes):
    end_with(monkeypatch, bottom)
    random = np.random.RandomState(n_classes)
    table = table_of(random.rand(60, 5) < 0.4, random.randint(0, n_classes, 60), n_classes)
    for options in ERRORS[1:2] if bottom is Majorities else (ERRORS[1], CODES[1]):
        assert_optimal(pose(table, Settings(max_depth=3, **options)))


@pytest.mark.parametrize("bottom", [Bottom, Lookahead, Majorities, Agreements])
@pytest.mark.parametrize("n_rows", [255, 256, 65_535, 65_536])
def test_no_lane_overflows(monkeypatch, bottom, n_rows):
    """Nearly all rows are alike, so that counts reach the limit of their type."""
    end_with(monkeypatch, bottom)
    X = np.zeros((n_rows, 3))
    X[:8] = np.arange(8)[:, None] >> np.arange(3) & 1
    problem = pose(table_of(X, X.sum(axis=1) % 2), Settings(method="errors", penalty=0.25))
    assert problem.cost(solve(problem).shape) == 2 * TICKS  # parity: eight leaves and no errors


@pytest.mark.parametrize("code", ["uniform", "half"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reference_trees(case, code):
    cost, shape = solve(pose(case_table(case), Settings(code=code, alpha=0.5)))
    assert cost / TICKS == pytest.approx(case["expected"][code]["optimal_bits"], abs=1e-7)
    assert json.loads(json.dumps(shape)) == case["expected"][code]["optimal_tree"]


def test_a_tree_as_deep_as_the_lattice():
    X = np.arange(256)[:, None] >> np.arange(8) & 1
    problem = pose(table_of(X, X.sum(axis=1) % 2), Settings(method="errors", penalty=0.25))
    cost, shape = solve(problem)
    assert cost == problem.cost(shape) == 64 * TICKS  # parity needs a leaf for every row


def test_free_leaves_are_not_wasted():
    X = np.random.RandomState(0).rand(100, 6) < 0.5
    problem = pose(table_of(X, X[:, 4] & X[:, 5]), Settings(method="errors", penalty=0))
    assert solve(problem).shape == (4, None, (5, None, None))


def test_a_lattice_too_large_for_memory_is_split_by_its_root():
    errors = leaves.Errors(2)
    assert plan(40, 6, 1000, errors, solver.MOST_BYTES).bottom is Agreements
    assert plan(17, 17, 1000, errors, solver.MOST_BYTES).bottom is None
    assert plan(200, 7, 1000, errors, solver.MOST_BYTES).bottom is None
