"""Fits for the Compare view, which leave the page's own search as it is."""

from collections.abc import Generator, Mapping
from typing import Any

from shortleaf.bridge import session
from shortleaf.bridge.result import result_data
from shortleaf.bridge.search import steps_to
from shortleaf.model.settings import Settings
from shortleaf.training import Training


def fit(settings: Mapping[str, Any], work: int | None) -> Generator[None, None, dict[str, object]]:
    training = Training(session.table(), Settings.from_plain(settings))
    for _ in steps_to(training, work):
        yield None
    return result_data(training.model())
