"""Runs any learner under a work budget, a step at a time. All three front doors come here."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from shortleaf.data.table import Table
from shortleaf.gain.learner import GainLearner
from shortleaf.model.learner import DEFAULT_WORK, Learner, Standing
from shortleaf.model.model import Model
from shortleaf.model.settings import Settings
from shortleaf.search.insight import Insight
from shortleaf.search.learner import SearchLearner


@dataclass(frozen=True)
class Progress:
    standing: Standing
    work: int
    budget: float


class Training:
    """A resumable fit. Raise `budget` and iterate `run` again to search longer.

    Setting `budget` to the `work` of an earlier run repeats that run exactly.
    """

    def __init__(self, table: Table, settings: Settings) -> None:
        self.settings = settings
        self.learner = _learner(table, settings)
        self.budget = math.inf if settings.effort is None else settings.effort * DEFAULT_WORK
        self.work = 0  # counted from the first tree on
        self.finished = False
        self._steps = self.learner.steps()

    def run(self, timed: bool = True) -> Iterator[Progress]:
        """Steps until the budget or the time is spent. Dropping the iterator loses nothing."""
        seconds = self.settings.seconds
        deadline = math.inf if seconds is None or not timed else time.monotonic() + seconds
        while not self.finished:
            ready = self.learner.ready
            if ready and (self.work >= self.budget or time.monotonic() >= deadline):
                return
            done = next(self._steps, None)
            self.finished = done is None
            if ready and done is not None:
                self.work += max(done, 1)
            yield Progress(self.learner.standing(), self.work, self.budget)

    def model(self) -> Model:
        model = self.learner.model()
        return replace(model, report=replace(model.report, work=self.work))

    def insight(self) -> Insight | None:
        """Losing splits, runner-up trees and column importance, where the method has them."""
        return self.learner.insight() if isinstance(self.learner, SearchLearner) else None


def fit(table: Table, settings: Settings) -> Model:
    training = Training(table, settings)
    for _ in training.run():
        pass
    return training.model()


def _learner(table: Table, settings: Settings) -> Learner:
    if settings.method == "gain":
        return GainLearner(table, settings)
    return SearchLearner(table, settings)
