import json
from pathlib import Path

import numpy as np
import pytest

from shortleaf.codes.ticks import TICKS
from shortleaf.data.generators import generate, population
from shortleaf.data.steps import finish
from shortleaf.model.editions import EDITIONS
from shortleaf.model.file import dumps, loads
from shortleaf.model.settings import Settings
from shortleaf.search.posing import pose
from shortleaf.search.wide.consensus import convene
from shortleaf.search.wide.freezing import freeze
from shortleaf.search.wide.graph import ROOT
from shortleaf.search.wide.weighing import posterior, tempered
from shortleaf.search.wide.whole import whole_graph
from shortleaf.search.wide.widening import Widening
from shortleaf.training import Training, fit
from tests.naive import case_table, random_table, table_of

CASES = json.loads((Path(__file__).parents[1] / "mdl_trees.json").read_text())


def every_tree(problem, used=frozenset()):
    yield None
    for question in set(range(problem.n_questions)) - used:
        below = list(every_tree(problem, used | {question}))
        yield from ((question, no, yes) for no in below for yes in below)


def columns_asked(shape):
    return {shape[0], *columns_asked(shape[1]), *columns_asked(shape[2])} if shape else set()


@pytest.mark.parametrize("code", ["uniform", "half"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reference_mixtures(case, code):
    table, expected = case_table(case), case["expected"][code]
    settings = Settings(code=code, alpha=0.5, average=True)
    _, bits = posterior(finish(whole_graph(pose(table, settings))))
    assert bits == pytest.approx(expected["mixture_bits"], abs=1e-8)
    model = loads(dumps(fit(table, settings)), "model")
    query = np.array([[float(bit)] for bit in case["query"]])
    assert model.probabilities(query)[0] == pytest.approx(expected["mixture_prediction"], abs=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_importance_is_the_weight_of_the_trees_that_ask(seed):
    table = random_table(seed, rows=14, columns=3, binary=True)
    training = Training(table, Settings(code="half", average=True))
    list(training.run())
    problem = pose(table, training.settings)
    trees = list(every_tree(problem))
    weights = [2 ** (-problem.cost(shape) / TICKS) for shape in trees]
    asked = [[column in columns_asked(shape) for column in range(3)] for shape in trees]
    assert training.insight().importance == pytest.approx(np.average(asked, 0, weights))


@pytest.mark.parametrize("seed", range(5))
def test_the_jury_expects_what_the_mixture_predicts(seed):
    table = random_table(seed, rows=80, columns=6)
    widening = Widening(pose(table, Settings()), deep=True)
    for _ in range(3):
        list(widening.sweep())
    graph, edition = widening.graph, EDITIONS[1 + seed % 2]
    predicted = freeze(table, graph, tempered(graph, edition), 0.0).probabilities_of(table.values)
    assert predicted.sum(axis=1) == pytest.approx(1)
    jury = finish(convene(graph, edition))
    assert jury.expected[ROOT] == pytest.approx(predicted.sum(axis=0), abs=0.1)


def test_a_row_with_nothing_known_still_gets_probabilities():
    model = fit(random_table(1, rows=80, columns=6), Settings(average=True, effort=0))
    assert model.probabilities(np.full((6, 2), np.nan)).sum(axis=1) == pytest.approx(1)
    assert model.probabilities(np.zeros((6, 0))).shape == (0, len(model.target.categories))


def test_the_mixture_beats_the_shortest_tree_on_xd6():
    table, everyone = generate("xd6", 400, seed=1), population("xd6")

    def error(**settings):
        model = fit(table, Settings(code="uniform", effort=0.1, **settings))
        return everyone.error(model.decide(model.probabilities(everyone.cases)))

    assert error(average=True) < error() - 0.01


@pytest.mark.parametrize("constant", [0, 1])
def test_the_other_value_of_a_constant_attribute_leads_to_an_empty_leaf(constant):
    model = fit(table_of([[constant]] * 3, [0] * 3, 2), Settings(code="half", average=True))
    # The leaf and the split weigh the same; the one predicts 7/8, and the other's empty side 1/2.
    assert model.probabilities(np.array([[1.0 - constant]]))[0, 0] == pytest.approx(11 / 16)


@pytest.mark.parametrize("constant", [np.inf, -np.inf, 1.7e308, np.nan])
def test_any_constant_can_be_asked_about(constant):
    table = table_of([[constant]] * 3, [0] * 3, 2)
    model = fit(table, Settings(code="half", average=True))
    assert model.probabilities(table.values)[0, 0] == pytest.approx(7 / 8)
