import numpy as np
import pytest

from shortleaf.model.settings import Settings
from shortleaf.training import fit
from shortleaf.tree.question import AS_MISSING, MIX, Form
from shortleaf.tree.routing import descend, predict_probabilities
from tests.naive import random_table


def naive_probabilities(tree, row, node=0):
    question, children = tree.question(node), tree.children(node)
    if question is None:
        return tree.probabilities[node]
    cell, branch = row[question.column], question.missing
    if question.routes and not np.isnan(cell) and question.routes[int(cell)] != AS_MISSING:
        branch = question.routes[int(cell)]
    elif not question.routes and not np.isnan(cell):
        branch = int(question.form == Form.CUT and cell >= question.cut)
    if branch != MIX:
        return naive_probabilities(tree, row, children[branch])
    weights = [tree.counts[child].sum() for child in children]
    return np.average([naive_probabilities(tree, row, c) for c in children], 0, weights)


@pytest.mark.parametrize("method", ["errors", "gain"])
@pytest.mark.parametrize("seed", range(8))
def test_rows_go_where_a_walk_by_hand_takes_them(method, seed):
    table = random_table(seed, rows=60, columns=6)
    tree = fit(table, Settings(method=method, penalty=0.2, effort=0)).tree
    values = np.where(np.random.RandomState(seed).rand(6, 60) < 0.3, np.nan, table.values)
    expected = [naive_probabilities(tree, row) for row in values.T]
    np.testing.assert_allclose(predict_probabilities(tree, values), expected)


@pytest.mark.parametrize("code", ["auto", "half"])
@pytest.mark.parametrize("seed", range(10))
def test_training_rows_reach_the_nodes_that_counted_them(code, seed):
    table = random_table(seed, rows=200, columns=6)
    tree = fit(table, Settings(code=code, alpha=0.5, effort=0)).tree
    counts = np.zeros_like(tree.counts)
    for rows, nodes, weights in descend(tree, table.values):
        np.add.at(counts, (nodes, table.labels[rows]), weights)
    assert counts.tolist() == tree.counts.tolist()
