"""One step ahead is not enough: three searches under one code, on one sample."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from shortleaf.bridge.lessons.fitting import fitting
from shortleaf.bridge.result import tree_data
from shortleaf.data.generators import population
from shortleaf.experiments.comparison import figures
from shortleaf.gain.curve import gain_curve
from shortleaf.model.settings import Settings

_CODES = Settings(code="half", alpha=0.5, effort=None)
_DEPTH = 5  # keeps the proof for MONK-1 quick


def race(problem: str, seed: int, lookahead: int) -> Generator[None, None, dict[str, Any]]:
    source = population(problem)
    table, runs = source.sample(seed=seed), []
    for settings in (
        replace(_CODES, method="quinlan-rivest"),
        replace(_CODES, method="wallace-patrick", lookahead=lookahead),
        replace(_CODES, max_depth=_DEPTH),
    ):
        model = yield from fitting(table, settings)
        leaves, error = figures(model, source)
        tree = tree_data(model.tree, table.columns, table.target)
        runs.append({"tree": tree, "bits": model.report.cost, "leaves": leaves, "error": error})
    gains = [
        {"name": column.name, "gain": gain_curve(table, index).gains.max(initial=0)}
        for index, column in enumerate(table.columns)
    ]
    return {
        "problem": problem,
        "lookahead": lookahead,
        "rows": table.n_rows,
        "depth": _DEPTH,
        "runs": runs,
        "gains": gains,
    }
