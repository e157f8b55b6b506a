"""The page's scores. Each trial stands alone, so the page can hand them to several workers."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict

from shortleaf.bridge import session
from shortleaf.bridge.search import steps_to
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.splits import Split, folds, holdout
from shortleaf.evaluation.trial import Outcome, Trial, judge
from shortleaf.model import file
from shortleaf.model.settings import Settings

# Below this, a held-out quarter is too few rows to say much, and several fits cost little.
_LEAST_ROWS_TO_HOLD_OUT = 200


class Check(TypedDict):
    check: str
    held: float  # per cent
    folds: int
    seed: int


class Tried(TypedDict):
    part: int
    outcome: Mapping[str, Sequence[float]]
    fit: str  # its tree as a model file, so that no other view has to fit it again


def plan(check: Check) -> dict[str, object]:
    kind = _kind(check)
    return {"kind": kind, "parts": 1 if kind == "test" else _parts(check)}


def splits(check: Check) -> list[Split]:
    if _kind(check) == "folds":
        return folds(session.table(), check["folds"], check["seed"])
    return [holdout(session.table(), check["held"] / 100, check["seed"])]


def trial(
    settings: Mapping[str, Any], check: Check, part: int, work: int | None = None
) -> Generator[float | None, None, Tried]:
    """Yields the part of its work that is done, to a hundredth."""
    running = Trial(session.table(), Settings.from_plain(settings), splits(check)[part])
    reported = 0.0
    for progress in steps_to(running.training, work):
        done = round(min(progress.work / max(progress.budget, 1), 1), 2)
        yield done if done > reported else None
        reported = done
    fit = file.dumps(replace(running.training.model(), mixture=None))
    return Tried(part=part, outcome=running.outcome().to_plain(), fit=fit)


def summarise(check: Check, trials: Sequence[Tried]) -> dict[str, object]:
    outcome = Outcome.join(Outcome.from_plain(each["outcome"]) for each in trials)
    return {
        **_scores_data(outcome, session.table().classes),
        "kind": _kind(check),
        "parts": len(trials),
        "of_parts": _parts(check),
        "fits": [each["fit"] for each in sorted(trials, key=lambda each: each["part"])],
    }


def on_test_file(model: str) -> dict[str, object]:
    test = session.test_table()
    scores = _scores_data(judge(session.model(model), test), test.classes)
    return {**scores, "kind": "test", "parts": 1, "of_parts": 1, "fits": []}


def _kind(check: Check) -> str:
    held = session.current
    if held.table is None or (check["check"] == "auto" and held.test is not None):
        return "test"
    if check["check"] != "auto":
        return check["check"]
    return "holdout" if held.table.n_rows >= _LEAST_ROWS_TO_HOLD_OUT else "folds"


def _parts(check: Check) -> int:
    return min(check["folds"], session.table().n_rows) if _kind(check) == "folds" else 1


def _scores_data(outcome: Outcome, classes: tuple[str, ...]) -> dict[str, object]:
    tested = {"rows": outcome.rows, "actual": outcome.actual, "predicted": outcome.predicted}
    return {**Scores.of(outcome, classes).to_plain(), "tested": tested}
