"""`shortleaf generate`: writes a sample of an artificial problem as CSV."""

import sys
from argparse import ArgumentParser, Namespace

from shortleaf.data.generators import POPULATIONS, generate
from shortleaf.data.writing import write_with_input


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problem", choices=list(POPULATIONS))
    parser.add_argument("--rows", type=int, help="default: the problem's usual training set")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")


def run(args: Namespace) -> None:
    write_with_input(sys.stdout, generate(args.problem, args.rows, args.seed), {})
