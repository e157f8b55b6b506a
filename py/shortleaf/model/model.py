"""A fitted model: all that is needed to predict, and what is known about its tree."""

from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.data.table import Column
from shortleaf.model.settings import Settings
from shortleaf.tree.mixture import Mixture
from shortleaf.tree.routing import predict_probabilities
from shortleaf.tree.tree import Tree, likeliest


@dataclass(frozen=True)
class Report:
    """The tree's cost, `tree_cost + data_cost`, and what the search has shown about it."""

    unit: str  # "bits" or "errors"
    tree_cost: float
    data_cost: float
    lower_bound: float  # no tree that the settings allow costs less
    proven: bool
    claim: str  # plain sentences on what is known, and among which trees
    work: int
    proven_depth: int | None = None  # no tree of at most this depth costs less
    alpha: float | None = None
    head_start: float | None = None  # what the class that a leaf names gets on top of α

    @property
    def cost(self) -> float:
        return self.tree_cost + self.data_cost


@dataclass(frozen=True, eq=False)
class Model:
    columns: tuple[Column, ...]
    target: Column
    settings: Settings
    tree: Tree
    report: Report
    mixture: Mixture | None = None

    def probabilities(self, values: Floats) -> Floats:
        """Class probabilities for each row of `values[column, row]`."""
        if self.mixture is not None:
            return self.mixture.probabilities_of(values)
        return predict_probabilities(self.tree, values)

    def decide(self, probabilities: Floats) -> Ints:
        """The class to predict for each row of probabilities, a node's or a case's."""
        return likeliest(probabilities * self.class_weights)

    @property
    def class_weights(self) -> Floats:
        return class_weights(self.tree.counts[0], self.settings)


def class_weights(counts: Floats, settings: Settings) -> Floats:
    """What a row of each class counts for when deciding. The weights average 1 over the rows."""
    if not settings.balanced:
        return np.ones(len(counts))
    weights, present = np.zeros(len(counts)), counts > 0
    weights[present] = counts[present].mean() / counts[present]
    return weights
