"""The Plan view. web/src/plan/types.ts describes what these functions return."""

import json
from collections.abc import Generator, Mapping, Sequence
from dataclasses import asdict
from typing import TypeAlias, TypedDict, TypeVar

import numpy as np

from shortleaf.arrays import Indices
from shortleaf.bridge import held_out, scoring, session
from shortleaf.data.printing import format_value
from shortleaf.data.table import Table
from shortleaf.evaluation.trial import rows_with_class
from shortleaf.export.conditions import used_columns
from shortleaf.guessing import METHODS, Plan, Procedure, Replay, plan_of, replay, threshold_curve
from shortleaf.guessing.checklist import advice, checklist
from shortleaf.guessing.planning import cheapest, planning, priced
from shortleaf.guessing.replaying import saves
from shortleaf.guessing.walking import carry_out, walk_row, with_rows
from shortleaf.model.model import Model

T = TypeVar("T")
Stepped: TypeAlias = Generator[object, None, T]


class Prices(TypedDict):
    costs: Mapping[str, float]  # by column name
    check: float | None
    memory: bool


# The latest plans, under all that they depend on, since several calls need them.
_plans: dict[str, dict[str, Plan]] = {}


def make(model: str, prices: Prices) -> Stepped[dict[str, object]]:
    shown = session.model(model)
    plans = yield from _plans_of(model, prices)
    procedure = plans["optimal"].procedure
    thresholds, gains = threshold_curve(procedure)
    return {
        "tests": [column.name for column in used_columns(shown.tree, shown.columns).values()],
        "check": procedure.check,
        "paying_check": None if plans["optimal"].n_guesses else (yield from _paying(procedure)),
        "full_cost": plans["optimal"].full_cost,
        "cheapest": cheapest(plans),
        "share": procedure.share,
        "curve": list(zip(thresholds[:-1].tolist(), gains[:-1].tolist(), strict=True)),
        "plans": {name: _plan_data(made) for name, made in plans.items()},
    }


def measure(
    model: str, prices: Prices, check: scoring.Check, fits: Sequence[str]
) -> Stepped[dict[str, object] | None]:
    """Each planner on the rows and `fits` of the page's scores; None where there are no rows."""
    shown = session.model(model)
    own = yield from _plans_of(model, prices)
    replays: dict[str, list[Replay]] = {name: [] for name in METHODS}
    for part, (rows, test) in enumerate(held_out.parts(check)):
        fitted, plans = shown, own
        if rows is not None:
            fitted = session.model(fits[part])
            plans = yield from _plan_all(_procedure(fitted, shown, prices))
        for name, made in plans.items():
            replays[name].append(replay(made, fitted, test))
            yield None
    if not replays["optimal"]:
        return None
    joined = {name: Replay.join(parts) for name, parts in replays.items()}
    return {
        "separate_fits": len(fits),
        "plans": {
            name: {**asdict(each), **_verdict(own[name], each)} for name, each in joined.items()
        },
    }


def steps(model: str, prices: Prices, planner: str) -> Stepped[dict[str, object]]:
    made = checklist((yield from _plans_of(model, prices))[planner], session.model(model))
    listed = [
        {**step._asdict(), "answers": [answer._asdict() for answer in step.answers]}
        for step in made.steps
    ]
    return {"rules": made.rules, "steps": listed, "text": made.text()}


def case(model: str, prices: Prices, planner: str, nth: int) -> Stepped[dict[str, object]]:
    """The nth row, round and round, in an order that starts with the most eventful."""
    shown, table = session.model(model), session.current.table or session.test_table()
    made = (yield from _plans_of(model, prices))[planner]
    rows = _by_interest(made, shown, table)
    row = int(rows[nth % len(rows)])
    plain = walk_row(plan_of(made.procedure, []), shown, table, row)
    return {
        "row": row if table.rows is None else table.rows[row],
        "actual": table.classes[table.labels[row]],
        "cells": {
            column.name: format_value(column, table.values[index, row])
            for index, column in used_columns(shown.tree, shown.columns).items()
        },
        "moves": [move._asdict() for move in walk_row(made, shown, table, row)],
        "plain_cost": sum(move.cost for move in plain),
    }


def _paying(procedure: Procedure) -> Stepped[float | None]:
    """A lower price of a check at which some guess pays, for the user to see what that is like."""
    for part in (0.25, 0.1, 0.01):
        check = float(f"{procedure.check * part:.2g}")
        if (yield from planning(priced(procedure, check=check), "bottom-up")).n_guesses:
            return check
    return None


def _by_interest(made: Plan, model: Model, table: Table) -> Indices:
    """One row for each way through the plan: those that restart, and then the others."""
    route, restarts = np.zeros(table.n_rows, np.uint64), np.zeros(table.n_rows, np.int32)
    for moves in carry_out(made, with_rows(made, model, table)):
        route[moves.cases] = route[moves.cases] * np.uint64(1_000_003) + moves.after.astype(
            np.uint64
        )
        restarts[moves.cases] += moves.kind == "restart"
    rows = rows_with_class(table)
    _, firsts, sizes = np.unique(route[rows], return_index=True, return_counts=True)
    rows = rows[firsts]
    return rows[np.lexsort((rows, -sizes, restarts[rows] == 0))]


def _plans_of(model: str, prices: Prices) -> Stepped[dict[str, Plan]]:
    key = json.dumps([model, prices])
    if key not in _plans:
        shown = session.model(model)
        plans = yield from _plan_all(_procedure(shown, shown, prices))
        _plans.clear()
        _plans[key] = plans
    return _plans[key]


def _plan_all(procedure: Procedure) -> Stepped[dict[str, Plan]]:
    plans = {}
    for name in METHODS:
        plans[name] = yield from planning(procedure, name)
    return plans


def _procedure(fitted: Model, shown: Model, prices: Prices) -> Procedure:
    """A column that only a separate fit asks about costs as much as the shown tree's average."""
    used = used_columns(shown.tree, shown.columns)
    costs = np.array([prices["costs"].get(column.name, 1.0) for column in shown.columns], float)
    average = Procedure.of(shown.tree, costs).check
    costs[[index not in used for index in range(len(costs))]] = average
    check = average if prices["check"] is None else prices["check"]
    return priced(fitted.tree, costs, check, prices["memory"])


def _plan_data(made: Plan) -> dict[str, object]:
    return {
        "guess": made.guess,
        "reachable": made.reachable,
        "guesses": made.n_guesses,
        "cost": made.cost,
        "note": made.note,
        **_verdict(made, None),
    }


def _verdict(made: Plan, measured: Replay | None) -> dict[str, object]:
    return {"saves": saves(made, measured), "advice": advice(made, measured)}
