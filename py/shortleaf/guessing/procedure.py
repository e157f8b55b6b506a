"""A tree seen as a diagnostic procedure: how likely each branch is, and what each test costs."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from shortleaf.arrays import Floats, Ints
from shortleaf.errors import InputError
from shortleaf.ragged import ranges
from shortleaf.tree.question import MIX, Form
from shortleaf.tree.tree import Tree

MOST_LEVELS = 500
HIGHEST_PRICE = 1e12


@dataclass(frozen=True, eq=False)
class Procedure:
    """`share[node]` is the chance of reaching a node from its parent; `cost[node]` is its test's.

    `check` is the price of checking a conclusion. With `memory`, no test is paid for twice.
    """

    tree: Tree
    share: Floats
    cost: Floats
    check: float = 0.0
    memory: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.check <= HIGHEST_PRICE:
            raise InputError(f"The price of a check must be from 0 to {HIGHEST_PRICE:g}.")
        if len(self.levels) - 1 > MOST_LEVELS:
            raise InputError(
                f"The tree is {len(self.levels) - 1:,} tests deep, and a plan can cover "
                f"{MOST_LEVELS}. Prune the tree or limit its depth."
            )

    @classmethod
    def of(cls, tree: Tree, costs: ArrayLike | None = None) -> "Procedure":
        """A learned tree, whose check is priced like its average column's test, and never at 0."""
        cost = node_costs(tree, costs)
        asking = np.flatnonzero(tree.arity)
        one_per_column = asking[np.unique(tree.column[asking], return_index=True)[1]]
        check = float(cost[one_per_column].mean()) if cost.any() else 1.0
        return cls(tree, tree.share, cost, check)

    @cached_property
    def levels(self) -> list[slice]:
        return list(self.tree.levels())

    @cached_property
    def likeliest(self) -> Ints:
        """Each node's likeliest child, the first of equals; -1 at a leaf."""
        tree = self.tree
        by_share = 1 + np.lexsort((-self.rounded_share[1:], tree.parent[1:]))
        child = np.full(tree.n_nodes, -1, np.int32)
        child[tree.arity > 0] = by_share[tree.first_child[tree.arity > 0] - 1]
        return child

    @cached_property
    def rounded_share(self) -> Floats:
        """For comparing shares: 0.7 and 1 - 0.3 are one probability."""
        return np.round(self.share, 12)

    @cached_property
    def cost_above(self) -> Floats:
        """The cost of the tests that lead to each node."""
        above = np.zeros(self.tree.n_nodes)
        for level in self.levels[1:]:
            parents = self.tree.parent[level]
            above[level] = above[parents] + self.cost[parents]
        return above

    @cached_property
    def cost_below(self) -> Floats:
        """The expected cost of testing everything from each node down."""
        below = self.cost.copy()
        for level in reversed(self.levels[1:]):
            np.add.at(below, self.tree.parent[level], self.share[level] * below[level])
        return below


def node_costs(tree: Tree, costs: ArrayLike | None) -> Floats:
    """Each node's cost, from one cost for each column; by default every test costs 1."""
    asking = tree.arity > 0
    if costs is None:
        return asking.astype(np.float64)
    by_column = np.asarray(costs, np.float64)
    if by_column.ndim != 1 or (tree.column[asking] >= len(by_column)).any():
        raise InputError("Give one test cost for each column.")
    if not ((by_column >= 0) & (by_column <= HIGHEST_PRICE)).all():
        raise InputError(f"The cost of a test must be from 0 to {HIGHEST_PRICE:g}.")
    cost = np.zeros(tree.n_nodes)
    cost[asking] = by_column[tree.column[asking]]
    return cost


def balanced_tree(left_probabilities: ArrayLike) -> Procedure:
    """The paper's setting: a balanced binary tree, tests that cost 1, and checks that are free.

    `left_probabilities` holds the chance of each node's first branch, in breadth-first order.
    """
    left = np.asarray(left_probabilities, np.float64)
    if left.ndim != 1 or len(left) & (len(left) + 1):
        raise InputError(
            f"A balanced tree needs 1, 3, 7, 15, ... probabilities in a list, not {left.size}."
        )
    if not ((left >= 0) & (left <= 1)).all():
        raise InputError("Every probability must be from 0 to 1.")
    share = np.concatenate([[1.0], np.stack([left, 1 - left], axis=1).ravel()])
    return procedure_of(np.repeat([2, 0], [len(left), len(left) + 1]), share)


def procedure_of(arity: ArrayLike, share: Floats) -> Procedure:
    """Any shape, from its nodes in breadth-first order. Node i tests a column i of its own."""
    arity = np.asarray(arity, np.int32)
    n_nodes = len(arity)
    reach = np.ones((n_nodes, 1))
    shape = Tree(
        form=np.where(arity > 0, Form.MULTIWAY, Form.LEAF).astype(np.int32),
        column=np.arange(n_nodes, dtype=np.int32) * (arity > 0),
        cut=np.full(n_nodes, np.nan),
        missing=np.full(n_nodes, MIX, np.int32),
        arity=arity,
        n_routes=arity,
        routes=ranges(0, arity).astype(np.int32),
        counts=reach,
        probabilities=reach,
    )
    reach = reach.copy()
    for level in list(shape.levels())[1:]:
        reach[level, 0] = reach[shape.parent[level], 0] * share[level]
    return Procedure(replace(shape, counts=reach), share, node_costs(shape, None))
