"""What the graph knows beyond its best tree: the splits that lost, and the columns that matter.

All of it speaks of the trees that were searched, which are all trees only for a small table.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Floats, Indices
from shortleaf.codes.ticks import TICKS
from shortleaf.data.table import Table
from shortleaf.search.building import question_of
from shortleaf.search.problem import Shape
from shortleaf.search.wide.graph import NONE, ROOT, Graph
from shortleaf.search.wide.weighing import chance_asked, posterior, reach
from shortleaf.tree.question import Question
from shortleaf.tree.tree import Tree

_MOST_RIVALS = 5
_MOST_RUNNERS_UP = 5
_MOST_WEIGHED = 4_000_000


@dataclass(frozen=True)
class Rival:
    """Another choice at a node, finished as well as the search could. None is stopping there."""

    question: Question | None
    extra_bits: float


@dataclass(frozen=True)
class NodeBits:
    own: float  # for the node's question, or for being a leaf with its labels
    subtree: float
    rivals: tuple[Rival, ...]


@dataclass(frozen=True, eq=False)
class RunnerUp:
    tree: Tree
    extra_bits: float


@dataclass(frozen=True, eq=False)
class Insight:
    importance: Floats  # by column: the probability that the tree asks about it
    nodes: tuple[NodeBits, ...]  # by node of the reported tree
    runners_up: tuple[RunnerUp, ...]  # shortest first, with bits beyond the reported tree's


def look_into(table: Table, graph: Graph, shape: Shape, build: Callable[[Shape], Tree]) -> Insight:
    """Adds `shape` to the graph, so pass a copy of one that is still being searched."""
    own = graph.graft(shape)
    graph.back_up()
    choice = np.full(graph.n_nodes, NONE, np.intp)
    choice[graph.node[own]] = own
    nodes = graph.chosen_nodes(choice)
    subtree = graph.leaf_cost.copy()
    for split in own[::-1]:
        subtree[graph.node[split]] = graph.total(split, graph.split_cost, subtree)

    rivals = {node: _rivals(graph, node, int(choice[node])) for node in nodes.tolist()}
    described = []
    for node in nodes.tolist():
        own_cost = graph.leaf_cost[node] if choice[node] == NONE else graph.split_cost[choice[node]]
        lost = tuple(
            Rival(_question(table, graph, split), float(cost - subtree[node]) / TICKS)
            for cost, split in rivals[node]
        )
        described.append(NodeBits(float(own_cost) / TICKS, float(subtree[node]) / TICKS, lost))

    departures = sorted(
        (cost - int(subtree[node]), node, split) for node in rivals for cost, split in rivals[node]
    )
    best = graph.best_choices()
    best[nodes] = choice[nodes]
    runners_up: list[RunnerUp] = []
    seen = {_outline(graph, choice)}
    for _, node, split in departures:
        if len(runners_up) == _MOST_RUNNERS_UP:
            break
        other = best.copy()
        other[node] = split
        if (outline := _outline(graph, other)) not in seen:
            seen.add(outline)
            extra = graph.cost(other) - int(subtree[ROOT])
            runners_up.append(RunnerUp(build(graph.shape(other)), extra / TICKS))
    runners_up.sort(key=lambda runner_up: runner_up.extra_bits)
    return Insight(_importance(graph), tuple(described), tuple(runners_up))


def _rivals(graph: Graph, node: int, chosen: int) -> list[tuple[int, int]]:
    """The node's other choices as (cost, split), cheapest first."""
    splits = np.flatnonzero(graph.owners == node)
    totals = graph.total(splits, graph.split_cost, graph.best_cost)
    choices = [
        (int(graph.leaf_cost[node]), NONE),
        *zip(totals.tolist(), splits.tolist(), strict=True),
    ]
    asked = {NONE if chosen == NONE else int(graph.question[chosen])}
    rivals = []
    for cost, split in sorted(choices):
        question = NONE if split == NONE else int(graph.question[split])
        if question not in asked:
            asked.add(question)
            rivals.append((cost, split))
    return rivals[:_MOST_RIVALS]


def _question(table: Table, graph: Graph, split: int) -> Question | None:
    return None if split == NONE else question_of(table, graph.problem, int(graph.question[split]))


def _outline(graph: Graph, choice: Indices) -> bytes:
    """Equal for trees that reach the same leaves by other questions."""
    return np.sort(graph.counts[graph.chosen_leaves(choice)], axis=0).tobytes()


def _importance(graph: Graph) -> Floats:
    weights, _ = posterior(graph)
    flow = reach(graph, weights.split)[graph.owners] * weights.split
    asked = graph.problem.column[graph.question[: graph.n_splits]]
    # How often a column is asked bounds the chance that it is, and equals it where that is tiny.
    importance = np.minimum(np.bincount(asked, flow, len(graph.problem.columns)), 1.0)
    likely = np.flatnonzero(importance > 1e-9)
    stride = max(1, _MOST_WEIGHED // graph.n_nodes)
    for start in range(0, len(likely), stride):
        columns = likely[start : start + stride]
        importance[columns] = chance_asked(graph, weights, columns)
    return importance
