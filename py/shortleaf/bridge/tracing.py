"""A Training, with the trace of its cost and bound as they close in."""

import math

from shortleaf.data.table import Table
from shortleaf.model.settings import Settings
from shortleaf.training import Progress, Training

_MOST_POINTS = 160


class Search:
    def __init__(self, table: Table, settings: Settings) -> None:
        self.settings = settings
        self.training = Training(table, settings)
        self.trace: list[tuple[int, float, float]] = []
        self.start = 0  # the work at which the present stretch began

    def note(self, progress: Progress) -> None:
        point = (progress.work, progress.standing.cost, progress.standing.lower_bound)
        if not self.trace or self.trace[-1][1:] != point[1:]:
            self.trace.append(point)
        if len(self.trace) > _MOST_POINTS:
            del self.trace[1:-1:2]

    def standing(self) -> dict[str, object]:
        training = self.training
        now = training.learner.standing()
        span = training.budget - self.start
        return {
            "revision": now.revision,
            "ready": training.learner.ready,
            "finished": training.finished,
            "work": training.work,
            "done": (training.work - self.start) / span if 0 < span < math.inf else None,
            "trace": [*self.trace, (training.work, now.cost, now.lower_bound)],
        }
