"""Brings back the rows of every node, which the graph does not keep."""

from collections.abc import Iterator

import numpy as np

from shortleaf.arrays import Bools, Indices
from shortleaf.search.batch import Batch, portions
from shortleaf.search.wide.graph import ROOT, Graph

_ENTRIES_AT_ONCE = 1 << 16


def walk(graph: Graph, usable: Bools) -> Iterator[tuple[Indices, Batch]]:
    """Each node that the `usable` splits lead to, once, with its rows."""
    splits = np.flatnonzero(usable)
    splits = splits[np.argsort(graph.node[splits], kind="stable")]
    by_node = Batch(splits, np.bincount(graph.node[splits], minlength=graph.n_nodes))
    met = np.zeros(graph.n_nodes, np.bool_)

    def below(nodes: Indices, batch: Batch) -> Iterator[tuple[Indices, Batch]]:
        own = by_node.take(nodes)
        needed = np.flatnonzero(~met[graph.children[own.rows]].all(axis=1))
        for part in portions(batch.sizes[own.owner[needed]] + 20, _ENTRIES_AT_ONCE):
            chosen = needed[part]
            sides = graph.asker.divide(
                batch.take(own.owner[chosen]), graph.question[own.rows[chosen]]
            )
            children, first = np.unique(graph.children[own.rows[chosen]].T, return_index=True)
            fresh = ~met[children]
            met[children] = True
            yield children[fresh], sides.take(first[fresh])

    stack: list[Iterator[tuple[Indices, Batch]]] = [iter([(np.array([ROOT]), graph.everything())])]
    while stack:
        found = next(stack[-1], None)
        if found is None:
            stack.pop()
        elif len(found[0]):
            yield found
            stack.append(below(*found))
