"""`shortleaf guessing`: the guessing paper's experiment, beside its published figures."""

from argparse import ArgumentParser, Namespace

from shortleaf.cli import console
from shortleaf.errors import InputError
from shortleaf.experiments.guessing_means import DEPTH, EXPECTED, PUBLISHED, mean_gains


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--trees", type=int, default=500, metavar="N", help="default: 500")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def run(args: Namespace) -> None:
    if args.trees < 2:
        raise InputError(f"--trees must be at least 2, not {args.trees}.")
    rows = [["Planner", "Tests saved", "Share", "Published", "Expected", "Agrees"]]
    for mean in mean_gains(args.trees, args.seed % 2**32):
        published = PUBLISHED.get(mean.method)
        rows.append(
            [
                mean.method,
                f"{mean.gain:.3f} ± {mean.standard_error:.3f}",
                f"{mean.gain / DEPTH:.1%}",
                "-" if published is None else f"{published:.2f}",
                f"{EXPECTED[mean.method]:.2f}",
                "yes" if mean.agrees else "NO",
            ]
        )
    print(f"{args.trees:,} random trees of depth {DEPTH}: mean ± standard error")
    print(console.columns(rows))
    print("Published means are of six trees, and expected ones of 5,000.")
    print("A mean agrees if it is within three standard errors of the expected one.")
