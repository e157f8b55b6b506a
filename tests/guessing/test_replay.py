from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from shortleaf.data.table import NO_CLASS
from shortleaf.errors import InputError
from shortleaf.guessing import Replay, plan, replay
from shortleaf.guessing.replaying import saves
from shortleaf.guessing.walking import walk_row
from shortleaf.model.settings import Settings
from shortleaf.training import fit
from tests.gain.naive import mixed_table
from tests.naive import table_of

UNPRUNED = Settings(method="gain", penalty=0)


def independent_bits():
    """Two independent bits, each 0 in nine rows of ten, with a class for each combination."""
    X = np.array([[a == 0, b == 0] for a in range(10) for b in range(10)])
    return table_of(X, X @ [2, 1])


@pytest.mark.parametrize("memory", [False, True])
def test_a_replay_meets_the_formulas_where_their_assumptions_hold(memory):
    table = independent_bits()
    model = fit(table, UNPRUNED)
    made = plan(model.tree, costs=[5, 2], check=0.5, memory=memory)
    measured = replay(made, model, table)
    assert made.n_guesses == 2 and saves(made, measured)
    assert (measured.correct, measured.plain_correct, measured.plain_cost) == (100, 100, 7)
    if memory:  # the second column, once paid for, is also known under the other branch
        assert measured.cost <= made.cost + 1e-9
    else:
        assert measured.cost == approx(made.cost)


def test_a_learned_tree_never_gets_free_checks_by_default():
    tree = fit(independent_bits(), UNPRUNED).tree
    assert plan(tree).procedure.check == 1
    assert plan(tree, costs=[30, 10]).procedure.check == 20
    assert plan(tree, costs=[0, 0]).procedure.check == 1


def test_dear_checks_leave_the_plain_tree():
    made = plan(fit(independent_bits(), UNPRUNED).tree, check=5)
    assert (made.n_guesses, made.gain, saves(made, None)) == (0, 0, False)


def test_a_measured_loss_outranks_an_expected_gain():
    table = independent_bits()
    model = fit(table, UNPRUNED)
    made = plan(model.tree)
    assert saves(made, None)
    assert not saves(made, replay(made, model, table.take(np.flatnonzero(table.labels))))


def test_memory_charges_a_column_once():
    table = table_of(np.arange(8)[:, None], np.arange(8))
    model = fit(table, UNPRUNED)
    costs = [replay(plan(model.tree, memory=m), model, table).plain_cost for m in (False, True)]
    assert costs == [3, 1]


def test_a_replay_adds_up_its_rows_with_unknowns_and_wrong_leaves():
    table = mixed_table(2, rows=120, unknown=0.3)
    train, test = table.take(np.arange(90)), table.take(np.arange(90, 120))
    model = fit(train, Settings(method="gain"))
    made, label = plan(model.tree, check=0.1), model.decide(model.tree.probabilities)
    walks = [walk_row(made, model, test, row) for row in range(30)]
    measured = replay(made, model, test)
    assert measured.cost == approx(np.mean([sum(move.cost for move in each) for each in walks]))
    assert measured.correct == np.sum(label[[each[-1].node for each in walks]] == test.labels)
    assert measured.plain_correct < measured.correct < 30
    parts = [replay(made, model, test.take(rows)) for rows in np.split(np.arange(30), [7])]
    assert vars(Replay.join(parts)) == approx(vars(measured))


def test_rows_without_a_class_cannot_be_checked():
    table = independent_bits()
    model = fit(table, UNPRUNED)
    with pytest.raises(InputError, match="No row has a value for class"):
        replay(plan(model.tree), model, replace(table, labels=np.full(100, NO_CLASS, np.int32)))
