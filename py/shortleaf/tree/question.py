"""What a node asks of a row."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from shortleaf.arrays import Floats, Indices, Ints

MIX = -1
"""As a rule for missing values: take every branch, weighted by its share of the training rows."""

AS_MISSING = -1
"""As a category's route: follow the rule for missing values."""


class Form(IntEnum):
    LEAF = 0
    CUT = 1  # branch 0 below the cut, branch 1 at or above it
    SET = 2  # two branches, each with a set of categories
    MULTIWAY = 3  # one branch for each category
    PRESENCE = 4  # branch 0 for any value, branch 1 for a missing one


@dataclass(frozen=True)
class Question:
    """`routes` gives each category's branch; `missing` is a branch or MIX."""

    form: Form
    column: int
    cut: float = math.nan
    routes: tuple[int, ...] = ()
    missing: int = MIX


@dataclass(frozen=True, eq=False)
class QuestionArrays:
    """Many questions as flat arrays. `routes` joins their routes, of which each owns `n_routes`."""

    form: Ints
    column: Ints
    cut: Floats
    missing: Ints
    n_routes: Ints
    routes: Ints

    @staticmethod
    def of(questions: Sequence[Question]) -> "QuestionArrays":
        return QuestionArrays(
            form=np.array([q.form for q in questions], np.int32),
            column=np.array([q.column for q in questions], np.int32),
            cut=np.array([q.cut for q in questions], np.float64),
            missing=np.array([q.missing for q in questions], np.int32),
            n_routes=np.array([len(q.routes) for q in questions], np.int32),
            routes=np.array([branch for q in questions for branch in q.routes], np.int32),
        )

    @cached_property
    def first_route(self) -> Ints:
        return np.cumsum(self.n_routes, dtype=np.int32) - self.n_routes

    def branches(self, asked: Indices, cells: Floats) -> Ints:
        """The branch that `cells[i]` takes at question `asked[i]`, or MIX."""
        branch = (cells >= self.cut[asked]).astype(np.int32)
        unknown = np.isnan(cells)
        if len(self.routes):
            routed = np.flatnonzero((self.n_routes[asked] > 0) & ~unknown)
            route = self.routes[self.first_route[asked[routed]] + cells[routed].astype(np.int32)]
            branch[routed] = route
            unknown[routed] = route == AS_MISSING
        if unknown.any():
            branch[unknown] = self.missing[asked[unknown]]
        return branch
