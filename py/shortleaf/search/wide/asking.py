"""Puts a different question to each row set of a batch, all in a few NumPy calls."""

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints
from shortleaf.codes.questions import Cuts
from shortleaf.search.batch import Batch
from shortleaf.search.problem import Problem


class Asker:
    """A question is yes for the bins from `low` up to `high`, or else for those in its table."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.low = np.zeros(problem.n_questions, np.int32)
        self.high = np.zeros(problem.n_questions, np.int32)
        self._table_start = np.full(problem.n_questions, -1, np.int32)
        table: list[bool] = []
        for first, offered in zip(problem.first.tolist(), problem.columns, strict=False):
            own = slice(first, first + len(offered.bits))
            if isinstance(offered, Cuts):
                self.low[own] = offered.position
                self.high[own] = offered.n_known + offered.missing_yes
                continue
            for question, members in enumerate(offered.members, first):
                if len(members) == 1:
                    self.low[question], self.high[question] = members[0], members[0] + 1
                else:
                    self._table_start[question] = len(table)
                    inside = set(members)
                    table.extend(b in inside for b in range(len(offered.categories) + 1))
        self._table = np.array(table, np.bool_)
        self._bins = np.array([offered.bins for offered in problem.columns], np.int32).ravel()

    def bins(self, batch: Batch, questions: Indices) -> Ints:
        """Each row's bin in the column of its set's question."""
        offsets = self.problem.column[questions].astype(np.intp) * self.problem.n_rows
        return self._bins.take(batch.spread(offsets) + batch.rows, mode="clip")

    def divide(self, batch: Batch, questions: Indices) -> Batch:
        """The no sides of all sets, then their yes sides."""
        return batch.divide(self._says_yes(batch, questions))

    def answers(self, questions: Indices, rows: Indices) -> Bools:
        """Each row's answer to a question of its own."""
        batch = Batch(rows, np.ones(len(rows), np.intp))
        return self._says_yes(batch, questions)

    def _says_yes(self, batch: Batch, questions: Indices) -> Bools:
        bins, low = self.bins(batch, questions), self.low[questions]
        # Unsigned, a bin below `low` wraps round, so one comparison tests both ends.
        above = (bins - batch.spread(low)).view(np.uint32)
        yes: Bools = above < batch.spread(self.high[questions] - low).view(np.uint32)
        starts = self._table_start[questions]
        if (starts >= 0).any():
            tabled = np.flatnonzero(batch.spread(starts >= 0))
            yes[tabled] = self._table[starts[batch.owner[tabled]] + bins[tabled]]
        return yes
