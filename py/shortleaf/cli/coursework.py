"""`shortleaf coursework`: the course assignment's experiment, as two tables."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from shortleaf.cli import console
from shortleaf.cli.assignment import add_learner_arguments, as_declared, learner_settings
from shortleaf.cli.reading import add_reading_switches, print_notes, reading_options
from shortleaf.data.reading import read_for_model, read_path
from shortleaf.evaluation.trial import rows_with_class
from shortleaf.experiments.coursework import (
    N_PAIRS,
    SWEPT_VALUES,
    Pair,
    PairResult,
    pair_names,
    pairs_of,
    try_pair,
)

_HEADS = ["Leaves", "Training accuracy", "Test accuracy"]


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s DATA [PRUNEVALUE] [options]"
    parser.add_argument(
        "data", metavar="DATA", help="a table, or a .names file with its four pairs beside it"
    )
    add_learner_arguments(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="deals the rows anew")
    add_reading_switches(parser)


def run(args: Namespace) -> None:
    settings = learner_settings(args)
    value, values = settings.penalty, sorted({*SWEPT_VALUES, settings.penalty})
    results = [try_pair(pair, settings, values) for pair in _pairs(args)]
    by_pair = [["Pair", "Training rows", "Test rows", "Leaves unpruned", *_HEADS]]
    for number, result in enumerate(results):
        sizes = (result.training_rows, result.test_rows, result.grown_leaves)
        by_pair.append([str(number), *(f"{n:,}" for n in sizes), *_figures([result], value)])
    by_pair.append(["All", "", "", "", *_figures(results, value)])
    by_value = [["PRUNEVALUE", *_HEADS], *([f"{v:g}", *_figures(results, v)] for v in values)]
    print(f"Each pair, with PRUNEVALUE {value:g}\n{console.columns(by_pair)}\n")
    print(f"Each PRUNEVALUE, over all four pairs\n{console.columns(by_value)}")


def _pairs(args: Namespace) -> list[Pair]:
    path = Path(args.data)
    files = [[path.parent / name for name in pair_names(path.stem, n)] for n in range(N_PAIRS)]
    if path.suffix != ".names" or not files[0][0].exists():
        table = read_path(path, reading_options(args))
        print_notes(table)
        return pairs_of(table, args.seed)
    pairs, options = [], as_declared(args.data)
    for training_file, test_file in files:
        train = read_path(training_file, options)
        test = read_for_model(test_file, train.columns, train.target, options)
        print_notes(train)
        print_notes(test)
        pairs.append(Pair(train, test.take(rows_with_class(test))))
    return pairs


def _figures(results: Sequence[PairResult], value: float) -> list[str]:
    """The mean size, and the accuracies over all the rows."""
    _, leaves, on_training, on_test = zip(*(r.points[value] for r in results), strict=True)
    return [
        f"{fmean(leaves):,.1f}" if len(results) > 1 else f"{leaves[0]:,}",
        f"{1 - sum(on_training) / sum(r.training_rows for r in results):.2%}",
        f"{1 - sum(on_test) / sum(r.test_rows for r in results):.2%}",
    ]
