"""Bottom-up pruning. It reads only the counts in a grown tree, so any value applies at once."""

from itertools import pairwise
from typing import Literal, TypeAlias

import numpy as np

from shortleaf.arrays import Bools, Floats
from shortleaf.gain.information import TIE
from shortleaf.tree.tree import Tree

Rule: TypeAlias = Literal["total", "added"]


def errors(counts: Floats) -> Floats:
    """Each node's weight outside its majority class."""
    wrong: Floats = counts.sum(axis=1) - counts.max(axis=1)
    return wrong


def collapsed(tree: Tree, value: float, rule: Rule = "total") -> Bools:
    """The questions that pruning turns into leaves, those below other such questions included.

    "total": the would-be leaf has fewer errors than its branches times `value`.
    "added": it adds fewer errors than the leaves that it replaces times `value`.
    """
    as_leaf = errors(tree.counts)
    if rule == "total":
        return (tree.arity > 0) & (as_leaf < tree.arity * float(value) - TIE)
    gone = np.zeros(tree.n_nodes, np.bool_)
    wrong, leaves = as_leaf.copy(), np.ones(tree.n_nodes)
    for level, below in reversed(list(pairwise(tree.levels()))):
        nodes = level.start + np.flatnonzero(tree.arity[level])
        firsts = tree.first_child[nodes] - below.start
        wrong_below = np.add.reduceat(wrong[below], firsts)
        leaves_below = np.add.reduceat(leaves[below], firsts)
        gone[nodes] = as_leaf[nodes] - wrong_below < leaves_below * value - TIE
        wrong[nodes] = np.where(gone[nodes], as_leaf[nodes], wrong_below)
        leaves[nodes] = np.where(gone[nodes], 1, leaves_below)
    return gone


def prune(tree: Tree, value: float, rule: Rule = "total") -> Tree:
    return tree.collapse(collapsed(tree, value, rule))
