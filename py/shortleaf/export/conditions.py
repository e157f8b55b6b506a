"""What is known of a row that reaches a node: the answers on its path, merged by column."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from shortleaf.data.table import Column
from shortleaf.tree.question import MIX, Form, Question
from shortleaf.tree.tree import Tree

Missing = Literal["sent", "shared", "barred"]


class Condition(NamedTuple):
    """The values of one column that lead somewhere: `low <= value < high`, or `categories`."""

    column: int
    low: float | None = None
    high: float | None = None
    categories: frozenset[int] | None = None
    known: bool = True  # False where only a missing value leads here
    missing: Missing = "shared"  # whether a missing value is sent here, or shared among branches

    @classmethod
    def of_branch(cls, question: Question, branch: int) -> "Condition":
        missing: Missing = "sent" if question.missing == branch else "barred"
        condition = cls(question.column, missing="shared" if question.missing == MIX else missing)
        if question.form == Form.PRESENCE:
            return condition._replace(known=branch == 0)
        if question.form == Form.CUT:
            low, high = (question.cut, None) if branch else (None, question.cut)
            return condition._replace(low=low, high=high)
        members = frozenset(i for i, route in enumerate(question.routes) if route == branch)
        return condition._replace(categories=members, known=bool(members))

    def and_also(self, other: "Condition") -> "Condition":
        low = max((c.low for c in (self, other) if c.low is not None), default=None)
        high = min((c.high for c in (self, other) if c.high is not None), default=None)
        sets = [c.categories for c in (self, other) if c.categories is not None]
        categories = frozenset.intersection(*sets) if sets else None
        empty = categories == frozenset() or (
            high is not None and high <= (-math.inf if low is None else low)
        )
        rules = (self.missing, other.missing)
        missing: Missing = (
            "barred" if "barred" in rules else "sent" if "sent" in rules else "shared"
        )
        known = self.known and other.known and not empty
        return Condition(self.column, low, high, categories, known, missing)


def conditions_by_node(tree: Tree) -> list[dict[int, Condition]]:
    """For each node, its path's conditions by column, in the order in which they were asked."""
    paths: list[dict[int, Condition]] = [{}]
    for node in range(tree.n_nodes):
        question = tree.question(node)
        if question is None:
            continue
        earlier = paths[node].get(question.column)
        for branch in range(int(tree.arity[node])):
            condition = Condition.of_branch(question, branch)
            merged = condition if earlier is None else earlier.and_also(condition)
            paths.append({**paths[node], question.column: merged})
    return paths


def reading_order(tree: Tree) -> list[tuple[int, int]]:
    """Each node and its depth, from top to bottom of an outline."""
    order, waiting = [], [(0, 0)]
    while waiting:
        node, depth = waiting.pop()
        order.append((node, depth))
        waiting.extend((child, depth + 1) for child in reversed(tree.children(node)))
    return order


def used_columns(tree: Tree, columns: Sequence[Column]) -> dict[int, Column]:
    return {i: columns[i] for i in sorted(set(tree.column[tree.arity > 0].tolist()))}


def missing_share(tree: Tree, child: int) -> float:
    """The part of a row that goes on to this node when its parent's question has no answer."""
    parent = int(tree.parent[child])
    if tree.missing[parent] == MIX:
        return float(tree.share[child])
    return float(child == tree.first_child[parent] + tree.missing[parent])
