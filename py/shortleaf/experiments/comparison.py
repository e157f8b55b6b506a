"""The thesis's tables 5 and 6: the size and error of several learners on XD6 and LED.

The thesis split one sample ten times. Here every draw is a fresh training set, and its error is
computed over the whole population, so means differ from the published ones by sampling luck.
"""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shortleaf.data.generators import Population, population
from shortleaf.model.model import Model
from shortleaf.model.settings import Settings
from shortleaf.training import fit

USUAL_DRAWS = 30

THESIS = Settings(code="uniform", alpha=0.5, effort=None)
"""The thesis's codes, searched until the shortest description is proven."""


class Figures(NamedTuple):
    leaves: float
    error: float  # per cent


class Entrant(NamedTuple):
    name: str
    settings: Settings
    published: Figures | None = None


MIXTURE = Entrant("Mixture, uniform code", replace(THESIS, average=True))
"""It is not one tree, so it has no size, and no place on the curve of size against error."""


@dataclass(frozen=True)
class Experiment:
    """The first entrant is the thesis's own. `expected` is its mean over very many draws."""

    name: str
    entrants: tuple[Entrant, ...]
    expected: Figures
    tolerance: Figures  # four standard errors of a mean of USUAL_DRAWS

    def results(self, seed: int, entrants: Sequence[Entrant]) -> list[Figures]:
        """Fits each entrant to one training set."""
        source = population(self.name)
        table = source.sample(seed=seed)
        return [figures(fit(table, entrant.settings), source) for entrant in entrants]

    def allowance(self, n_draws: int) -> Figures:
        """How far from `expected` a mean of this many draws may lie. `expected` is itself rough."""
        widening = math.sqrt(max(USUAL_DRAWS / n_draws, 1))
        return Figures(*(limit * widening for limit in self.tolerance))

    def agrees(self, results: Sequence[Figures]) -> bool:
        limits = zip(mean(results), self.expected, self.allowance(len(results)), strict=True)
        return all(abs(found - expected) <= limit for found, expected, limit in limits)


def figures(model: Model, source: Population) -> Figures:
    """The error is over all possible cases, each weighted by its chance."""
    predicted = model.decide(model.probabilities(source.cases))
    return Figures(model.tree.n_leaves, 100 * source.error(predicted))


def mean(results: Sequence[Figures]) -> Figures:
    return Figures(*map(statistics.fmean, zip(*results, strict=True)))


def spread(results: Sequence[Figures]) -> Figures:
    """The standard deviation among draws."""
    return Figures(*map(statistics.pstdev, zip(*results, strict=True)))


_HALF = replace(THESIS, code="half")
_GREEDY = replace(THESIS, method="quinlan-rivest", code="quinlan-rivest")
_LOOKAHEAD = replace(_HALF, method="wallace-patrick")

XD6 = Experiment(
    "xd6",
    (
        Entrant("Exact, uniform code", THESIS, Figures(12.5, 16.6)),
        Entrant("Exact, then merged", replace(THESIS, merge=True), Figures(12, 16.6)),
        Entrant("Exact, half code", _HALF),
        Entrant("Quinlan-Rivest", replace(_GREEDY, alpha="quinlan-rivest"), Figures(17, 20.5)),
        Entrant("Wallace-Patrick", replace(_LOOKAHEAD, alpha=0.43, lookahead=4), Figures(16, 15)),
    ),
    expected=Figures(12.6, 18.2),
    tolerance=Figures(1.6, 1.3),
)

LED = Experiment(
    "led",
    (
        Entrant("Exact, uniform code", THESIS, Figures(33.4, 26.3)),
        Entrant("Exact, half code", _HALF),
        # Their own leaf code is for two classes; Laplace's is the same idea for ten.
        Entrant("Quinlan-Rivest", replace(_GREEDY, alpha=1.0), Figures(83, 26.9)),
        Entrant("Wallace-Patrick", replace(_LOOKAHEAD, alpha=0.19, lookahead=2), Figures(37, 26.1)),
    ),
    expected=Figures(35.2, 26.5),
    tolerance=Figures(1.8, 0.3),
)

EXPERIMENTS = {experiment.name: experiment for experiment in (XD6, LED)}
