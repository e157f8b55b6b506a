"""The page's search: one resumable Training that can be stopped, asked and taken further."""

import time
from collections.abc import Iterator, Mapping
from typing import Any

from shortleaf.bridge import session
from shortleaf.bridge.result import result_data
from shortleaf.bridge.tracing import Search
from shortleaf.model.learner import DEFAULT_WORK
from shortleaf.model.settings import Settings
from shortleaf.training import Progress, Training

_SECONDS_BETWEEN_REPORTS = 0.08


def run(
    settings: Mapping[str, Any], work: int | None = None, longer: bool = False
) -> Iterator[dict[str, object] | None]:
    """Searches as the settings say, or up to `work`, or with `longer` to about twice that."""
    wanted = Settings.from_plain(settings)
    search = _search_with(wanted)
    if search is None or work is None or (search.training.work > work and not longer):
        search = session.current.search = Search(session.table(), wanted)
    if longer:
        search.start = max(work or 0, search.training.work)
        work = search.start + max(search.start, DEFAULT_WORK)
    due = 0.0
    for progress in steps_to(search.training, work):
        if search.training.learner.ready:
            search.note(progress)
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            yield search.standing()
        else:
            yield None


def best(settings: Mapping[str, Any]) -> dict[str, object] | None:
    """None if no search with these settings has begun."""
    search = _search_with(Settings.from_plain(settings))
    if search is None:
        return None
    return {"result": result_data(search.training.model()), "standing": search.standing()}


def steps_to(training: Training, work: int | None) -> Iterator[Progress]:
    """With `work`, goes exactly that far on any machine, whatever the time limit."""
    if work is None:
        return training.run()
    training.budget = work
    return training.run(timed=False)


def _search_with(settings: Settings) -> Search | None:
    search = session.current.search
    return search if search is not None and search.settings == settings else None
