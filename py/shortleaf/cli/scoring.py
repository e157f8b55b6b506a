"""The ways in which `shortleaf train` scores its settings on rows that a fit has not seen."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

import numpy as np

from shortleaf.cli.console import note
from shortleaf.cli.progress import drain
from shortleaf.cli.reading import print_notes
from shortleaf.data.notes import counted
from shortleaf.data.options import ReadOptions
from shortleaf.data.reading import for_test, read_for_model
from shortleaf.data.table import Table
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.splits import DEFAULT_FOLDS, DEFAULT_FRACTION, Split, folds, holdout
from shortleaf.evaluation.trial import Outcome, Trial, judge, rows_with_class
from shortleaf.model.model import Model


class Scored(NamedTuple):
    scheme: str
    source: str
    scores: Scores


def add_scoring_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("scores on unseen rows")
    scheme = group.add_mutually_exclusive_group()
    scheme.add_argument(
        "--folds",
        type=int,
        nargs="?",
        const=DEFAULT_FOLDS,
        metavar="K",
        help=f"stratified cross-validation (K: {DEFAULT_FOLDS} unless given)",
    )
    scheme.add_argument(
        "--holdout",
        type=float,
        nargs="?",
        const=DEFAULT_FRACTION,
        metavar="PART",
        help=f"hold out this part of each class (PART: {DEFAULT_FRACTION} unless given)",
    )
    scheme.add_argument("--test", metavar="FILE", help="score the tree on this table")
    group.add_argument(
        "--seed", type=int, default=0, metavar="N", help="deals the rows another way"
    )


class Evaluation:
    """Made before the search, so that a mistake in the request costs no time."""

    def __init__(self, args: Namespace, table: Table, options: ReadOptions) -> None:
        self.table = table
        self.splits: list[Split] = []
        self.test: Table | None = None
        if args.folds is not None:
            self.splits = folds(table, args.folds, args.seed)
        elif args.holdout is not None:
            self.splits = [holdout(table, args.holdout, args.seed)]
        elif args.test is not None:
            self.test = read_for_model(args.test, table.columns, table.target, for_test(options))
            print_notes(self.test)
            rows_with_class(self.test)

    def score(self, model: Model) -> Scored | None:
        if self.test is not None:
            scores = Scores.of(judge(model, self.test), self.test.classes)
            source = "This model on the test file:"
            if np.array_equal(self.test.values, self.table.values, equal_nan=True):
                source = "This model on its own training rows, which the test file repeats:"
                note("Warning: The test file holds the training rows, so its score is no test.")
            return Scored("test", source, scores)
        if not self.splits:
            return None
        outcomes, count = [], len(self.splits)
        for number, split in enumerate(self.splits, 1):
            trial = Trial(self.table, model.settings, split)
            if drain(trial.training, f"Scoring {number} of {count}"):
                raise KeyboardInterrupt
            outcomes.append(trial.outcome())
        scores = Scores.of(Outcome.join(outcomes), self.table.classes)
        if count > 1:
            source = f"Cross-validation, by {count} separate fits with the same settings:"
            return Scored("folds", source, scores)
        held_out = counted(scores.rows, "held-out row")
        return Scored("holdout", f"On {held_out}, by a separate fit on the others:", scores)
