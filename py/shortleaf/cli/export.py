"""`shortleaf export`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shortleaf.cli.console import check_output, output
from shortleaf.errors import InputError
from shortleaf.export.formats import SUFFIXES, export_text
from shortleaf.model.file import load

_BY_SUFFIX = {".gv": "dot", ".txt": "rules", **{SUFFIXES[f]: f for f in ("dot", "python", "sql")}}
_NOT_TEXT = (".svg", ".png", ".pdf", ".html")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a model file")
    parser.add_argument(
        "-f",
        "--format",
        choices=SUFFIXES,
        help="the default goes by FILE's ending, and is otherwise rules",
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write here instead of to stdout")
    parser.add_argument(
        "--table", default="data", metavar="NAME", help="the table that SQL reads (default: data)"
    )


def run(args: Namespace) -> None:
    check_output(args.output, args.model)
    suffix = Path(args.output or "").suffix.lower()
    if args.format is None and suffix in _NOT_TEXT:
        raise InputError(f"For a {suffix} file, open the model in the page, or draw --format dot.")
    text = export_text(load(args.model), args.format or _BY_SUFFIX.get(suffix, "rules"), args.table)
    with output(args.output) as stream:
        stream.write(text)
