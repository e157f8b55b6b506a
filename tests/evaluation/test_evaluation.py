import json
import math
from dataclasses import replace

import numpy as np
import pytest

from shortleaf.data.generators import generate
from shortleaf.data.table import NO_CLASS, Column, Table
from shortleaf.errors import InputError
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.splits import folds, holdout
from shortleaf.evaluation.trial import Outcome, Trial, judge, try_splits
from shortleaf.model.settings import Settings
from shortleaf.training import fit

QUICK = Settings(effort=0)


def table_of(*class_sizes):
    labels = np.repeat(np.arange(len(class_sizes), dtype=np.int32), class_sizes)
    target = Column("y", "categorical", tuple(map(str, range(len(class_sizes)))))
    values = np.arange(len(labels), dtype=np.float64)[None]
    return Table((Column("x", "numeric"),), values, target, labels)


def content(table, rows):
    return sorted(map(repr, np.vstack([table.values, table.labels]).T[rows].tolist()))


def test_folds_test_each_row_once_and_share_out_each_class():
    table = table_of(53, 7, 1, 0, 20)
    splits = folds(table, 5)
    assert sorted(np.concatenate([split.test for split in splits])) == list(range(81))
    assert all(sorted([*train, *test]) == list(range(81)) for train, test in splits)
    by_fold = np.array([table.take(split.test).class_counts() for split in splits])
    assert np.ptp(by_fold, axis=0).max() == 1
    assert np.ptp(by_fold.sum(axis=1)) == 1


def test_row_order_does_not_matter_but_the_seed_does():
    table = generate("led", 200)
    table.values[0, ::7] = np.nan
    shuffled = table.take(np.random.default_rng(0).permutation(200))
    assert content(table, holdout(table).test) == content(shuffled, holdout(shuffled).test)
    for ours, theirs in zip(folds(table), folds(shuffled), strict=True):
        assert content(table, ours.test) == content(shuffled, theirs.test)
    assert content(table, holdout(table).test) != content(table, holdout(table, seed=-1).test)


def test_the_deal_is_the_same_on_every_machine():
    assert holdout(table_of(12, 8), seed=3).test.tolist() == [1, 5, 7, 13, 15]


def test_holdout_keeps_a_training_row_of_every_class():
    table = table_of(100, 2, 1)
    assert table.take(holdout(table, 0.9).train).class_counts().tolist() == [10, 1, 1]
    assert len(holdout(table_of(*[2] * 40)).test) == 20


def test_tiny_tables():
    assert [len(split.test) for split in folds(table_of(2, 1), 10)] == [1, 1, 1]
    assert len(holdout(table_of(2, 1), 0.01).test) == 1
    for refused in (
        lambda: folds(table_of(1)),
        lambda: folds(table_of(5), 1),
        lambda: holdout(table_of(1, 1)),
        lambda: holdout(table_of(5), math.nan),
    ):
        with pytest.raises(InputError):
            refused()


def test_nothing_is_learned_from_test_rows():
    table = table_of(30, 30)
    split = holdout(table)
    values, labels = table.values.copy(), table.labels.copy()
    values[:, split.test], labels[split.test] = 29.25, 0
    trials = [Trial(t, QUICK, split) for t in (table, replace(table, values=values, labels=labels))]
    for trial in trials:
        list(trial.run())
    ours, theirs = (trial.training.model() for trial in trials)
    assert (ours.report, ours.tree.cut[0]) == (theirs.report, theirs.tree.cut[0])


def test_folds_join_in_any_order_after_a_trip_through_json():
    table = generate("xd6", 100)
    parts = [try_splits(table, QUICK, [split]).to_plain() for split in reversed(folds(table, 3))]
    joined = Outcome.join(map(Outcome.from_plain, json.loads(json.dumps(parts))))
    assert joined.to_plain() == try_splits(table, QUICK, folds(table, 3)).to_plain()
    assert joined.actual.tolist() == table.labels.tolist()


def test_scores():
    actual, predicted = [0] * 8 + [1] * 2, [0] * 7 + [1, 1, 0]
    plain = {"rows": range(10), "actual": actual, "predicted": predicted}
    outcome = Outcome.from_plain({**plain, "majority": [1] * 10, "probability": [0.25] * 10})
    scores = Scores.of(outcome, ("a", "b", "c")).to_plain()
    assert scores["matrix"] == [[7, 1, 0], [1, 1, 0], [0, 0, 0]]
    assert (scores["accuracy"], scores["baseline"], scores["bits_per_row"]) == (0.8, 0.2, 2)
    assert scores["interval"] == pytest.approx([0.4902, 0.9433], abs=1e-4)
    assert scores["precision"] == scores["recall"] == [0.875, 0.5, None]


def test_a_new_class_is_an_error_and_a_row_with_no_class_is_skipped():
    model, test = fit(table_of(20, 20), QUICK), table_of(20, 10, 10)
    test.labels[0] = NO_CLASS
    scores = Scores.of(judge(model, test), test.classes)
    assert (scores.correct, scores.rows, scores.to_plain()["bits"]) == (29, 39, None)
    test.labels[:] = NO_CLASS
    with pytest.raises(InputError, match='"y"'):
        judge(model, test)
