"""The planners' front door: any tree and its prices in, a Plan out."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from shortleaf.data.steps import finish
from shortleaf.errors import InputError
from shortleaf.guessing import planners
from shortleaf.guessing.plans import Plan
from shortleaf.guessing.procedure import Procedure, node_costs
from shortleaf.tree.tree import Tree

METHODS = ("threshold", "bottom-up", "optimal")

MOST_STATES = 2_000_000
"""Enough for the exact plan of a balanced tree of depth 13."""


def priced(
    tree: Procedure | Tree,
    costs: ArrayLike | None = None,
    check: float | None = None,
    memory: bool | None = None,
) -> Procedure:
    """The procedure with the prices that are given, and its own where they are not."""
    if not isinstance(tree, Procedure | Tree):
        raise InputError("A plan needs a tree, such as a fitted classifier's model_.tree.")
    if isinstance(tree, Tree):
        procedure = Procedure.of(tree, costs)
    else:
        procedure = tree if costs is None else replace(tree, cost=node_costs(tree.tree, costs))
    if check is not None:
        procedure = replace(procedure, check=check)
    return procedure if memory is None else replace(procedure, memory=memory)


def plan(
    tree: Procedure | Tree,
    method: str = "optimal",
    *,
    costs: ArrayLike | None = None,
    check: float | None = None,
    memory: bool | None = None,
    any_child: bool = False,
    most_states: float = MOST_STATES,
) -> Plan:
    """Chooses where to guess.

    `costs` has one test cost for each column, and `check` is the price of checking a conclusion.
    `any_child` lets "optimal" guess a branch that is not the likeliest. Where "optimal" would need
    more than `most_states`, the plan is bottom-up, and its `method` and `note` say so.
    """
    return finish(planning(priced(tree, costs, check, memory), method, any_child, most_states))


def planning(
    procedure: Procedure, method: str, any_child: bool = False, most_states: float = MOST_STATES
) -> Generator[int, None, Plan]:
    """`plan`, a step at a time."""
    if method not in METHODS:
        raise InputError(f"The planner must be one of {', '.join(METHODS)}, not {method!r}.")
    if method == "threshold":
        return Plan(procedure, (yield from planners.threshold(procedure)), method)
    note = ""
    if method == "optimal":
        states = planners.count_states(procedure, any_child)
        if states <= most_states:
            return Plan(procedure, (yield from planners.optimal(procedure, any_child)), method)
        count = f"{states:,.0f}" if states < 1e12 else f"{states:.1e}"
        note = (
            f"The exact plan would need {count} states and the limit is {most_states:,.0f}, "
            "so the bottom-up plan stands in for it."
        )
    return Plan(procedure, (yield from planners.bottom_up(procedure)), "bottom-up", note)


def cheapest(plans: Mapping[str, Plan]) -> str:
    """Whose plan to offer first. The threshold plan can beat one that stands in for the exact."""
    exact, rival = plans["optimal"], plans["threshold"]
    return "threshold" if exact.note and rival.cost < exact.cost * (1 - 1e-9) else "optimal"


def plan_of(tree: Procedure | Tree, guessed_nodes: Iterable[int]) -> Plan:
    """The plan that takes the likeliest branch at the given nodes."""
    procedure, nodes = priced(tree), np.array(list(guessed_nodes), np.intp)
    if ((nodes < 0) | (nodes >= procedure.tree.n_nodes)).any():
        raise InputError(f"The tree's nodes are numbered from 0 to {procedure.tree.n_nodes - 1}.")
    guess = np.full(procedure.tree.n_nodes, -1, np.int32)
    guess[nodes] = procedure.likeliest[nodes]
    return Plan(procedure, guess, "given")


def threshold_curve(tree: Procedure | Tree) -> planners.Curve:
    return finish(planners.gain_by_threshold(priced(tree)))
