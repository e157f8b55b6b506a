"""`shortleaf reproduce`: runs the thesis's experiments and prints them beside its tables."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from shortleaf.cli import console
from shortleaf.data.generators import xd6
from shortleaf.errors import InputError
from shortleaf.experiments.comparison import (
    EXPERIMENTS,
    MIXTURE,
    USUAL_DRAWS,
    Experiment,
    Figures,
    mean,
    spread,
)
from shortleaf.experiments.frontier import XD6_EXACT_LEAVES, least_errors


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "what",
        nargs="?",
        choices=[*EXPERIMENTS, "curve"],
        help="one table, or XD6's least error by size (default: all three)",
    )
    parser.add_argument(
        "--draws", type=int, default=USUAL_DRAWS, help=f"training sets (default: {USUAL_DRAWS})"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the first draw (default: 0)")


def run(args: Namespace) -> None:
    if args.draws < 1:
        raise InputError(f"--draws must be at least 1, not {args.draws}.")
    for experiment in EXPERIMENTS.values():
        if args.what in (None, experiment.name):
            print(_table(experiment, range(args.seed, args.seed + args.draws)), flush=True)
    if args.what in (None, "curve"):
        print(_curve())


def _table(experiment: Experiment, seeds: range) -> str:
    title = experiment.name.upper()
    entrants = (*experiment.entrants, MIXTURE)
    console.note(f"Fitting {len(entrants)} learners to {len(seeds)} draws of {title}...")
    by_entrant = list(zip(*(experiment.results(seed, entrants) for seed in seeds), strict=True))
    rows = [["Learner", "Leaves", "Error %", "Published leaves", "Published error %"]]
    for entrant, results in zip(entrants, by_entrant, strict=True):
        leaves, error = _give_or_take(mean(results), spread(results))
        published = [f"{figure:g}" for figure in entrant.published or ()] or ["", ""]
        rows.append([entrant.name, "" if entrant is MIXTURE else leaves, error, *published])
    heading = f"{title}: mean ± standard deviation; errors are exact, over the whole population"
    return f"{heading}\n{console.columns(rows)}\n{_verdict(experiment, by_entrant[0])}\n"


def _verdict(experiment: Experiment, results: Sequence[Figures]) -> str:
    leaves, error = _give_or_take(experiment.expected, experiment.allowance(len(results)))
    side = "within" if experiment.agrees(results) else "OUTSIDE"
    return f"The first row is {side} the expected {leaves} leaves and {error} % error."


def _give_or_take(centres: Figures, widths: Figures) -> list[str]:
    return [f"{centre:.1f} ± {width:.1f}" for centre, width in zip(centres, widths, strict=True)]


def _curve() -> str:
    errors = least_errors(xd6(), XD6_EXACT_LEAVES)
    rows = [["Leaves", "Error %"]]
    for size, error in enumerate(errors, start=1):
        if size == 1 or error < errors[size - 2] - 1e-9:
            rows.append([str(size), f"{100 * error:.2f}"])
    return f"XD6: the least error of any tree, at each size where it falls\n{console.columns(rows)}"
