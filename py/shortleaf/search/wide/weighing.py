"""Context weighting: two ways to give every tree in a graph a say.

Both give each node a weight for stopping and one for each of its splits. A tree's weight is the
product of its nodes' choices.
"""

from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Floats, Indices, Longs
from shortleaf.codes.leaves import even_code
from shortleaf.codes.ticks import TICKS
from shortleaf.model.editions import Edition
from shortleaf.search.wide.graph import ROOT, Graph

_STOP_TEMPERATURE = 2.0
_LEAF_PRIOR = 0.4  # in rows; small, since averaging many leaves already smooths them


@dataclass(frozen=True, eq=False)
class Weights:
    stop: Floats  # by node
    split: Floats  # by split
    probabilities: Floats  # [node, class]


def posterior(graph: Graph) -> tuple[Weights, float]:
    """Each tree weighs 2^-bits. Also returns the code length of the whole mixture."""
    leaf_bits = graph.leaf_cost[: graph.n_nodes] / TICKS
    bits, totals = leaf_bits.copy(), graph.split_cost[: graph.n_splits] / TICKS
    for splits in reversed(graph.layers()):
        totals[splits] += bits[graph.children[splits]].sum(axis=1)
        nodes, owner = np.unique(graph.node[splits], return_inverse=True)
        least = leaf_bits[nodes]
        np.minimum.at(least, owner, totals[splits])
        mass = np.bincount(owner, np.exp2(least[owner] - totals[splits]))
        bits[nodes] = least - np.log2(mass + np.exp2(least - leaf_bits[nodes]))
    counts = graph.counts[: graph.n_nodes].astype(np.float64)
    probabilities = graph.problem.leaf_code.probabilities(counts.T).T
    stop, split = np.exp2(bits - leaf_bits), np.exp2(bits[graph.owners] - totals)
    return Weights(stop, split, probabilities), float(bits[ROOT])


def tempered(graph: Graph, edition: Edition) -> Weights:
    """Splits share a node's weight by how well their best subtrees code the labels.

    The posterior soon backs a single tree, as if one of them had to be the truth. Here a lead
    counts only as far as it exceeds chance, which grows with the root of the node's rows; and
    trees pay little for their size, since averaging takes over the guard against overfitting.
    """
    problem, owners, counts = graph.problem, graph.owners, graph.counts[: graph.n_nodes]
    leaf: Longs = even_code(1.0, problem.class_counts).cost(counts.T) + TICKS
    charge = (graph.split_cost[: graph.n_splits] * edition.charged).astype(np.int64)
    totals = graph.total(np.arange(graph.n_splits), charge, graph.cheapest(leaf, charge))
    best_split = leaf + 200 * TICKS
    best_split[owners] = totals
    np.minimum.at(best_split, owners, totals)
    sizes = counts.sum(axis=1)
    temperature = 2 + np.sqrt(sizes[owners]) * edition.heat
    split = np.exp2((best_split[owners] - totals) / TICKS / temperature)
    gain = np.minimum((leaf - best_split) / TICKS / _STOP_TEMPERATURE, 100)
    stop = 1 / (1 + np.exp2(gain))
    split *= (1 - stop[owners]) / np.bincount(owners, split)[owners]
    probabilities = (counts + _LEAF_PRIOR / problem.n_classes) / (sizes + _LEAF_PRIOR)[:, None]
    return Weights(stop, split, probabilities)


def reach(graph: Graph, split: Floats) -> Floats:
    """For each node, the weight of the trees that contain it."""
    reached = np.zeros(graph.n_nodes)
    reached[ROOT] = 1.0
    for splits in graph.layers():
        flow = reached[graph.node[splits]] * split[splits]
        np.add.at(reached, graph.children[splits], flow[:, None])
    return reached


def chance_asked(graph: Graph, weights: Weights, columns: Indices) -> Floats:
    """For each of these columns, the weight of the trees that ask about it."""
    unasked = np.repeat(weights.stop[:, None], len(columns), axis=1)
    for splits in reversed(graph.layers()):
        other = graph.problem.column[graph.question[splits], None] != columns
        no, yes = graph.children[splits].T
        below = weights.split[splits, None] * other * unasked[no] * unasked[yes]
        np.add.at(unasked, graph.node[splits], below)
    return np.asarray(np.clip(1 - unasked[ROOT], 0, 1), np.float64)
