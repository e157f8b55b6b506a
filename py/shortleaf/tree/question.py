"""What a node asks of a row."""

import math
from dataclasses import dataclass
from enum import IntEnum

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
