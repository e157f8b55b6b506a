"""What every learner offers, so that stepping, budgets and progress are written once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from shortleaf.model.model import Model

Steps: TypeAlias = Iterator[int]
"""Long work, as a generator that yields the work done since its last yield.

Work is counted from sizes, never timed, so that every machine stops at the same tree. A unit is
about a microsecond in the browser, and a step stays near or below STEP so that Stop is quick.
"""

STEP = 25_000
DEFAULT_WORK = 1_250_000


@dataclass(frozen=True)
class Standing:
    """The best tree so far, in figures that are cheap to read after every step."""

    cost: float
    lower_bound: float
    leaves: int
    revision: int  # rises whenever `model()` would hold another tree


class Learner(Protocol):
    """Made from a Table and Settings, at no cost; all work happens in `steps`."""

    def steps(self) -> Steps:
        """Ends when more work could change nothing."""

    @property
    def ready(self) -> bool:
        """Whether the first tree is complete. No budget stops a learner before that."""

    def standing(self) -> Standing: ...

    def model(self) -> Model:
        """The best model so far. It can be asked for between any two steps, even the first."""
