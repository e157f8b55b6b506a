"""Solves an example at build time, by the very calls that the page would make."""

from collections.abc import Generator, Mapping
from typing import Any

from shortleaf.bridge import insight, scoring, search, session
from shortleaf.evaluation.splits import DEFAULT_FOLDS, DEFAULT_FRACTION

_CHECK = scoring.Check(check="auto", held=100 * DEFAULT_FRACTION, folds=DEFAULT_FOLDS, seed=0)


def solve(
    name: str, data: bytes, target: str, settings: Mapping[str, Any]
) -> Generator[object, None, dict[str, object]]:
    """Returns `Solved` of web/src/state/types.ts."""
    opened = yield from session.read(0, [{"name": name, "bytes": data}], [], {"target": target})
    session.adopt(0)
    yield from search.run(settings)
    searched: Any = search.best(settings)
    reasons = yield from insight.look(searched["result"]["model"])
    trials = []
    for part in range(len(scoring.splits(_CHECK))):
        trials.append((yield from scoring.trial(settings, _CHECK, part)))
    scores = scoring.summarise(_CHECK, trials)
    return {"opened": opened, "searched": searched, "scores": scores, "insight": reasons}
