"""The batched kernels against one question and one node at a time."""

import numpy as np
import pytest

from shortleaf.data.steps import finish
from shortleaf.model.settings import Settings
from shortleaf.search.batch import Batch
from shortleaf.search.posing import pose
from shortleaf.search.tally import Tally
from shortleaf.search.wide.asking import Asker
from shortleaf.search.wide.graph import ROOT
from shortleaf.search.wide.shortlist import Shortlister
from shortleaf.search.wide.walking import walk
from shortleaf.search.wide.whole import whole_graph
from shortleaf.search.wide.widening import Widening
from tests.naive import optimum, random_table, table_of

SETTINGS = [Settings(), Settings(code="uniform"), Settings(method="errors", penalty=0.5)]


def row_sets(problem, seed):
    random = np.random.RandomState(seed)
    sets = [np.flatnonzero(random.rand(problem.n_rows) < share) for share in (1, 0.5, 0.2)]
    return sets, Batch(np.concatenate(sets), np.array([len(rows) for rows in sets], np.intp))


@pytest.mark.parametrize("most_cuts", [None, 1])
@pytest.mark.parametrize("seed", range(12))
def test_tallies_and_divisions(seed, most_cuts):
    problem = pose(random_table(seed, rows=50, columns=6), SETTINGS[seed % 3])
    sets, batch = row_sets(problem, seed)
    tally, asker = Tally(problem, most_cuts), Asker(problem)
    counts = tally.yes_counts(batch)
    for place, question in enumerate(tally.questions):
        yes = [rows[problem.answers(question, rows)] for rows in sets]
        no = [rows[~problem.answers(question, rows)] for rows in sets]
        assert counts[:, place].T.tolist() == [problem.counts(rows).tolist() for rows in yes]
        sides = asker.divide(batch, np.full(3, question))
        assert sides.rows.tolist() == np.concatenate(no + yes).tolist()
        assert sides.sizes.tolist() == [len(rows) for rows in no + yes]


@pytest.mark.parametrize("n_rows", [300, 9000])
@pytest.mark.parametrize("gaps", [False, True])
def test_sharpening_finds_a_boundary_between_grid_cuts(n_rows, gaps):
    x = np.random.RandomState(1).rand(n_rows)
    labels = x > 0.3137
    if gaps:
        x[::10], labels[::10] = np.nan, False
    problem = pose(table_of(x[:, None], labels), Settings(method="errors"))
    lister, batch = Shortlister(problem, Asker(problem), 2), Batch.of(np.arange(n_rows))
    questions, _ = finish(lister.shortlist(batch, problem.counts()[:, None]))
    [sharp], _ = lister.sharpener.sharpen(batch, questions[:, 0])
    assert (problem.answers(sharp) == labels).all()


@pytest.mark.parametrize("seed", range(15))
def test_the_graph_costs_its_trees_truly_and_knows_its_rows(seed):
    problem = pose(random_table(seed, rows=80, columns=6), SETTINGS[seed % 3])
    widening = Widening(problem, deep=seed % 2 == 0)
    graph, costs = widening.graph, []
    for _ in range(3):
        list(widening.sweep())
        graph.back_up()
        costs.append(problem.cost(graph.shape(graph.best_choices())))
        assert costs[-1] == graph.best_cost[ROOT]
    assert costs == sorted(costs, reverse=True)
    walked = list(walk(graph, np.ones(graph.n_splits, np.bool_)))
    assert sorted(np.concatenate([nodes for nodes, _ in walked])) == list(range(graph.n_nodes))
    for nodes, batch in walked:
        for node, rows in zip(nodes, np.split(batch.rows, batch.starts[1:]), strict=True):
            assert problem.counts(rows).tolist() == graph.counts[node].tolist()


@pytest.mark.parametrize("seed", range(12))
def test_the_whole_graph_holds_the_optimum(seed):
    problem = pose(random_table(seed, columns=3), SETTINGS[seed % 3])
    assert finish(whole_graph(problem)).best_cost[ROOT] == optimum(problem)
