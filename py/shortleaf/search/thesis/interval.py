"""What is known of a context's optimum."""

from typing import NamedTuple

from shortleaf.search.problem import Shape


class Interval(NamedTuple):
    """No subtree costs less than `lower`, and `shape` costs `upper`."""

    lower: int
    upper: int
    shape: Shape = None

    @property
    def closed(self) -> bool:
        return self.lower >= self.upper

    def settles(self, cap: int) -> bool:
        """Whether it answers a caller who has no use for a subtree that costs `cap` or more."""
        return self.lower >= min(self.upper, cap)
