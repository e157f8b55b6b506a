"""Turns a weighted graph into a Mixture that needs neither the table nor the search."""

import numpy as np

from shortleaf.data.table import Table
from shortleaf.search.building import question_of
from shortleaf.search.wide.graph import Graph
from shortleaf.search.wide.weighing import Weights, reach
from shortleaf.tree.mixture import Mixture


def freeze(table: Table, graph: Graph, weights: Weights, negligible: float) -> Mixture:
    """Leaves out each split whose trees weigh no more than `negligible` in all."""
    owners = graph.owners
    likely = reach(graph, weights.split)[owners] * weights.split > negligible
    reached = reach(graph, weights.split * likely) > 0
    nodes = np.flatnonzero(reached)
    nodes = nodes[np.argsort(graph.depth[nodes], kind="stable")]
    number = np.zeros(graph.n_nodes, np.int32)
    number[nodes] = np.arange(len(nodes))
    splits = np.flatnonzero(likely & reached[owners])
    splits = splits[np.argsort(number[owners[splits]], kind="stable")]
    node = number[owners[splits]]
    onward = np.bincount(node, weights.split[splits], len(nodes))
    stop = np.where(onward > 0, weights.stop[nodes], 1.0)
    asked, question = np.unique(graph.question[splits], return_inverse=True)
    no, yes = graph.counts[graph.children[splits]].sum(axis=2).T
    return Mixture(
        questions=tuple(question_of(table, graph.problem, q) for q in asked.tolist()),
        stop=stop / (stop + onward),
        probabilities=weights.probabilities[nodes],
        node=node,
        question=question.astype(np.int32),
        weight=weights.split[splits] / (stop + onward)[node],
        children=number[graph.children[splits]],
        share=yes / np.maximum(no + yes, 1),
    )
