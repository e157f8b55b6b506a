"""Carries a plan out literally, on many cases at once: test, guess, check, restart."""

from collections.abc import Callable, Generator, Iterator
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.data.table import Table
from shortleaf.errors import InputError
from shortleaf.guessing.plans import Plan
from shortleaf.model.model import Model
from shortleaf.tree.question import MIX

Kind = Literal["test", "guess", "accept", "reject", "restart", "conclude"]


class Moves(NamedTuple):
    """One move of many cases. `after` is the node that each stands on afterwards."""

    kind: Kind
    cases: Indices
    nodes: Indices
    after: Indices
    costs: Floats


class Move(NamedTuple):
    """A case ends with "accept", or with "conclude" where its conclusion needs no check."""

    kind: Kind
    node: int
    after: int
    cost: float


class Cases(NamedTuple):
    """`child(cases, nodes)` is where a test leads; `right(cases, leaves)` is what a check says."""

    size: int
    child: Callable[[Indices, Indices], Indices]
    right: Callable[[Indices, Indices], Bools]


def carry_out(plan: Plan, world: Cases) -> Iterator[Moves]:
    procedure, tree = plan.procedure, plan.procedure.tree
    test = np.unique(tree.column, return_inverse=True)[1]
    paid = np.zeros((world.size if procedure.memory else 0, test.max() + 1), np.bool_)

    def descend(cases: Indices, nodes: Indices, guess: Indices) -> Generator[Moves, None, Indices]:
        nodes = nodes.copy()
        moving = np.flatnonzero(tree.arity[nodes])
        while len(moving):
            guesses = guess[nodes[moving]] >= 0
            guessing, testing = moving[guesses], moving[~guesses]
            here = nodes[guessing]
            nodes[guessing] = guess[here]
            yield Moves("guess", cases[guessing], here, nodes[guessing], np.zeros(len(here)))
            who, here = cases[testing], nodes[testing]
            costs = procedure.cost[here]
            if procedure.memory:
                costs[paid[who, test[here]]] = 0
                paid[who, test[here]] = True
            nodes[testing] = world.child(who, here)
            yield Moves("test", who, here, nodes[testing], costs)
            moving = moving[tree.arity[nodes[moving]] > 0]
        return nodes

    def at_leaves(kind: Kind, cases: Indices, leaves: Indices, cost: float) -> Moves:
        return Moves(kind, cases, leaves, leaves, np.full(len(cases), cost))

    cases: Indices = np.arange(world.size)
    first_leaves = leaves = yield from descend(cases, np.zeros(world.size, np.intp), plan.guess)
    for restarts in plan.restarts:
        restart = restarts[first_leaves[cases]]
        checked = restart >= 0
        yield at_leaves("conclude", cases[~checked], leaves[~checked], 0.0)
        right = world.right(cases, leaves)
        yield at_leaves("accept", cases[checked & right], leaves[checked & right], procedure.check)
        cases, leaves, restart = (each[checked & ~right] for each in (cases, leaves, restart))
        yield at_leaves("reject", cases, leaves, procedure.check)
        yield Moves("restart", cases, leaves, restart, np.zeros(len(cases)))
        leaves = yield from descend(cases, restart, np.full(tree.n_nodes, -1, np.intp))


def with_outcomes(plan: Plan, outcomes: Indices) -> Cases:
    """The paper's cases: `outcomes[case, node]` is a branch, and one leaf alone is right."""
    tree, count = plan.procedure.tree, len(outcomes)

    def child(cases: Indices, nodes: Indices) -> Indices:
        children: Indices = tree.first_child[nodes] + outcomes[cases, nodes]
        return children

    truth = np.zeros(count, np.intp)
    while len(moving := np.flatnonzero(tree.arity[truth])):
        truth[moving] = child(moving, truth[moving])
    return Cases(count, child, lambda cases, leaves: truth[cases] == leaves)


def with_rows(plan: Plan, model: Model, table: Table) -> Cases:
    """A table's rows. Where the tree would mix its branches, a case takes the likeliest."""
    tree, label = model.tree, model.decide(model.tree.probabilities)

    def child(rows: Indices, nodes: Indices) -> Indices:
        branch = tree.branches(nodes, table.values[tree.column[nodes], rows])
        likeliest = plan.procedure.likeliest[nodes]
        return np.where(branch == MIX, likeliest, tree.first_child[nodes] + branch)

    return Cases(table.n_rows, child, lambda rows, leaves: label[leaves] == table.labels[rows])


def walk(plan: Plan, outcomes: ArrayLike) -> list[Move]:
    """One case, move by move. `outcomes[node]` is the branch that each test would show."""
    arity, branches = plan.procedure.tree.arity, np.asarray(outcomes, np.intp)
    asking = np.flatnonzero(arity)
    if branches.ndim != 1 or (asking >= len(branches)).any():
        raise InputError("Give an outcome for every node that tests.")
    if ((branches[asking] < 0) | (branches[asking] >= arity[asking])).any():
        raise InputError("An outcome must be the number of a branch, counted from 0.")
    return _one_by_one(plan, with_outcomes(plan, branches[None]))


def walk_row(plan: Plan, model: Model, table: Table, row: int) -> list[Move]:
    return _one_by_one(plan, with_rows(plan, model, table.take(np.array([row]))))


def _one_by_one(plan: Plan, case: Cases) -> list[Move]:
    return [
        Move(moves.kind, int(moves.nodes[0]), int(moves.after[0]), float(moves.costs[0]))
        for moves in carry_out(plan, case)
        if len(moves.cases)
    ]
