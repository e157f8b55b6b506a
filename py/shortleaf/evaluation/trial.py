"""Puts a model to the test, row by row. Trials are independent, so they can run anywhere."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.data.table import NO_CLASS, Table
from shortleaf.errors import InputError
from shortleaf.evaluation.splits import Split
from shortleaf.model.model import Model
from shortleaf.model.settings import Settings
from shortleaf.training import Progress, Training
from shortleaf.tree.tree import likeliest


class Outcome(NamedTuple):
    """What became of each tested row."""

    rows: Ints
    actual: Ints
    predicted: Ints
    majority: Ints  # the commonest class among the rows that the model was fitted on
    probability: Floats  # that the model gave the actual class

    @classmethod
    def join(cls, parts: Iterable["Outcome"]) -> "Outcome":
        """Several folds as one, in row order whichever finished first."""
        joined = [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]
        order = np.argsort(joined[0], kind="stable")
        return cls(*(array[order] for array in joined))

    def to_plain(self) -> dict[str, list[float]]:
        return {name: array.tolist() for name, array in self._asdict().items()}

    @classmethod
    def from_plain(cls, plain: Mapping[str, Sequence[float]]) -> "Outcome":
        rows, actual, predicted, majority = (np.array(plain[n], np.int32) for n in cls._fields[:4])
        return cls(rows, actual, predicted, majority, np.array(plain["probability"], np.float64))


def rows_with_class(table: Table) -> Ints:
    rows = np.flatnonzero(table.labels != NO_CLASS).astype(np.int32)
    if not len(rows):
        raise InputError(f'No test row has a class in a column named "{table.target.name}".')
    return rows


def judge(model: Model, table: Table) -> Outcome:
    """Tests every row that has a class. A class that the model never met counts as an error."""
    rows = rows_with_class(table)
    actual = table.labels[rows]
    probabilities = model.probabilities(
        table.values if len(rows) == table.n_rows else table.values[:, rows]
    )
    known = actual < probabilities.shape[1]
    return Outcome(
        rows=rows,
        actual=actual,
        predicted=model.decide(probabilities),
        majority=np.full(len(rows), likeliest(model.tree.counts[0]), np.int32),
        probability=probabilities[np.arange(len(rows)), actual * known] * known,
    )


class Trial:
    """One fold or hold-out: a stepped fit on the training part, judged on the test part."""

    def __init__(self, table: Table, settings: Settings, split: Split) -> None:
        self.training = Training(table.take(split.train), settings)
        self._table = table
        self._test = split.test

    def run(self) -> Iterator[Progress]:
        return self.training.run()

    def outcome(self) -> Outcome:
        """For the best model so far, with rows numbered as in the whole table."""
        outcome = judge(self.training.model(), self._table.take(self._test))
        return outcome._replace(rows=self._test[outcome.rows].astype(np.int32))


def try_splits(table: Table, settings: Settings, splits: Iterable[Split]) -> Outcome:
    """Runs a trial to its end for each split."""
    outcomes = []
    for split in splits:
        trial = Trial(table, settings, split)
        for _ in trial.run():
            pass
        outcomes.append(trial.outcome())
    return Outcome.join(outcomes)
