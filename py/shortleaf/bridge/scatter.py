"""Rows on two columns, over the regions into which a tree cuts that plane."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Floats, Indices, Ints
from shortleaf.bridge import session
from shortleaf.data.table import Table
from shortleaf.tree.question import MIX, Form
from shortleaf.tree.routing import descend
from shortleaf.tree.tree import Tree, likeliest

_MOST_POINTS = 4000
_MOST_CUTS = 60  # on each axis; those nearest the root are kept
_LARGEST = 1e300
_SPREADS = (0.7548776662466927, 0.5698402909980532)  # steps that scatter evenly and never repeat


class Side(NamedTuple):
    """One axis, cut into strips: strip `i` lies between `edges[i]` and `edges[i + 1]`."""

    column: int
    edges: Floats
    samples: Floats  # a value in each strip


def plot(model: str, x: int, y: int) -> dict[str, object]:
    fitted = session.model(model)
    return scatter_data(
        fitted.tree, session.table(), x, y, fitted.decide(fitted.tree.probabilities)
    )


def rows_within(x: int, y: int, box: Sequence[float]) -> bytes:
    """`box` is left, bottom, right and top."""
    across, up = _positions(session.table(), x, y)
    inside = (across >= box[0]) & (up >= box[1]) & (across <= box[2]) & (up <= box[3])
    return np.flatnonzero(inside).astype("<i4").tobytes()


def scatter_data(
    tree: Tree, table: Table, x: int, y: int, predicted: Ints | None = None
) -> dict[str, object]:
    """`ScatterData` of web/src/scatter/Scatter.tsx."""
    across, up = _positions(table, x, y)
    placed = np.flatnonzero(np.isfinite(across) & np.isfinite(up))
    rows = placed[_sample(len(placed))]
    sides = (_side(tree, table, x), _side(tree, table, y))
    labels = likeliest(tree.probabilities) if predicted is None else predicted
    axes = [{**vars(table.columns[side.column]), "edges": side.edges} for side in sides]
    return {
        "x": axes[0],
        "y": axes[1],
        "points": {"rows": rows, "x": across[rows], "y": up[rows], "labels": table.labels[rows]},
        "regions": _regions(tree, labels, sides, table.values[:, rows]),
        "placed": len(placed),
        "unplaced": table.n_rows - len(placed),
    }


def _sample(n_rows: int) -> Indices:
    """At most so many rows, in no order, so that no class is drawn over the others."""
    return np.argsort(np.arange(n_rows) * _SPREADS[0] * _SPREADS[1] % 1)[:_MOST_POINTS]


def _positions(table: Table, x: int, y: int) -> list[Floats]:
    """Rows of one category are spread over its strip."""
    positions = []
    for column, spread in zip((x, y), _SPREADS, strict=True):
        values = table.values[column]
        if table.columns[column].kind == "categorical":
            values = values + 0.7 * (np.arange(table.n_rows) * spread % 1 - 0.5)
        positions.append(np.where(np.abs(values) < _LARGEST, values, np.nan))
    return positions


def _side(tree: Tree, table: Table, column: int) -> Side:
    if n_categories := len(table.columns[column].categories):
        codes = np.arange(n_categories + 1, dtype=np.float64)
        return Side(column, codes - 0.5, codes[:-1])
    values = table.values[column]
    values = values[np.abs(values) < _LARGEST]
    low, high = (values.min(), values.max()) if len(values) else (0.0, 1.0)
    margin = (high - low) / 25 or max(abs(low) / 25, 1.0)
    cuts = tree.cut[(tree.form == Form.CUT) & (tree.column == column)]
    cuts = list(dict.fromkeys(cuts[(cuts > low) & (cuts <= high)].tolist()))[:_MOST_CUTS]
    edges = np.array([low - margin, *sorted(cuts), high + margin])
    return Side(column, edges, np.array([low, *sorted(cuts)]))


def _regions(tree: Tree, labels: Ints, sides: Sequence[Side], values: Floats) -> dict[str, object]:
    """By [strip across][strip up]. Where other columns decide too, a cell shows what the tree
    predicts for most of the rows in it, and `agreement` says for how many.
    """
    votes, signature = _leaves_by_cell(tree, labels, sides)
    across, up = (np.searchsorted(side.samples, values[side.column], "right") - 1 for side in sides)
    for rows, nodes, weights in descend(tree, values):
        np.add.at(
            votes, (across[rows], up[rows], labels[nodes]), weights * (tree.arity[nodes] == 0)
        )
    return {
        "labels": likeliest(votes),
        "agreement": votes.max(axis=-1) / votes.sum(axis=-1),
        "groups": np.unique(signature, return_inverse=True)[1].reshape(signature.shape),
    }


def _leaves_by_cell(tree: Tree, labels: Ints, sides: Sequence[Side]) -> tuple[Floats, Floats]:
    """One vote for each cell, shared as the training rows were by questions on other columns,
    and a number that is equal only for cells that reach the same leaves.
    """
    shape = (len(sides[0].samples), len(sides[1].samples))
    votes, signature = np.zeros((*shape, tree.counts.shape[1])), np.zeros(shape)
    waiting = [(0, [np.ones(size) for size in shape])]
    while waiting:
        node, parts = waiting.pop()
        if not all(part.any() for part in parts):
            continue
        if not tree.arity[node]:
            weight = np.outer(*parts)
            votes[..., labels[node]] += weight
            signature[weight > 0] += np.sin(node + 1.0)
            continue
        axis = int(tree.column[node] == sides[1].column)
        side = sides[axis]
        branches = np.full(shape[axis], MIX, np.int32)
        if tree.column[node] == side.column:
            branches = tree.branches(np.full(shape[axis], node, np.intp), side.samples)
        for branch, child in enumerate(tree.children(node)):
            taken = parts[axis] * np.where(branches == MIX, tree.share[child], branches == branch)
            waiting.append((child, [parts[0], taken] if axis else [taken, parts[1]]))
    return votes, signature
