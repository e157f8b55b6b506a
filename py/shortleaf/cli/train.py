"""`shortleaf train`. The tree that is shown and saved is fitted on all rows; scores are not."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from shortleaf.cli.console import INTERRUPTED, check_output, note
from shortleaf.cli.flags import add_setting_flags, settings_from
from shortleaf.cli.progress import drain
from shortleaf.cli.reading import add_reading_switches, print_notes, reading_options
from shortleaf.cli.reports import alternatives_text, cost_text, json_text, scores_text
from shortleaf.cli.scoring import Evaluation, Scored, add_scoring_flags
from shortleaf.data.notes import counted
from shortleaf.data.reading import read_path
from shortleaf.data.table import Table
from shortleaf.errors import InputError
from shortleaf.evaluation.alternatives import alternatives
from shortleaf.export.conditions import used_columns
from shortleaf.export.rules import outline_text
from shortleaf.export.wording import one_line
from shortleaf.model.file import save
from shortleaf.model.model import Model
from shortleaf.training import Training


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s DATA [--target COLUMN] [-o MODEL] [--json] [options]"
    parser.add_argument("data", metavar="DATA", help="CSV or other text, a workbook, ARFF or C4.5")
    parser.add_argument("-o", "--output", metavar="MODEL", help="save the model to this file")
    parser.add_argument("--json", action="store_true", help="print one JSON object of results")
    parser.add_argument(
        "--alternatives",
        action="store_true",
        help="also give the runner-up trees, and how probable each column is to matter",
    )
    add_reading_switches(parser, target=True)
    add_setting_flags(parser)
    add_scoring_flags(parser)


def run(args: Namespace) -> None:
    settings, options = settings_from(args), reading_options(args)
    if args.output == "-":
        raise InputError("The results go to stdout, so -o needs the name of a file.")
    check_output(args.output, args.data, args.test, args.names)
    table = read_path(args.data, options)
    print_notes(table)
    evaluation = Evaluation(args, table, options)

    training = Training(table, settings)
    interrupted = drain(training, "Searching")
    model = training.model()
    if args.output:
        save(model, args.output)
        note(f"Saved the model to {args.output}.")
    others = alternatives(training, model) if args.alternatives else None
    if args.alternatives and others is None:
        note("These settings do not weigh trees, so there are no alternatives to give.")
    if not args.json:
        print(_tree_text(table, model), flush=True)
        if others:
            print(f"\n{alternatives_text(others)}", flush=True)
    scored = None
    try:
        scored = None if interrupted else evaluation.score(model)
    except KeyboardInterrupt:
        interrupted = True
    if args.json:
        extras = {"interrupted": interrupted, **(asdict(others) if others else {})}
        print(json_text({**_summary(table, model, scored), **extras}))
    elif scored:
        print(f"\n{scores_text(scored.scores, scored.source)}")
    elif not interrupted:
        note("For a score on rows that the fit has not seen, add --folds 5.")
    if interrupted:
        note("Stopped early, with the best tree so far.")
        raise SystemExit(INTERRUPTED)


def _tree_text(table: Table, model: Model) -> str:
    sizes = f"{counted(table.n_rows, 'row')} and {counted(len(table.columns), 'column')}"
    title = f"{one_line(table.target.name)}, learned from {sizes}"
    return f"{title}\n\n{outline_text(model)}\n{cost_text(model)}"


def _summary(table: Table, model: Model, scored: Scored | None) -> dict[str, object]:
    return {
        "rows": table.n_rows,
        "target": table.target.name,
        "classes": list(table.classes),
        "columns": [column.name for column in table.columns],
        "used_columns": [c.name for c in used_columns(model.tree, model.columns).values()],
        "ignored_columns": list(table.ignored),
        "notes": [str(remark) for remark in table.notes],
        "leaves": model.tree.n_leaves,
        "depth": model.tree.depth,
        "cost": model.report.cost,
        **vars(model.report),
        "settings": model.settings.to_plain(),
        "evaluation": scored and {"scheme": scored.scheme, **scored.scores.to_plain()},
    }
