"""What the searches of one Problem have found so far. They share it, so each helps the others."""

from shortleaf.codes.ticks import TICKS
from shortleaf.search.problem import Problem, Shape

_PROOF_TOLERANCE = TICKS // 1_000_000


class Record:
    """The best tree and the bounds, in ticks. It starts with a single leaf."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.shape: Shape = None
        self.cost = problem.cost(None)
        self.lower_bound = 0
        self.proven_depth = 0

    @property
    def proven(self) -> bool:
        return self.proves(self.cost)

    def proves(self, cost: int) -> bool:
        return cost - self.lower_bound <= _PROOF_TOLERANCE

    def offer(self, shape: Shape, cost: int | None = None) -> None:
        """Keeps a tree if it is cheaper. Give its cost only if that is known to the tick."""
        cost = self.problem.cost(shape) if cost is None else cost
        if cost < self.cost:
            self.replace(shape, cost)

    def replace(self, shape: Shape, cost: int | None = None) -> None:
        """Keeps a tree whatever it costs, for a method that does not end on its cheapest."""
        self.shape, self.cost = shape, self.problem.cost(shape) if cost is None else cost

    def bound(self, lower_bound: int) -> None:
        """States that no tree within the problem's depth limit costs less than this."""
        self.lower_bound = max(self.lower_bound, lower_bound)

    def clear_depth(self, depth: int) -> None:
        """States that no tree of at most this depth costs less than the best one."""
        self.proven_depth = max(self.proven_depth, depth)
        if self.problem.max_depth is not None and depth >= self.problem.max_depth:
            self.bound(self.cost)
