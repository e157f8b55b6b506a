"""Solves an example at build time, by the very calls that the page would make."""

from collections.abc import Generator
from typing import Any

from shortleaf.bridge import insight, scoring, search, session
from shortleaf.evaluation.splits import DEFAULT_FOLDS, DEFAULT_FRACTION

_CHECK = scoring.Check(check="auto", held=100 * DEFAULT_FRACTION, folds=DEFAULT_FOLDS, seed=0)


def solve(name: str, data: bytes, target: str) -> Generator[object, None, dict[str, object]]:
    """Returns `Solved` of web/src/state/types.ts."""
    opened = yield from session.read(0, [{"name": name, "bytes": data}], [], {"target": target})
    session.adopt(0)
    yield from search.run({})
    searched: Any = search.best({})
    reasons = yield from insight.look(searched["result"]["model"])
    outcomes = []
    for part in range(len(scoring.splits(_CHECK))):
        outcomes.append((yield from scoring.trial({}, _CHECK, part)))
    scores = scoring.summarise(_CHECK, outcomes)
    return {"opened": opened, "searched": searched, "scores": scores, "insight": reasons}
