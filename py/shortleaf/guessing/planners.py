"""Three ways to choose the nodes to guess at. Each returns the guessed child by node, or -1."""

from collections.abc import Generator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.guessing.procedure import Procedure
from shortleaf.guessing.unfolding import Unfolding

Planning: TypeAlias = Generator[int, None, Ints]

ROOT = np.zeros(1, np.intp)


class Curve(NamedTuple):
    """The gain of guessing wherever the likeliest branch has at least each probability.

    Thresholds rise. The last is infinite: it guesses nowhere and gains 0.
    """

    thresholds: Floats
    gains: Floats


def _margin(procedure: Procedure) -> float:
    """A guess must save more than this, so that rounding never decides a tie."""
    return 1e-12 * float(procedure.cost_above.max())


def gain_by_threshold(procedure: Procedure) -> Generator[int, None, Curve]:
    """All thresholds at once: each state carries the range of thresholds that lead to it."""
    asking = procedure.tree.arity > 0
    top = procedure.rounded_share[procedure.likeliest]
    thresholds = np.append(np.unique(top[asking]), np.inf)
    first_testing = np.searchsorted(thresholds, top, side="right")
    unfolding = Unfolding(procedure, ROOT)
    low, high, reach = np.zeros(1, np.intp), np.full(1, len(thresholds), np.intp), np.ones(1)
    carried = [(low, high, reach)]
    while len(nodes := unfolding.nodes):
        turn = first_testing[nodes]
        guessing = np.flatnonzero(asking[nodes] & (low < turn))
        guesses = procedure.likeliest[nodes[guessing]]
        children, _, sources, guessed = unfolding.extend(
            np.flatnonzero(turn < high), guessing, guesses
        )
        low = np.where(guessed, low[sources], np.maximum(low, turn)[sources])
        high = np.where(guessed, np.minimum(high, turn)[sources], high[sources])
        reach = reach[sources] * np.where(guessed, 1.0, procedure.share[children])
        carried.append((low, high, reach))
    low, high, reach = map(np.concatenate, zip(*carried, strict=True))
    weighted = reach * np.concatenate((yield from unfolding.leaf_costs()))
    size = len(thresholds) + 1
    costs = np.cumsum(np.bincount(low, weighted, size) - np.bincount(high, weighted, size))[:-1]
    return Curve(thresholds, costs[-1] - costs)


def threshold(procedure: Procedure) -> Planning:
    """The best single threshold; of equals, the highest."""
    thresholds, gains = yield from gain_by_threshold(procedure)
    best = thresholds[gains >= gains.max() - _margin(procedure)][-1]
    guesses = procedure.rounded_share[procedure.likeliest] >= best
    return np.where(guesses, procedure.likeliest, np.int32(-1))


def bottom_up(procedure: Procedure) -> Planning:
    """From the leaves up, guesses wherever that pays with the choices below left as they are."""
    tree = procedure.tree
    guess = np.full(tree.n_nodes, -1, np.int32)
    cost = procedure.cost_above.copy()  # of each subtree's own plan, with the tests above it
    for level, below in reversed(list(pairwise(procedure.levels))):
        nodes = level.start + np.flatnonzero(tree.arity[level])
        weighted = procedure.share[below] * cost[below]
        tested = np.add.reduceat(weighted, tree.first_child[nodes] - below.start)
        guess[nodes] = procedure.likeliest[nodes]
        guessed = (yield from Unfolding(procedure, nodes).follow(guess).least_costs())[0]
        pays = guessed < tested - _margin(procedure)
        guess[nodes[~pays]] = -1
        cost[nodes] = np.where(pays, guessed, tested)
    return guess


def count_states(procedure: Procedure, any_child: bool = False) -> float:
    """The leaf states of the exact planner: each branch that may be guessed doubles them."""
    tree = procedure.tree
    doubles = any_child | (procedure.likeliest[tree.parent] == np.arange(tree.n_nodes))
    states = np.ones(tree.n_nodes)
    for level in procedure.levels[1:]:
        states[level] = states[tree.parent[level]] * (1 + doubles[level])
    return float(states[tree.arity == 0].sum())


def optimal(procedure: Procedure, any_child: bool = False) -> Planning:
    """The cheapest of all plans.

    A plan reaches a node with one chain only, so choosing best in every state is consistent.
    """
    unfolding = Unfolding(procedure, ROOT)
    while len(nodes := unfolding.nodes):
        asking = np.flatnonzero(procedure.tree.arity[nodes])
        if any_child:
            unfolding.extend(asking, *unfolding.branches(asking))
        else:
            unfolding.extend(asking, asking, procedure.likeliest[nodes[asking]])
        yield len(unfolding.nodes) // 20
    costs = yield from unfolding.least_costs()

    guess = np.full(procedure.tree.n_nodes, -1, np.int32)
    reached = np.ones(1, np.bool_)
    for depth, below in enumerate(unfolding.levels[1:]):
        tested, guessed = unfolding.options(depth, costs[depth + 1])
        pays = (guessed < tested - _margin(procedure))[below.sources]
        best = below.guessed & (costs[depth + 1] == guessed[below.sources])
        chosen = np.flatnonzero(reached[below.sources] & pays & best)
        chosen = chosen[np.unique(below.sources[chosen], return_index=True)[1]]
        guess[procedure.tree.parent[below.nodes[chosen]]] = below.nodes[chosen]
        reached = reached[below.sources] & ~pays & ~below.guessed
        reached[chosen] = True
    return guess
