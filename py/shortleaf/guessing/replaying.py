"""Measures a plan on rows, which shows what the formulas cannot.

In a learned tree, tests depend on each other, a column can be asked twice, and a check accepts
any leaf that names the right class. A replay meets all of that, and counts what is really paid.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from shortleaf.data.table import NO_CLASS, Table
from shortleaf.errors import InputError
from shortleaf.guessing.planning import plan_of
from shortleaf.guessing.plans import Plan
from shortleaf.guessing.walking import carry_out, with_rows
from shortleaf.model.model import Model


@dataclass(frozen=True)
class Replay:
    """The mean cost of a row, and how many rows end at their class: by plan, and by plain tree."""

    rows: int
    cost: float
    correct: int
    plain_cost: float
    plain_correct: int

    @property
    def gain(self) -> float:
        return self.plain_cost - self.cost

    @classmethod
    def join(cls, parts: Sequence["Replay"]) -> "Replay":
        rows = sum(part.rows for part in parts)
        return cls(
            rows,
            sum(part.cost * part.rows for part in parts) / rows,
            sum(part.correct for part in parts),
            sum(part.plain_cost * part.rows for part in parts) / rows,
            sum(part.plain_correct for part in parts),
        )


def replay(plan: Plan, model: Model, table: Table) -> Replay:
    """Follows a plan for `model.tree` on every row that has a class."""
    table = table.take(np.flatnonzero(table.labels != NO_CLASS))
    if table.n_rows == 0:
        raise InputError(
            f"No row has a value for {model.target.name}, so no conclusion can be checked."
        )
    plain = plan_of(plan.procedure, [])
    return Replay(table.n_rows, *_measure(plan, model, table), *_measure(plain, model, table))


def saves(plan: Plan, measured: Replay | None) -> bool:
    """Whether to recommend the plan over the plain tree. A measurement outranks the formulas."""
    gain = plan.gain if measured is None else measured.gain
    return plan.n_guesses > 0 and gain > 1e-9 * plan.full_cost


def _measure(plan: Plan, model: Model, table: Table) -> tuple[float, int]:
    cases = with_rows(plan, model, table)
    cost, correct = np.zeros(table.n_rows), 0
    for moves in carry_out(plan, cases):
        cost[moves.cases] += moves.costs
        if moves.kind in ("accept", "conclude"):
            correct += int(np.count_nonzero(cases.right(moves.cases, moves.nodes)))
    return math.fsum(cost.tolist()) / table.n_rows, correct
