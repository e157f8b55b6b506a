"""Check the thesis yourself: its two experiments, reported after every draw."""

from collections.abc import Generator
from typing import Any

from shortleaf.bridge.lessons.fitting import fitting
from shortleaf.data.generators import population
from shortleaf.experiments.comparison import EXPERIMENTS, Figures, figures, mean, spread
from shortleaf.experiments.frontier import least_errors

_MOST_LEAVES = {"xd6": 40, "led": 90}

Report = dict[str, Any]


def run(problem: str, seed: int, draws: int) -> Generator[Report | None, None, Report]:
    experiment, source = EXPERIMENTS[problem], population(problem)
    curve = 100 * least_errors(source, _MOST_LEAVES[problem])
    by_entrant: list[list[Figures]] = [[] for _ in experiment.entrants]
    report: Report = {}
    for draw in range(seed, seed + draws):
        table = source.sample(seed=draw)
        for entrant, results in zip(experiment.entrants, by_entrant, strict=True):
            results.append(figures((yield from fitting(table, entrant.settings)), source))
        entrants = [
            {
                "name": entrant.name,
                "method": entrant.settings.method,
                "published": entrant.published,
                "results": results,
                "mean": mean(results),
                "spread": spread(results),
            }
            for entrant, results in zip(experiment.entrants, by_entrant, strict=True)
        ]
        report = {"problem": problem, "rows": table.n_rows, "curve": curve, "entrants": entrants}
        yield report
    return report
