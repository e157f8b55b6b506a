"""Class probabilities by [node, class] that are less sure of themselves than a node's own counts.

A search picks the questions that make its leaves look purest, and new rows do not bear that out.
"""

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.tree.tree import Tree, likeliest

_DOUBT_ROWS = 8
_EVEN_ROWS = 0.5


def lean_on_ancestors(tree: Tree) -> Floats:
    """Believes only part of the change that each split makes, and less the fewer rows it had.

    This is hierarchical shrinkage (Agarwal and others, 2022). It never overturns a majority.
    """
    sizes = tree.counts.sum(axis=1, keepdims=True)
    own: Floats = (tree.counts + _EVEN_ROWS / tree.counts.shape[1]) / (sizes + _EVEN_ROWS)
    believed, leaning = sizes / (sizes + _DOUBT_ROWS), own.copy()
    for level in list(tree.levels())[1:]:
        parent = tree.parent[level]
        leaning[level] = leaning[parent] + believed[parent] * (own[level] - own[parent])
    overturned = own[np.arange(tree.n_nodes), likeliest(leaning)] < own.max(axis=1)
    leaning[overturned] = own[overturned]
    return leaning


def lean_on_parent(tree: Tree) -> Floats:
    """Adds three rows to each node: one shared like its parent's estimate, and two evenly."""
    even = 1 / tree.counts.shape[1]
    sizes, leaning = tree.counts.sum(axis=1, keepdims=True), np.full(tree.counts.shape, even)
    for level in tree.levels():
        above = leaning[tree.parent[level]]
        leaning[level] = (tree.counts[level] + above + 2 * even) / (sizes[level] + 3)
    return leaning
