"""The gains that the learner weighed at one node, for showing why it chose as it did."""

from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.data.table import Table
from shortleaf.gain.division import Questions, send_down
from shortleaf.gain.frontier import Frontier
from shortleaf.gain.information import Offers, Sharing
from shortleaf.gain.numeric import SortedColumns
from shortleaf.gain.tallied import CategoryColumns
from shortleaf.tree.tree import Tree


class Curve(NamedTuple):
    """A categorical column has one entry, whose cut is NaN. One that cannot split has none."""

    cuts: Floats
    gains: Floats


def gain_curve(
    table: Table, column: int, weights: Floats | None = None, sharing: Sharing = "by-class"
) -> Curve:
    """Every question that a column offers on rows with these weights, and its gain in bits."""
    root, columns = Frontier.root(table, weights), np.array([column], np.intp)
    if len(root.rows) == 0:
        return Curve(np.empty(0), np.empty(0))
    if table.columns[column].kind != "categorical":
        numeric = SortedColumns(table.values, columns, sharing)
        list(numeric.start(root))
        return Curve(*numeric.curve(root, table.columns[column]))
    width = len(table.columns[column].categories)
    categorical = CategoryColumns(table.values, columns, width, sharing)
    list(categorical.start(root))
    offers = Offers.none(len(table.columns), 1)
    list(categorical.offer(root, offers))
    gains = offers.gain[offers.gain > -np.inf]
    return Curve(np.full_like(gains, np.nan), gains)


def weights_at(tree: Tree, table: Table, node: int, sharing: Sharing = "by-class") -> Floats:
    """How much of each row reached a node of the tree that was grown from `table`."""
    path = [node]
    while path[-1] != 0:
        path.append(int(tree.parent[path[-1]]))
    weights = np.ones(table.n_rows)
    for child in reversed(path[:-1]):
        asking = tree.parent[[child]]
        frontier = Frontier.root(table, weights)
        question = Questions(tree.column[asking], tree.cut[asking], tree.arity[asking])
        pieces, _ = send_down(frontier, table.values, question, sharing)
        taken = pieces.children == child - tree.first_child[asking]
        weights = np.zeros(table.n_rows)
        weights[frontier.rows[pieces.sources[taken]]] = pieces.weights[taken]
    return weights
