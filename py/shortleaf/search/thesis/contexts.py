"""A context is the rows that gave some answers. This prices all the ways to split one."""

from collections.abc import Generator, Hashable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

import numpy as np

from shortleaf.arrays import Bools, Indices, Longs
from shortleaf.codes.questions import Cuts
from shortleaf.codes.ticks import NEVER
from shortleaf.search.batch import Batch
from shortleaf.search.problem import Problem
from shortleaf.search.tally import Tally

Path: TypeAlias = tuple[tuple[int, int], ...]
"""The (question, answer) pairs from the root down."""

_CELLS_IN_A_STEP = 1 << 22
_WORK_OF_PRICING = 150


@dataclass(eq=False)
class Context:
    rows: Indices
    counts: Indices
    path: Path
    used: tuple[int, ...]  # the spent questions, sorted
    depth_left: int | None
    leaf: int  # its cost as a leaf
    split_bound: int  # no subtree that starts with a split costs less

    @property
    def low(self) -> int:
        return min(self.leaf, self.split_bound)

    @cached_property
    def key(self) -> Hashable:
        """Equal for contexts with the same subtrees at the same costs, whatever their paths."""
        return blake2b(self.rows.tobytes(), digest_size=16).digest(), self.used, self.depth_left

    @property
    def work_of_dividing(self) -> int:
        return 50 + len(self.rows) // 20


class Splits(NamedTuple):
    """Arrays by split. Those about its children have the answer as the axis before that."""

    question: Indices
    price: Longs
    counts: Indices  # [class, answer, split]
    leaf: Longs
    split_bound: Longs

    @property
    def as_leaves(self) -> Longs:
        """The cost of each split with two leaves below it."""
        return np.asarray(self.price + self.leaf[0] + self.leaf[1], np.int64)

    @property
    def low(self) -> Longs:
        """No subtree that starts with the split costs less."""
        no, yes = np.minimum(self.leaf, self.split_bound)
        return np.asarray(self.price + no + yes, np.int64)


class Contexts:
    def __init__(
        self, problem: Problem, most_cuts: int | None = None, asks_constants: bool = True
    ) -> None:
        self.problem = problem
        self._tally = Tally(problem, most_cuts)
        self._questions = questions = self._tally.questions
        self._spends = problem.spends[questions]
        self._asks_constants = asks_constants
        self._price = problem.price[questions]
        self._nested = _nested_in_previous(problem, questions)
        self._cheapest_split = _cheapest_split(problem)

    def root(self) -> Context:
        counts = self.problem.counts()
        leaf, bound = self._costs(counts[:, None], np.zeros(1, np.intp), depth=0)
        rows = np.arange(self.problem.n_rows, dtype=np.intp)
        return Context(rows, counts, (), (), self.problem.max_depth, int(leaf[0]), int(bound[0]))

    def splits(self, context: Context) -> Generator[int, None, Splits]:
        """Every split that an optimal subtree could start with, in the order of the questions."""
        yes = np.zeros((self.problem.n_classes, len(self._questions)), np.intp)
        stride = _CELLS_IN_A_STEP // max(len(self.problem.columns), 1) + 1
        for start in range(0, len(context.rows), stride):
            batch = Batch.of(context.rows[start : start + stride])
            yes += self._tally.yes_counts(batch)[:, :, 0]
            yield int(self._tally.work(batch.sizes)[0])
        yield _WORK_OF_PRICING
        kept = self._worth_asking(context, yes.sum(axis=0))
        counts = np.empty((len(yes), 2, len(kept)), np.intp)
        counts[:, 1] = yes.take(kept, axis=1)
        counts[:, 0] = context.counts[:, None] - counts[:, 1]
        spent = len(context.used)
        price = self.problem.shape_code.split[spent] + self._price[kept]
        leaf, bound = self._costs(counts, spent + self._spends[kept], len(context.path) + 1)
        return Splits(self._questions[kept], price, counts, leaf, bound)

    def children(self, context: Context, splits: Splits, split: int) -> tuple[Context, Context]:
        question = int(splits.question[split])
        used = context.used
        if self.problem.spends[question]:
            used = tuple(sorted((*used, question)))
        says_yes = self.problem.answers(question, context.rows)
        no, yes = (
            Context(
                context.rows[chosen],
                splits.counts[:, answer, split].copy(),
                (*context.path, (question, answer)),
                used,
                None if context.depth_left is None else context.depth_left - 1,
                int(splits.leaf[answer, split]),
                int(splits.split_bound[answer, split]),
            )
            for answer, chosen in enumerate((~says_yes, says_yes))
        )
        return no, yes

    def _costs(self, counts: Indices, spent: Indices, depth: int) -> tuple[Longs, Longs]:
        """As a leaf, and at least as a split: two leaves, and no class mixed with another."""
        problem = self.problem
        leaf = problem.shape_code.leaf[spent] + problem.leaf_code.cost(counts)
        if depth == problem.max_depth:
            return leaf, np.full_like(leaf, NEVER)
        return leaf, np.minimum(
            self._cheapest_split[spent] + problem.leaf_code.floor(counts), NEVER
        )

    def _worth_asking(self, context: Context, n_yes: Indices) -> Indices:
        parts = (n_yes > 0) & (n_yes < len(context.rows))
        # Asking a constant attribute makes every later one cheaper to name, and any one will do.
        for constant in np.flatnonzero(self._spends & ~parts & self._asks_constants):
            if self._questions[constant] not in context.used:
                parts[constant] = True
                break
        if self._nested.any():
            # Cuts with none of these rows between them differ only in price.
            fresh = ~self._nested
            fresh[1:] |= n_yes[1:] != n_yes[:-1]
            ranked = self._price * len(parts) + np.arange(len(parts), dtype=np.int64)
            cheapest = np.minimum.reduceat(ranked, np.flatnonzero(fresh)) % len(parts)
            return np.asarray(cheapest[parts[cheapest]], np.intp)
        return np.flatnonzero(parts)


def _nested_in_previous(problem: Problem, questions: Indices) -> Bools:
    """Whether all rows that say yes to a question also say yes to the one listed before it."""
    family = np.arange(problem.n_questions, dtype=np.int32)
    for offered, first in zip(problem.columns, problem.first, strict=False):
        if isinstance(offered, Cuts):
            family[first : first + len(offered.bits)] = first + ~offered.missing_yes
    return np.asarray(np.diff(family[questions], prepend=-1) == 0, np.bool_)


def _cheapest_split(problem: Problem) -> Longs:
    """By the number spent: the least that a split and two leaves cost, without their labels."""
    code = problem.shape_code
    least = np.full(len(code.split), NEVER, np.int64)
    for spends in (False, True):
        prices = problem.price[problem.spends == spends]
        if len(prices):
            below = np.append(code.leaf[1:], 0) if spends else code.leaf
            least = np.minimum(least, code.split + prices.min() + 2 * below)
    return least
