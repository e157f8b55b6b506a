"""A plan: where to guess, what that is expected to cost, and where to restart after a failure."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from shortleaf.arrays import Bools, Ints
from shortleaf.data.steps import finish
from shortleaf.guessing.planners import ROOT
from shortleaf.guessing.procedure import Procedure
from shortleaf.guessing.restarts import best_restarts
from shortleaf.guessing.unfolding import Unfolding


@dataclass(frozen=True, eq=False)
class Plan:
    """Expected costs assume that tests are independent and that every leaf is its own answer."""

    procedure: Procedure
    choices: Ints  # as the planner made them, at nodes that the plan never reaches too
    method: str  # the planner that made it, which is not always the one that was asked for
    note: str = ""

    @property
    def full_cost(self) -> float:
        """The expected cost of the plain tree, which tests at every node and checks nothing."""
        return float(self.procedure.cost_below[0])

    @cached_property
    def cost(self) -> float:
        if not self.n_guesses:
            return self.full_cost
        return float(finish(self._unfolding.least_costs())[0][0])

    @property
    def gain(self) -> float:
        return self.full_cost - self.cost

    @cached_property
    def reachable(self) -> Bools:
        """The nodes that a case can meet before any restart."""
        reachable = np.zeros(len(self.choices), np.bool_)
        reachable[np.concatenate([level.nodes for level in self._unfolding.levels])] = True
        return reachable

    @cached_property
    def guess(self) -> Ints:
        """The child that each node takes without testing, or -1."""
        return np.where(self.reachable, self.choices, np.int32(-1))

    @property
    def n_guesses(self) -> int:
        return int(np.count_nonzero(self.guess >= 0))

    @cached_property
    def restarts(self) -> Ints:
        """`[attempt, leaf]`: the node to restart at when a check fails; -1 when none is left."""
        procedure = self.procedure
        restarts = np.full((len(procedure.levels), len(self.choices)), -1, np.int32)
        for _, leaves, children, paths in self._unfolding.paths():
            attempts = best_restarts(paths, procedure.check, procedure.memory)
            for attempt, guesses in enumerate(attempts):
                child = children[guesses, np.arange(len(leaves))]
                made = (guesses >= 0) & (child > 0)
                restarts[attempt, leaves[made]] = procedure.tree.parent[child[made]]
        return restarts[: np.count_nonzero((restarts >= 0).any(axis=1)) + 1].copy()

    def schedule(self, leaf: int) -> list[int]:
        """The nodes to restart at, in turn, while the conclusion is found wrong."""
        return [node for node in self.restarts[:, leaf].tolist() if node >= 0]

    @cached_property
    def _unfolding(self) -> Unfolding:
        return Unfolding(self.procedure, ROOT).follow(self.choices)
