"""`shortleaf evaluate`."""

from argparse import ArgumentParser, Namespace

from shortleaf.cli.reading import add_reading_switches, print_notes, reading_options
from shortleaf.cli.reports import json_text, scores_text
from shortleaf.data.reading import read_for_model
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.trial import judge
from shortleaf.model.columns import needed_columns
from shortleaf.model.file import load


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s MODEL DATA [--json] [options]"
    parser.add_argument("model", metavar="MODEL", help="a model file")
    parser.add_argument("data", metavar="DATA", help="a table that the model was not fitted on")
    parser.add_argument("--json", action="store_true", help="print one JSON object of results")
    add_reading_switches(parser, target=False)


def run(args: Namespace) -> None:
    model = load(args.model)
    options, needed = reading_options(args), needed_columns(model)
    table = read_for_model(args.data, model.columns, model.target, options, needed)
    print_notes(table)
    scores = Scores.of(judge(model, table), table.classes)
    source = f"On {args.data} (a fair test only if the model was fitted on other rows):"
    print(json_text(scores.to_plain()) if args.json else scores_text(scores, source))
