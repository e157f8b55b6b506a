"""The `shortleaf` command. It imports only the subcommand that is asked for, to start quickly.

A subcommand is a module of this package with `configure(parser)` and `run(args)`.
"""

import sys
from argparse import RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module

from shortleaf import __version__
from shortleaf.cli.console import Parser, guarded

COMMANDS = {
    "train": "learn a tree from a table",
    "predict": "add a model's predictions to a table, as CSV",
    "evaluate": "score a model on a table whose classes are known",
    "export": "write a model as rules, DOT, Python or SQL",
    "plan": "plan which of a model's tests to skip by guessing",
    "pairs": "write a table as a C4.5 .names file with four train/test pairs",
    "coursework": "run the course assignment's experiment: four pairs and a sweep of prune values",
    "guessing": "run the guessing paper's experiment beside its published figures",
    "generate": "write a sample of XD6, LED or another artificial problem, as CSV",
    "reproduce": "run the thesis's experiments beside its published figures",
}


def main(argv: Sequence[str] | None = None) -> int:
    return guarded(lambda: _dispatch(sys.argv[1:] if argv is None else argv))


def _dispatch(argv: Sequence[str]) -> None:
    parser = Parser(
        prog="shortleaf",
        description="Small, readable decision trees, proven shortest where that can be done.",
        epilog="Begin with: shortleaf train DATA --target COLUMN -o model.json",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"shortleaf {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        sentence = f"{purpose[0].upper()}{purpose[1:]}."
        command = commands.add_parser(name, help=purpose, description=sentence)
        if name in argv[:1]:
            module = import_module(f"shortleaf.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv or ["--help"])
    args.run(args)
