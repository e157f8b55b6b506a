"""When to skip a test: plans for a random balanced tree, and single cases that follow one."""

from functools import lru_cache
from typing import Any

import numpy as np

from shortleaf.guessing import (
    METHODS,
    Plan,
    Procedure,
    balanced_tree,
    plan,
    plan_of,
    threshold_curve,
    walk,
)

_DEPTH = 4
_TRIES = 200


def plans(seed: int, planner: str, threshold: float) -> dict[str, Any]:
    """`planner` is one of the METHODS, or "yours" to guess where a branch reaches `threshold`."""
    procedure, chosen = _procedure(seed), _plan(seed, planner, threshold)
    thresholds, gains = threshold_curve(procedure)
    # A threshold's gain holds from the threshold before it.
    starts = np.append(0.5, thresholds[:-1])
    return {
        "share": procedure.share,
        "guess": chosen.guess,
        "reachable": chosen.reachable,
        "tests": chosen.full_cost,
        "yours": _plan(seed, "yours", threshold).gain,
        "curve": [*zip(starts, gains, strict=True), (1.0, gains[-1])],
        "gains": {method: _plan(seed, method, 0).gain for method in METHODS},
    }


def case(seed: int, planner: str, threshold: float, number: int) -> list[dict[str, Any]]:
    """The moves of a random case. Odd numbers are drawn among those that have to backtrack."""
    chosen, random = _plan(seed, planner, threshold), np.random.RandomState(number)
    left = chosen.procedure.share[1::2]
    for _ in range(_TRIES):
        moves = walk(chosen, random.random_sample(len(left)) >= left)
        if number % 2 == 0 or not chosen.n_guesses or any(move.kind == "restart" for move in moves):
            break
    return [move._asdict() for move in moves]


def _procedure(seed: int) -> Procedure:
    """In whole per cents, so that a slider can reach every threshold and no branch is certain."""
    draws = np.random.RandomState(seed).random_sample(2**_DEPTH - 1)
    return balanced_tree(np.ceil(99 * draws) / 100)


@lru_cache(maxsize=16)
def _plan(seed: int, planner: str, threshold: float) -> Plan:
    procedure = _procedure(seed)
    if planner != "yours":
        return plan(procedure, planner)
    likely = procedure.share[procedure.likeliest] >= threshold - 1e-9
    return plan_of(procedure, np.flatnonzero(likely & (procedure.tree.arity > 0)).tolist())
