"""The questions that are worth asking of some rows, with their answers laid out for counting.

Questions that part the rows alike are one question, at the lowest price among them. Those that
are *spent* all stay, since asking even a constant one makes the rest of the tree cheaper.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints, Longs, Words
from shortleaf.search import bitsets
from shortleaf.search.bounded.bounds import least_support
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.problem import Problem, Shape

_MOST_QUESTIONS = 5_000
_MOST_FURTHER_ANSWERS = 30_000_000
_STEP_ANSWERS = 1 << 22

Gathering = Generator[int, None, "Candidates"]


@dataclass(frozen=True, eq=False)
class Candidates:
    """Candidates are sorted from the most marked rows to the fewest.

    A row is *marked* if it gives the rarer answer, which is no where `flipped`.
    """

    problem: Problem
    questions: Indices
    marked: Bools  # [row, candidate]
    n_marked: Ints
    flipped: Bools
    labels: Ints
    spent: int  # on the way to these rows

    def __len__(self) -> int:
        return len(self.questions)

    @cached_property
    def price(self) -> Longs:
        return self.problem.price[self.questions]

    @cached_property
    def spends(self) -> Bools:
        return self.problem.spends[self.questions]

    @cached_property
    def lane(self) -> np.dtype[np.integer]:
        """The narrowest type that holds any count of these rows."""
        return np.min_scalar_type(len(self.labels))

    def rows_marked_by(self, members: tuple[int, ...]) -> Indices:
        if not members:
            return np.arange(len(self.labels))
        rows = self.marked[:, members[-1]].nonzero()[0]
        for member in members[:-1]:
            rows = rows[self.marked[rows, member]]
        return rows

    def bitsets(self, rows: Indices) -> tuple[Words, Words]:
        """Which of these rows each candidate marks, and which belong to each class."""
        width, n_classes = len(self), self.problem.n_classes
        flags = np.zeros((width + n_classes, 64 * bitsets.n_words(len(rows))), np.bool_)
        flags[:width, : len(rows)] = self.marked.take(rows, axis=0, mode="clip").T
        flags[width:, : len(rows)] = self.labels[rows] == np.arange(n_classes)[:, None]
        words = bitsets.pack(flags)
        return words[:width], words[width:]

    def within(self, rows: Indices, asked: list[int]) -> Gathering:
        """What is left to ask of the rows that some candidates have led to."""
        others = np.delete(np.arange(len(self)), asked)
        answers = np.empty((len(others), len(rows)), np.bool_)
        for part in _parts(len(rows), len(self)):
            marked = self.marked.take(rows[part], axis=0, mode="clip")
            answers[:, part] = (marked ^ self.flipped).T[others]
            yield 20 + marked.size // 400
        spent = self.spent + int(self.spends[asked].sum())
        return (
            yield from _sifting(
                self.problem, self.questions[others], answers, self.labels[rows], spent
            )
        )

    def side(self, candidate: int, marked: bool) -> Gathering:
        return self.within((self.marked[:, candidate] == marked).nonzero()[0], [candidate])

    def split(self, candidate: int, unmarked: Shape, marked: Shape) -> Shape:
        no, yes = (marked, unmarked) if self.flipped[candidate] else (unmarked, marked)
        return int(self.questions[candidate]), no, yes


def fit(problem: Problem) -> bool:
    """Gathering holds two bytes for each row and question, where the table has eight a cell."""
    most = len(problem.columns) + _MOST_FURTHER_ANSWERS // problem.n_rows
    return problem.n_questions <= min(most, _MOST_QUESTIONS)


def gathering_work(problem: Problem) -> int:
    return problem.n_questions * (12 + problem.n_rows // 150)


def gathering(problem: Problem) -> Gathering:
    answers = np.empty((problem.n_questions, problem.n_rows), np.bool_)
    for question in range(problem.n_questions):
        answers[question] = problem.answers(question)
        yield 5 + problem.n_rows // 500
    return (
        yield from _sifting(problem, np.arange(problem.n_questions), answers, problem.labels, 0)
    )


def _sifting(
    problem: Problem, questions: Indices, answers: Bools, labels: Ints, spent: int
) -> Gathering:
    n_rows, spends = len(labels), problem.spends[questions].tolist()
    support = least_support(problem)
    kept: list[int] = []
    n_yes: list[int] = []
    seen: set[bytes] = set()
    for index in np.lexsort((questions, problem.price[questions])).tolist():
        yes = answers[index]
        count = int(np.count_nonzero(yes))
        if not spends[index]:
            parting = np.packbits(~yes if count and yes[0] else yes).tobytes()
            yield 6 + n_rows // 500
            if min(count, n_rows - count) < support or parting in seen:
                continue
            seen.add(parting)
        kept.append(index)
        n_yes.append(count)
    counts = np.array(n_yes, np.int32)
    n_marked = np.minimum(counts, n_rows - counts)
    by_density = np.argsort(-n_marked, kind="stable")
    order, flipped = np.array(kept, np.intp)[by_density], (counts > n_marked)[by_density]
    marked = np.empty((n_rows, len(order)), np.bool_)
    for part in _parts(n_rows, len(order)):
        marked[part] = (answers[order, part] ^ flipped[:, None]).T
        yield 20 + marked[part].size // 500
    return Candidates(
        problem, questions[order], marked, n_marked[by_density], flipped, labels, spent
    )


def _parts(n_rows: int, width: int) -> Iterator[slice]:
    return stretches(n_rows, _STEP_ANSWERS // max(width, 1))
