"""The questions that are worth asking of some rows, with their answers laid out for counting.

Questions that part the rows alike are one question, at the lowest price among them. Those that
are *spent* all stay, since asking even a constant one makes the rest of the tree cheaper.
"""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints, Longs, Words
from shortleaf.search.bitsets import n_words, pack
from shortleaf.search.problem import Problem, Shape


@dataclass(frozen=True, eq=False)
class Candidates:
    """Rows are sorted by class, and candidates from the most marked rows to the fewest.

    A row is *marked* if it gives the rarer answer, which is no where `flipped`.
    """

    marked: Bools  # [row, candidate]
    n_marked: Ints
    labels: Ints
    n_classes: int
    questions: Ints
    flipped: Bools
    price: Longs
    spends: Bools
    spent: int = 0  # on the way to these rows

    def __len__(self) -> int:
        return len(self.questions)

    @cached_property
    def lane(self) -> np.dtype[np.unsignedinteger]:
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
        flags = np.zeros((len(self) + self.n_classes, 64 * n_words(len(rows))), np.bool_)
        flags[: len(self), : len(rows)] = self.marked.take(rows, axis=0, mode="clip").T
        flags[len(self) :, : len(rows)] = self.labels[rows] == np.arange(self.n_classes)[:, None]
        words = pack(flags)
        return words[: len(self)], words[len(self) :]

    def within(self, rows: Indices, asked: list[int]) -> "Candidates":
        """What is left to ask of the rows that some candidates have led to."""
        others = np.delete(np.arange(len(self)), asked)
        return _distinct(
            (self.marked.take(rows, axis=0, mode="clip") ^ self.flipped).T[others],
            self.labels[rows],
            self.n_classes,
            self.questions[others],
            self.price[others],
            self.spends[others],
            self.spent + int(self.spends[asked].sum()),
        )

    def side(self, candidate: int, marked: bool) -> "Candidates":
        return self.within(np.flatnonzero(self.marked[:, candidate] == marked), [candidate])

    def split(self, candidate: int, unmarked: Shape, marked: Shape) -> Shape:
        no, yes = (marked, unmarked) if self.flipped[candidate] else (unmarked, marked)
        return int(self.questions[candidate]), no, yes


def gathering(problem: Problem) -> Generator[int, None, Candidates]:
    """Holds a byte for each row and question, so check first that they fit."""
    order = np.argsort(problem.labels, kind="stable")
    answers = np.empty((problem.n_questions, problem.n_rows), np.bool_)
    for offered, first in zip(problem.columns, problem.first.tolist(), strict=False):
        bins = offered.bins.take(order, mode="clip")
        for question in range(len(offered.bits)):
            answers[first + question] = offered.answers(question, bins)
            yield 10 + problem.n_rows // 100
    questions = np.arange(problem.n_questions, dtype=np.int32)
    return _distinct(answers, problem.labels[order], problem.n_classes, questions, problem.price, problem.spends, 0)


def _distinct(
    answers: Bools, labels: Ints, n_classes: int, questions: Ints, price: Longs, spends: Bools, spent: int
) -> Candidates:
    packed = np.packbits(answers ^ answers[:, :1], axis=1)  # alike for a question and its opposite
    seen = {bytes(packed.shape[1])}
    kept = []
    for index in np.lexsort((questions, price)).tolist():
        parting = packed[index].tobytes()
        if spends[index]:
            kept.append(index)
        elif parting not in seen:
            kept.append(index)
            seen.add(parting)
    n_yes = np.array([np.count_nonzero(answers[index]) for index in kept], np.int32)
    n_marked = np.minimum(n_yes, len(labels) - n_yes)
    by_density = np.argsort(-n_marked, kind="stable")
    order = np.array(kept, np.intp)[by_density]
    flipped = 2 * n_yes[by_density] > len(labels)
    marked = np.ascontiguousarray((answers[order] ^ flipped[:, None]).T)
    return Candidates(marked, n_marked[by_density], labels, n_classes, questions[order], flipped, price[order], spends[order], spent)
