"""The claims that the lessons make in words, checked on the data that they show."""

import math

import pytest

from shortleaf.bridge.lessons import (
    compression,
    experiments,
    greedy,
    guessing,
    pruning,
    search,
    split,
    unknowns,
    weighting,
)
from shortleaf.bridge.plain import to_page
from shortleaf.data.steps import finish
from shortleaf.errors import InputError
from shortleaf.model.settings import ALL_DEVICES


@pytest.fixture
def file(examples):
    return lambda name: (examples / f"{name}.csv").read_bytes()


def test_the_outlook_gains_most_and_the_temperature_least(file):
    gains = {column["name"]: column["gain"] for column in split.days(file("weather"))["columns"]}
    published = {"outlook": 0.246, "temperature": 0.029, "humidity": 0.151, "windy": 0.048}
    assert gains == pytest.approx(published, abs=0.001)


def test_a_cut_snaps_into_its_region(file):
    best = split.penguins(file("penguins"), [(0, 206.4)])["trial"]
    assert (best["cut"], best["is_best"]) == (206.5, True)
    grown = to_page(split.penguins(file("penguins"), [(0, 206.5), (0, 999), (1, 0), (1, 0)]))
    assert len(grown["tree"]["nodes"]) == 9
    assert all(sum(node["counts"]) > 0 for node in grown["tree"]["nodes"])


def test_pruning_raises_seen_errors_and_first_lowers_unseen_ones(file):
    stages = to_page(pruning.stages(file("credit-a"), 0))["stages"]
    seen, unseen = ([stage[f"{kind}_error"] for stage in stages] for kind in ("seen", "unseen"))
    assert seen == sorted(seen)
    assert min(unseen) < unseen[0] < unseen[-1]
    for stage in stages:
        assert stage["right"].count(False) / len(stage["right"]) == stage["unseen_error"]
        assert set(stage["ends"]) <= set(stage["kept"])


@pytest.mark.parametrize("sharing", ["by-class", "class-blind"])
def test_the_parts_of_a_row_add_up_to_one(file, sharing):
    for day in range(14):
        flow = unknowns.training(file("weather"), day, sharing)
        nodes = zip(flow["tree"]["nodes"], flow["weights"], strict=True)
        assert sum(weight for node, weight in nodes if not node["children"]) == pytest.approx(1)


def test_no_edit_beats_the_shortest_tree(file):
    titanic = file("titanic")
    shortest = compression.measure(titanic, "-")["shortest"]["text"]
    best = compression.measure(titanic, shortest)
    assert best["is_shortest"]
    edits = {text for node in best["nodes"] for text in [node["as_leaf"], *node["asking"]] if text}
    lengths = [compression.measure(titanic, text)["yours"] for text in edits]
    bits = [length["tree_bits"] + length["data_bits"] for length in [best["yours"], *lengths]]
    assert min(bits) == pytest.approx(bits[0])
    assert not compression.measure(titanic, "0--")["is_shortest"]
    assert compression.measure(titanic, "0--")["nodes"][2]["asking"][:2] == [None, "0-1--"]


@pytest.mark.parametrize("text", ["", "0-", "---", "00---", "9--", "x"])
def test_a_damaged_tree_is_refused(file, text):
    with pytest.raises(InputError, match="damaged"):
        compression.measure(file("titanic"), text)


@pytest.mark.parametrize("problem", ["parity", "multiplexer", "monk-1"])
def test_lookahead_finds_what_greedy_misses(problem):
    plain, looking, shortest = finish(greedy.race(problem, seed=1, lookahead=2))["runs"]
    assert plain["bits"] > looking["bits"] == shortest["bits"]
    assert plain["error"] > 1 > shortest["error"]


def test_every_device_saves_work_on_the_lessons_table():
    full = search.steps("depth-first", ALL_DEVICES)
    for device in ALL_DEVICES:
        without = search.steps("depth-first", [d for d in ALL_DEVICES if d != device])
        assert without["bits"] == full["bits"]
        assert full["opened"] < without["opened"] < full["with_none"]
    last = search.steps("breadth-first", [])["events"][-1]
    assert last["lower"] == last["upper"] == full["bits"]


def test_weighting_is_never_longer_than_maximizing():
    coded = weighting.coded("011" * 9)
    assert all(weighted < maximized for weighted, maximized in coded["lengths"])
    assert coded["best_leaves"] > 1 == weighting.coded("0110100")["best_leaves"]
    assert coded["chance_of_one"] < 0.2


def test_experiments_report_after_every_draw():
    reports = [to_page(report) for report in experiments.run("xd6", 3, 2) if report]
    assert [len(report["entrants"][0]["results"]) for report in reports] == [1, 2]


def test_each_threshold_has_the_gain_that_the_curve_shows():
    for per_cent in range(50, 101, 5):
        plans = guessing.plans(28, "yours", per_cent / 100)
        shown = [gain for start, gain in plans["curve"] if start < per_cent / 100 - 1e-9]
        assert math.isclose(plans["yours"], (shown or [plans["curve"][0][1]])[-1], abs_tol=1e-9)


def test_an_unlucky_case_backtracks():
    for number in (1, 3, 5):
        assert "restart" in [move["kind"] for move in guessing.case(28, "optimal", 1, number)]
