"""`shortleaf plan`: which of a model's tests to skip, what that saves, and the checklist."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from shortleaf.cli import console
from shortleaf.cli.reading import add_reading_switches, print_notes, reading_options
from shortleaf.cli.reports import json_text
from shortleaf.data.notes import listed, quoted
from shortleaf.data.reading import read_for_model
from shortleaf.errors import InputError
from shortleaf.guessing import METHODS, Plan, Replay, plan, replay
from shortleaf.guessing.checklist import advice, amount, checklist
from shortleaf.guessing.planning import cheapest, priced
from shortleaf.guessing.replaying import saves
from shortleaf.model.file import load
from shortleaf.model.model import Model


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s MODEL [DATA] [--cost COLUMN=N] [--check N] [options]"
    add = parser.add_argument
    add("model", metavar="MODEL", help="a model file")
    add("data", metavar="DATA", nargs="?", help="rows that it was not fitted on, to replay")
    add("--method", choices=METHODS, help="whose plan to print (the cheapest)")
    add("--cost", metavar="COLUMN=N", action="append", help="a test's cost (1); may be repeated")
    add("--check", type=float, metavar="N", help="a check's price (that of the average test)")
    add("--memory", action="store_true", help="no column's test is paid for twice")
    add("--json", action="store_true", help="print one JSON object of results")
    add_reading_switches(parser, target=False)


def run(args: Namespace) -> None:
    model = load(args.model)
    procedure = priced(model.tree, _costs(model, args.cost or []), args.check, args.memory)
    plans = {method: plan(procedure, method) for method in METHODS}
    replays: dict[str, Replay] = {}
    if args.data is not None:
        table = read_for_model(args.data, model.columns, model.target, reading_options(args))
        print_notes(table)
        replays = {method: replay(made, model, table) for method, made in plans.items()}
    if plans["optimal"].note:
        console.note(f"Note: {plans['optimal'].note}")
    method = args.method or cheapest(plans)
    chosen, measured = plans[method], replays.get(method)
    if args.json:
        print(json_text(_plain(chosen, measured)))
        return
    print(f"Cost of a case, with checks at {amount(procedure.check)} each:")
    print(_comparison(plans, replays))
    if measured is not None:
        print(f"Measured on {args.data} (fair only if the model was fitted on other rows).")
    print(f"\n{advice(chosen, measured)}\n\nChecklist of the {chosen.method} plan:")
    print(checklist(chosen, model).text(), end="")


def _costs(model: Model, entries: list[str]) -> list[float]:
    costs = dict.fromkeys((column.name for column in model.columns), 1.0)
    for entry in entries:
        name, _, number = entry.rpartition("=")
        if name and name not in costs:
            raise InputError(f"The model has no column {quoted(name)}. It has {listed([*costs])}.")
        try:
            costs[name] = float(number if name else "")
        except ValueError:
            raise InputError(f"--cost takes COLUMN=NUMBER, not {quoted(entry)}.") from None
    return [costs[column.name] for column in model.columns]


def _comparison(plans: dict[str, Plan], replays: dict[str, Replay]) -> str:
    def measured(cost: float, correct: int, rows: int) -> list[str]:
        return [amount(cost), f"{correct / rows:.1%} ({correct:,} of {rows:,})"]

    rows = [["", "Guesses", "Expected"], ["plain tree", "0", amount(plans["optimal"].full_cost)]]
    for method, made in plans.items():
        name = method if made.method == method else f"{method} ({made.method} stands in)"
        rows.append([name, f"{made.n_guesses:,}", amount(made.cost)])
    if replays:
        plain = replays["optimal"]
        rows[0] += ["Measured", "Ends at the right class"]
        rows[1] += measured(plain.plain_cost, plain.plain_correct, plain.rows)
        for row, each in zip(rows[2:], replays.values(), strict=True):
            row += measured(each.cost, each.correct, each.rows)
    return console.columns(rows)


def _plain(made: Plan, measured: Replay | None) -> dict[str, object]:
    return {
        "method": made.method,
        "check": made.procedure.check,
        "memory": made.procedure.memory,
        "full_cost": made.full_cost,
        "cost": made.cost,
        "gain": made.gain,
        "guesses": [
            {"node": node, "child": child}
            for node, child in enumerate(made.guess.tolist())
            if child >= 0
        ],
        "replay": None if measured is None else asdict(measured),
        "recommended": "plan" if saves(made, measured) else "plain tree",
        "note": made.note,
    }
