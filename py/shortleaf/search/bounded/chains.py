"""Questions come in *chains*: along one, the rows that say no only ever grow in number.

The cuts of a column are a chain, or two if missing values may go either way. Any other question
is a chain by itself. Both exact searches refute whole stretches of a chain at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Ints
from shortleaf.codes.questions import Cuts
from shortleaf.search.problem import Problem


class Chain(NamedTuple):
    """A row says yes to the first `level[row]` of the questions, and no to the rest."""

    questions: range
    level: Ints


def chains_of(problem: Problem) -> Iterator[Chain]:
    for column, offered in enumerate(problem.columns):
        questions = range(problem.first[column], problem.first[column + 1])
        if isinstance(offered, Cuts) and len(questions) > 1:
            turn = int(np.count_nonzero(offered.missing_yes))
            yield Chain(questions[:turn], offered.bins)
            if turn < len(questions):
                yield Chain(questions[turn:], offered.bins * (offered.bins != offered.n_known))
        else:
            for place in range(len(questions)):
                answers = offered.answers(place, offered.bins)
                yield Chain(questions[place : place + 1], answers.astype(np.int32))


def count_chains(problem: Problem) -> int:
    return sum(
        min(len(offered.bits), 1 + offered.has_missing)
        if isinstance(offered, Cuts)
        else len(offered.bits)
        for offered in problem.columns
    )
