"""`shortleaf predict`."""

from argparse import ArgumentParser, Namespace

from shortleaf.cli.console import check_output, output
from shortleaf.cli.reading import add_reading_switches, print_notes, reading_options
from shortleaf.data.reading import read_for_model
from shortleaf.errors import InputError
from shortleaf.export.predictions import writing_predictions
from shortleaf.model.columns import needed_columns
from shortleaf.model.file import load


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s MODEL DATA [-o FILE] [options]"
    parser.add_argument("model", metavar="MODEL", help="a model file")
    parser.add_argument("data", metavar="DATA", help="a table with the columns that the model uses")
    parser.add_argument("-o", "--output", metavar="FILE", help="write here instead of to stdout")
    parser.add_argument(
        "--raw", action="store_true", help="put no ' before cells that look like formulas"
    )
    add_reading_switches(parser, target=False)


def run(args: Namespace) -> None:
    check_output(args.output, args.model, args.data)
    if args.output and args.output.lower().endswith((".xlsx", ".xls", ".ods")):
        raise InputError(f"Predictions are CSV, so {args.output} would not open. Name a .csv file.")
    model = load(args.model)
    options, needed = reading_options(args), needed_columns(model)
    table = read_for_model(args.data, model.columns, model.target, options, needed)
    print_notes(table)
    with output(args.output) as stream:
        for _ in writing_predictions(stream, model, table, args.raw):
            pass
