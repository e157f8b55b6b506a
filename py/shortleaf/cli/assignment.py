"""`dt_create` and `dt_predict`, the two programs of the course assignment."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from shortleaf.cli import console
from shortleaf.cli.reading import print_notes
from shortleaf.data.options import ReadOptions
from shortleaf.data.reading import read_for_model, read_path
from shortleaf.errors import InputError
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.trial import judge
from shortleaf.gain.growth import grow
from shortleaf.gain.learner import pruned_model
from shortleaf.gain.text import before_and_after
from shortleaf.model.file import load, save
from shortleaf.model.settings import CHOICES, Settings

_VARIANTS = {
    "criterion": "how a split is scored",
    "sharing": "whose known values share out an unknown one",
    "pruning": "which errors the prune value is set against",
}


def dt_create(argv: Sequence[str] | None = None) -> int:
    parser = _parser("dt_create", "Grow and prune an information-gain tree.", "to write")
    add_learner_arguments(parser)
    return console.guarded(lambda: _create(parser.parse_intermixed_args(argv)))


def dt_predict(argv: Sequence[str] | None = None) -> int:
    parser = _parser("dt_predict", "Print a tree's confusion matrix and accuracy.", "to read")
    return console.guarded(lambda: _predict(parser.parse_args(argv)))


def add_learner_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "value", metavar="PRUNEVALUE", nargs="?", type=float, default=1.0, help="default: 1.0"
    )
    for name, purpose in _VARIANTS.items():
        default = getattr(Settings, name)
        parser.add_argument(
            f"--{name}", choices=CHOICES[name], default=default, help=f"{purpose} ({default})"
        )
    parser.add_argument("--max-depth", type=int, metavar="N", help="the most questions on a path")


def learner_settings(args: Namespace) -> Settings:
    chosen = {name: getattr(args, name) for name in (*_VARIANTS, "max_depth")}
    try:
        return Settings(method="gain", penalty=args.value, **chosen)
    except InputError as fault:
        message = str(fault).replace("penalty", "PRUNEVALUE").replace("max_depth", "--max-depth")
        raise InputError(message) from None


def as_declared(names: str) -> ReadOptions:
    """The .names file decides: no column is left out, and no spellings are joined."""
    return ReadOptions(names=names, keep_all=True, keep_case=True)


def _parser(program: str, description: str, use_of_tree: str) -> ArgumentParser:
    parser = console.Parser(prog=program, description=description)
    parser.add_argument("names", metavar="NAMES", help="a C4.5 .names file")
    parser.add_argument("data", metavar="DATA", help="its rows, with ? for an unknown value")
    parser.add_argument("tree", metavar="TREE", help=f"the model file {use_of_tree}")
    return parser


def _create(args: Namespace) -> None:
    settings = learner_settings(args)
    console.check_output(args.tree, args.names, args.data)
    table = read_path(args.data, as_declared(args.names))
    print_notes(table)
    grown = grow(table, settings)
    model = pruned_model(table, settings, grown)
    lines = before_and_after(grown, model.tree, table.columns, settings.penalty)
    try:
        sys.stdout.writelines(f"{line}\n" for line in lines)
        sys.stdout.flush()
    except BrokenPipeError:  # someone who pipes the trees into `head` still wants the file
        save(model, args.tree)
        raise
    save(model, args.tree)


def _predict(args: Namespace) -> None:
    model = load(args.tree)
    table = read_for_model(args.data, model.columns, model.target, as_declared(args.names))
    print_notes(table)
    scores = Scores.of(judge(model, table), table.classes)
    # The course puts predictions in the rows, unlike every other matrix in Shortleaf.
    by_prediction = zip(scores.classes, scores.matrix.T.tolist(), strict=True)
    rows = [[name, *map(str, counts)] for name, counts in by_prediction]
    matrix = console.columns([["Predicted", *scores.classes], *rows])
    indent = max(map(len, ["Predicted", *scores.classes])) + 2
    print(f"{' ' * indent}Actual\n{matrix}\n\nAccuracy = {100 * scores.accuracy:6.2f}%")
