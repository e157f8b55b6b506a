"""Unfolds a procedure into states: a node, and the chain of guesses made on the way to it.

What a leaf costs depends on its chain alone. So each planner unfolds the choices that it allows,
a level at a time, and prices all the leaves together.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.guessing.procedure import Procedure
from shortleaf.guessing.restarts import Paths, restart_costs
from shortleaf.ragged import ranges

_BLOCK = 1 << 15


class States(NamedTuple):
    """One level. State i comes from state `sources[i]` of the level above."""

    nodes: Indices
    chains: Indices
    sources: Indices
    guessed: Bools


class Unfolding:
    """Chains share their beginnings: each is an earlier chain and one more guessed child.

    Chain 0 is empty. Its child is the root, which nobody guesses, and which pads short chains.
    """

    def __init__(self, procedure: Procedure, roots: Indices) -> None:
        self._procedure = procedure
        nothing = np.zeros(len(roots), np.intp)
        self.levels = [States(roots, nothing, nothing, np.zeros(len(roots), np.bool_))]
        self._earlier: list[Indices] = [np.zeros(1, np.intp)]
        self._child: list[Indices] = [np.zeros(1, np.intp)]
        self._lengths: list[Indices] = [nothing]  # of the states' chains, by level
        self._n_chains = 1

    @property
    def nodes(self) -> Indices:
        """The nodes of the deepest states. There are none when the unfolding is complete."""
        return self.levels[-1].nodes

    def branches(self, states: Indices) -> tuple[Indices, Indices]:
        """All children of some of the deepest states, each with its state."""
        tree, nodes = self._procedure.tree, self.nodes[states]
        arity = tree.arity[nodes]
        children = ranges(tree.first_child[nodes], arity)
        return np.repeat(states, arity), children

    def extend(self, testing: Indices, guessing: Indices, guesses: Indices) -> States:
        """Adds a level, for states that test and for states that guess the given children."""
        testing, outcomes = self.branches(testing)
        chains = self.levels[-1].chains
        self._earlier.append(chains[guessing])
        self._child.append(guesses)
        longer = np.arange(self._n_chains, self._n_chains + len(guesses), dtype=np.intp)
        self._n_chains += len(guesses)
        sources = np.concatenate([testing, guessing])
        guessed = np.arange(len(sources)) >= len(testing)
        nodes = np.concatenate([outcomes, guesses])
        self.levels.append(
            States(nodes, np.concatenate([chains[testing], longer]), sources, guessed)
        )
        self._lengths.append(self._lengths[-1][sources] + guessed)
        return self.levels[-1]

    def follow(self, guess: Indices) -> "Unfolding":
        """Completes the unfolding under a fixed plan."""
        while len(self.nodes):
            child = guess[self.nodes]
            guessing = np.flatnonzero(child >= 0)
            self.extend(np.flatnonzero(child < 0), guessing, child[guessing])
        return self

    def leaf_costs(self) -> Generator[int, None, list[Floats]]:
        """By level, each leaf state's tests from the root, checks and restarts; 0 for the rest."""
        procedure = self._procedure
        ends = np.cumsum([len(level.nodes) for level in self.levels])
        costs = np.zeros(ends[-1])
        for states, _, children, paths in self.paths():
            tested = paths.to_leaf - paths.cost.sum(axis=0)
            first_check = procedure.check * children.any(axis=0)
            restarts = restart_costs(paths, procedure.check, procedure.memory)
            costs[states] = tested + first_check + restarts
            yield paths.success.size * len(paths.success) // 100
        return np.split(costs, ends[:-1])

    def least_costs(self) -> Generator[int, None, list[Floats]]:
        """By level, each state's expected cost under the best of the choices unfolded below it."""
        costs = yield from self.leaf_costs()
        for depth in reversed(range(len(self.levels) - 1)):
            tested, guessed = self.options(depth, costs[depth + 1])
            least = np.minimum(tested, guessed)
            costs[depth] = np.where(least < np.inf, least, costs[depth])
        return costs

    def options(self, depth: int, costs_below: Floats) -> tuple[Floats, Floats]:
        """What each state costs if it tests, and if it guesses; infinity where it may not."""
        below = self.levels[depth + 1]
        tested, guessed = np.full((2, len(self.levels[depth].nodes)), np.inf)
        n_tested = len(below.nodes) - np.count_nonzero(below.guessed)
        sources = below.sources[:n_tested]
        tested[sources] = 0
        weighted = self._procedure.share[below.nodes[:n_tested]] * costs_below[:n_tested]
        np.add.at(tested, sources, weighted)
        np.minimum.at(guessed, below.sources[n_tested:], costs_below[n_tested:])
        return tested, guessed

    def paths(self) -> Iterator[tuple[Indices, Indices, Indices, Paths]]:
        """In blocks: leaf states, numbered across levels; leaves; `[guess, state]` children."""
        procedure, parent = self._procedure, self._procedure.tree.parent
        nodes = np.concatenate([level.nodes for level in self.levels])
        chains = np.concatenate([level.chains for level in self.levels])
        lengths = np.concatenate(self._lengths).astype(np.uint16)
        earlier, child = np.concatenate(self._earlier), np.concatenate(self._child)
        below, cost = procedure.cost_below, procedure.cost[parent]
        elsewhere = np.maximum(below[parent] - cost - procedure.share * below, 0)
        by_child = np.stack([procedure.share, cost, elsewhere, procedure.cost_above[parent]])
        by_child[:, 0] = (1, 0, 0, 0)

        waiting = np.flatnonzero(procedure.tree.arity[nodes] == 0)
        waiting = waiting[np.argsort(lengths[waiting], kind="stable")[::-1]]
        while len(waiting):
            longest = int(lengths[waiting[0]])
            states, waiting = np.split(waiting, [_BLOCK // max(longest, 1)])
            children = np.empty((longest, len(states)), np.intp)
            chain, each = chains[states], np.arange(len(states))
            last = lengths[states].astype(np.intp) - 1
            for back in range(longest):  # past a chain's start, the index wraps to its padding
                children[last - back, each] = child[chain]
                chain = earlier[chain]
            leaves = nodes[states]
            paths = Paths._make([*by_child.take(children, axis=1), procedure.cost_above[leaves]])
            yield states, leaves, children, paths
