import math
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from shortleaf.codes.ticks import TICKS
from shortleaf.data.generators import generate
from shortleaf.model.learner import STEP
from shortleaf.model.settings import ALL_DEVICES, Settings
from shortleaf.search.posing import pose
from shortleaf.search.record import Record
from shortleaf.search.thesis import breadth_first, depth_first, memo
from shortleaf.search.thesis.recursion import deeper, stepped
from shortleaf.search.thesis.trace import Trace
from tests import naive

COSTS = [
    Settings(),
    Settings(code="uniform"),
    Settings(code="half", alpha=0.2),
    Settings(code="quinlan-rivest", alpha=1.0),
    Settings(method="errors", penalty=0.4),
]
DEVICE_SETS = [chosen for size in range(6) for chosen in combinations(ALL_DEVICES, size)]
SEARCHES = [depth_first.search, breadth_first.search]


def finish(search, problem, *arguments, **options):
    record = Record(problem)
    for _ in search(problem, record, *arguments, **options):
        pass
    assert record.cost == problem.cost(record.shape)
    return record


def random_problem(seed, **shape):
    settings = replace(COSTS[seed % 5], max_depth=[None, 2, None, 1, 3, 0, None][seed % 7])
    return pose(naive.random_table(seed, **shape), settings)


@pytest.mark.parametrize("seed", range(50))
def test_both_searches_prove_the_naive_optimum(seed):
    problem = random_problem(seed, rows=36, binary=seed % 3 == 0)
    optimum = naive.optimum(problem)
    for search in SEARCHES:
        record = finish(search, problem)
        assert record.cost == record.lower_bound == optimum


@pytest.mark.parametrize("seed", [1, 2, 4, 11, 29])
def test_no_set_of_devices_changes_the_cost(seed):
    problem = random_problem(seed, rows=40, columns=3, binary=seed != 29)
    optimum = naive.optimum(problem)
    for devices in DEVICE_SETS:
        record = finish(depth_first.search, problem, devices)
        assert record.cost == record.lower_bound == optimum, devices


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("search", SEARCHES)
def test_every_interval_holds_the_optimum_of_its_context(search, seed):
    table = naive.random_table(seed, rows=40, binary=True)
    problem, trace = pose(table, Settings(method="errors", penalty=0.3)), Trace(keep_events=True)
    finish(search, problem, trace=trace)
    for _, path, interval in trace.events:
        inside = np.ones(table.n_rows, bool)
        for question, answer in path:
            inside &= problem.answers(question) == answer
        part = pose(table.take(np.flatnonzero(inside)), Settings(method="errors", penalty=0.3))
        assert interval.lower <= naive.optimum(part) <= interval.upper


def test_the_quinlan_rivest_leaf_code_has_no_pure_bound():
    problem = pose(generate("multiplexer", 40), Settings(alpha="quinlan-rivest", max_depth=3))
    assert {finish(search, problem).cost for search in SEARCHES} == {naive.optimum(problem)}


@pytest.mark.parametrize("search", SEARCHES)
def test_a_constant_attribute_is_asked_where_it_pays(search):
    X = [[a, b, 0] for a in (0, 1) for b in (0, 1)] * 3
    problem = pose(naive.table_of(X, [a ^ b for a, b, _ in X]), Settings(code="uniform"))
    assert finish(search, problem).cost / TICKS == pytest.approx(13.8822, abs=1e-4)


def test_each_device_saves_work():
    # Not on every table: `order` is a guess, and the multiplexer misleads it.
    table = generate("xd6", 60, seed=1)
    table = replace(table, columns=table.columns[:5], values=table.values[:5])
    problem = pose(table, Settings(code="uniform"))

    def opened(devices):
        trace = Trace()
        finish(depth_first.search, problem, devices, trace)
        return trace.counts["open"]

    fewest = opened(ALL_DEVICES)
    for device in ALL_DEVICES:
        assert opened(set(ALL_DEVICES) - {device}) > fewest, device


def test_each_horizon_clears_its_depth(monkeypatch):
    table, settings = generate("multiplexer", 50), Settings(code="half")
    problem, cleared = pose(table, settings), []
    monkeypatch.setattr(Record, "clear_depth", lambda self, depth: cleared.append(self.cost))
    finish(breadth_first.search, problem)
    assert len(cleared) >= 3
    for depth, cost in enumerate(cleared[:3], start=1):
        assert cost <= naive.optimum(pose(table, replace(settings, max_depth=depth)))


@pytest.mark.parametrize("search", SEARCHES)
def test_a_full_memo_costs_time_only(search, monkeypatch):
    problem = pose(generate("multiplexer", 50), Settings(code="uniform"))
    roomy, cramped = Trace(), Trace()
    optimum = finish(search, problem, trace=roomy).cost
    monkeypatch.setattr(memo, "CAPACITY", 8)
    assert finish(search, problem, trace=cramped).cost == optimum
    assert cramped.counts["open"] > roomy.counts["open"]


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([[1.0]], [0]),
        ([[1.0], [2.0]], [0, 0]),
        ([[math.nan]] * 4, [0, 1, 0, 1]),
        ([[3.0, 3.0]] * 4, [0, 1, 0, 1]),
        ([[-math.inf], [math.inf]] * 6, [0, 1] * 6),
        (np.zeros((4, 0)), [0, 1, 0, 1]),
    ],
)
def test_degenerate_tables(search, X, y):
    for settings in COSTS:
        problem = pose(naive.table_of(X, y), settings)
        record = finish(search, problem)
        assert record.proven
        assert record.cost == naive.optimum(problem)


def test_a_search_without_room_to_go_deeper_claims_no_proof(monkeypatch):
    problem = pose(generate("multiplexer", 50), Settings(code="uniform"))
    monkeypatch.setattr(depth_first, "MOST_SPLITS_HELD", 8)
    record = finish(depth_first.search, problem)
    assert record.lower_bound < naive.optimum(problem) < record.cost


def test_recursion_goes_deeper_than_the_stack_in_short_steps():
    def descend(levels):
        yield 100
        return 1 + (yield from deeper(descend(levels - 1))) if levels else 0

    def run():
        assert (yield from stepped(descend(levels))) == levels

    levels = 5 * sys.getrecursionlimit()
    steps = list(run())
    assert sum(steps) == 100 * (levels + 1)
    assert max(steps) <= STEP
