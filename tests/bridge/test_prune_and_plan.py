import numpy as np
import pytest

from shortleaf.bridge import plan, prune, scoring, session
from shortleaf.bridge.plain import to_page
from shortleaf.bridge.result import result_data
from shortleaf.data.steps import finish
from shortleaf.errors import InputError
from shortleaf.gain import growth
from shortleaf.model.file import dumps
from shortleaf.model.settings import Settings
from shortleaf.training import fit
from tests.gain.naive import mixed_table
from tests.guessing.test_replay import UNPRUNED, independent_bits

CHECK = {"check": "auto", "held": 25, "folds": 3, "seed": 0}
PRICES = {"costs": {}, "check": None, "memory": False}
GAIN = {"method": "gain"}


@pytest.fixture
def hold(monkeypatch):
    def hold(table, test=None):
        monkeypatch.setattr(session, "current", session.Session(table, test))
        return table

    return hold


def test_a_new_prune_value_gives_the_fitted_tree_without_growing(hold, monkeypatch):
    table = hold(mixed_table(0, 80))
    expected = result_data(fit(table, Settings(method="gain", penalty=2)))
    dropped = prune.result(GAIN)
    next(dropped), dropped.close()
    finish(prune.result(GAIN))
    monkeypatch.delattr(prune, "Growth")
    assert finish(prune.result({**GAIN, "penalty": 2})) == expected


def test_a_failed_growth_is_not_kept_as_half_a_tree(hold, monkeypatch):
    hold(mixed_table(0, 80))
    monkeypatch.setattr(growth, "MOST_COUNTS", 30)
    for _ in range(2):
        with pytest.raises(InputError, match="too large"):
            finish(prune.result(GAIN))


@pytest.mark.parametrize("balanced", [False, True])
def test_held_out_error_is_that_of_the_scores(hold, balanced):
    hold(mixed_table(4, 90))
    settings = {**GAIN, "penalty": 2, "balanced": balanced}
    outcomes = [finish(scoring.trial(settings, CHECK, part)) for part in range(3)]
    (point,) = finish(prune.curve(settings, [2], CHECK))
    accuracy = scoring.summarise(CHECK, outcomes)["accuracy"]
    assert point["held_out_error"] == pytest.approx(1 - accuracy)


def test_one_row_has_no_held_out_error(hold):
    hold(mixed_table(0, 1))
    (point,) = finish(prune.curve(GAIN, [1], CHECK))
    assert (point["leaves"], point["held_out_error"]) == (1, None)


def test_a_model_file_is_planned_alone_and_measured_once_it_has_a_test_file(hold):
    table = independent_bits()
    model = dumps(fit(table, UNPRUNED))
    hold(None)
    made = to_page(finish(plan.make(model, PRICES)))
    assert finish(plan.measure(model, PRICES, CHECK, [])) is None
    hold(None, table)
    measured = finish(plan.measure(model, PRICES, CHECK, []))
    assert measured["separate_fits"] == 0
    assert measured["plans"]["optimal"]["cost"] == pytest.approx(made["plans"]["optimal"]["cost"])


def test_cases_begin_with_one_that_restarts_and_come_round(hold):
    model = dumps(fit(hold(independent_bits()), UNPRUNED))
    cases = [to_page(finish(plan.case(model, PRICES, "optimal", nth))) for nth in range(5)]
    restarts = [any(move["kind"] == "restart" for move in case["moves"]) for case in cases]
    assert restarts == [True, True, True, False, True]
    assert len(np.unique([case["actual"] for case in cases])) == 4


def test_plans_are_measured_with_the_fits_of_the_scores_in_whatever_order_they_ended(hold):
    model = dumps(fit(hold(mixed_table(4, 90)), Settings(method="gain")))
    trials = [finish(scoring.trial(GAIN, CHECK, part)) for part in (2, 0, 1)]
    fits = scoring.summarise(CHECK, trials)["fits"]
    parts = [session.table().take(split.train) for split in scoring.splits(CHECK)]
    assert fits == [dumps(fit(part, Settings(method="gain"))) for part in parts]
    measured = finish(plan.measure(model, PRICES, CHECK, fits))
    assert (measured["separate_fits"], measured["plans"]["optimal"]["rows"]) == (3, 90)
