"""What the page asks about a tree: its rules, the rows at its nodes, and their histograms."""

from collections.abc import Generator, Sequence

import numpy as np

from shortleaf.arrays import Floats, Indices
from shortleaf.bridge import session
from shortleaf.data.printing import format_value
from shortleaf.data.table import Column, Table
from shortleaf.export.rules import list_rules
from shortleaf.tree.question import Form, Question
from shortleaf.tree.routing import descend

_BINS = 24
_MOST_HISTOGRAMS = 400


def rules(model: str) -> list[dict[str, object]]:
    listed = list_rules(session.model(model))
    return [{"leaf": rule.leaf, "conditions": rule.conditions} for rule in listed]


def rows_at(model: str, node: int, test: bool) -> bytes:
    """The rows of which any part reaches the node, in rising order, as 32-bit integers."""
    levels = descend(session.model(model).tree, _table(test).values)
    found = (visits.rows[visits.nodes == node] for visits in levels)
    rows = next((rows for rows in found if len(rows)), np.zeros(0, np.int32))
    return np.sort(rows).astype("<i4").tobytes()


def reach(model: str, rows: Sequence[int], test: bool) -> Floats:
    """How many of these rows reach each node."""
    tree = session.model(model).tree
    weights = np.zeros(tree.n_nodes)
    for visits in descend(tree, _table(test).values[:, np.array(rows, np.intp)]):
        weights += np.bincount(visits.nodes, visits.weights, tree.n_nodes)
    return weights


def histograms(model: str) -> Generator[None, None, list[dict[str, object] | None]]:
    """For each node that asks a question, its rows by class along that column."""
    tree, table = session.model(model).tree, session.table()
    found: list[dict[str, object] | None] = [None] * tree.n_nodes
    wanted = np.flatnonzero(tree.arity > 0)
    wanted = wanted[np.argsort(-tree.counts[wanted].sum(axis=1), kind="stable")[:_MOST_HISTOGRAMS]]
    for rows, nodes, weights in descend(tree, table.values):
        for node in np.intersect1d(wanted, nodes).tolist():
            here, question = nodes == node, tree.question(node)
            if question is not None and question.form != Form.PRESENCE:
                found[node] = _histogram(table, question, rows[here], weights[here])
            yield
    return found


def _histogram(
    table: Table, question: Question, rows: Indices, weights: Floats
) -> dict[str, object] | None:
    column, values = table.columns[question.column], table.values[question.column]
    known = np.isfinite(values[rows])
    rows, weights = rows[known], weights[known]
    if not len(rows):
        return None
    if question.form == Form.CUT:
        bins, n_bins, axis = _bin_numbers(column, values, rows, question.cut)
    else:
        bins, n_bins, axis = _bin_categories(values[rows].astype(np.intp), question.routes)
    n_classes = len(table.classes)
    counts = np.bincount(bins * n_classes + table.labels[rows], weights, n_bins * n_classes)
    return {"bins": counts.reshape(n_bins, n_classes), **axis}


def _bin_numbers(
    column: Column, values: Floats, rows: Indices, cut: float
) -> tuple[Indices, int, dict[str, object]]:
    """Every node that asks about a column shares its axis. No bin straddles the cut."""
    finite = values[np.isfinite(values)]
    low, high = float(finite.min()), float(finite.max())
    span = (high / 2 - low / 2) or 1.0  # halved, so that huge numbers do not overflow
    below = min(max(round((min(max(cut, low), high) / 2 - low / 2) / span * _BINS), 1), _BINS - 1)
    bins = ((values[rows] / 2 - low / 2) / span * _BINS).astype(np.intp)
    bins = np.where(values[rows] < cut, bins.clip(0, below - 1), bins.clip(below, _BINS - 1))
    ends = {"low": _brief(column, low), "high": _brief(column, high)}
    return bins, _BINS, {"cuts": [below / _BINS], **ends}


def _bin_categories(
    codes: Indices, routes: tuple[int, ...]
) -> tuple[Indices, int, dict[str, object]]:
    """A bar for each category at the node, in the order of the branches."""
    present, bins = np.unique(codes, return_inverse=True)
    branches = np.array(routes, np.int32)[present]
    place = np.argsort(np.argsort(branches, kind="stable"))
    cuts = (np.flatnonzero(np.diff(np.sort(branches))) + 1) / len(present)
    n_bins = min(len(present), _BINS)
    return place[bins] * n_bins // len(present), n_bins, {"cuts": cuts, "low": "", "high": ""}


def _brief(column: Column, value: float) -> str:
    if column.kind == "date" or column.clock:
        return format_value(column, value)[:10]
    return f"{value:.0f}" if 1000 <= abs(value) < 1e7 else f"{value:.3g}"


def _table(test: bool) -> Table:
    return session.test_table() if test else session.table()
