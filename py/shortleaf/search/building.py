"""Dresses a bare Shape as a Tree: real cuts, routes for categories, counts and probabilities."""

from collections import deque
from dataclasses import replace

import numpy as np

from shortleaf.arrays import Indices
from shortleaf.codes.questions import Cuts
from shortleaf.data.printing import round_moment
from shortleaf.data.table import Column, Table
from shortleaf.search.problem import Problem, Shape
from shortleaf.tree.cuts import shortest_cut
from shortleaf.tree.question import AS_MISSING, MIX, Form, Question
from shortleaf.tree.tree import Node, Tree


def build_tree(table: Table, problem: Problem, shape: Shape) -> Tree:
    parents: deque[Node] = deque()
    nodes, unknown = [], np.zeros(problem.n_classes)
    for place in problem.places(shape):
        node = Node(unknown, unknown)
        nodes.append(node)
        if parents:
            parents.popleft().children.append(node)
        if place.shape is None:
            node.counts = problem.counts(place.rows).astype(np.float64)
        else:
            node.question = _fitted_question(table, problem, place.shape[0], place.rows)
            parents.extend([node, node])
    for node in reversed(nodes):
        if node.children:
            node.counts = node.children[0].counts + node.children[1].counts
    tree = Tree.from_root(nodes[0])
    probabilities = problem.leaf_code.probabilities(tree.counts.T).T.copy()
    for empty in np.flatnonzero(~tree.counts.any(axis=1)):
        probabilities[empty] = probabilities[tree.parent[empty]]
    return replace(tree, probabilities=probabilities)


def question_of(table: Table, problem: Problem, question: int) -> Question:
    """A question in the table's own terms. In a column with no gaps, missing values will mix."""
    column = int(problem.column[question])
    offered, own = problem.columns[column], question - int(problem.first[column])
    if isinstance(offered, Cuts):
        if offered.has_missing and offered.position[own] == offered.n_known:
            return Question(Form.PRESENCE, column, missing=1)
        missing = int(offered.missing_yes[own]) if offered.has_missing else MIX
        cut = _cut(table.columns[column], *offered.neighbours(own))
        return Question(Form.CUT, column, cut, missing=missing)
    *known, missing = offered.answers(own, np.arange(len(offered.categories) + 1, dtype=np.int32))
    if missing and not any(known):
        return Question(Form.PRESENCE, column, missing=1)
    routes = np.full(len(table.columns[column].categories), AS_MISSING)
    routes[offered.categories] = known
    missing = int(missing) if offered.has_missing else MIX
    return Question(Form.SET, column, routes=tuple(routes.tolist()), missing=missing)


def _fitted_question(table: Table, problem: Problem, question: int, rows: Indices) -> Question:
    """The same split of these rows, with nothing claimed that they do not show."""
    asked = question_of(table, problem, question)
    offered = problem.columns[asked.column]
    if asked.form == Form.PRESENCE:
        return asked
    if offered.has_missing:
        known = rows[~np.isnan(table.values[asked.column, rows])]
        asked, rows = replace(asked, missing=MIX) if len(known) == len(rows) else asked, known
    if isinstance(offered, Cuts) and len(rows):
        position = offered.position[question - problem.first[asked.column]]
        # Unsigned, the bins below the cut wrap round, so the nearest on each side are the extremes.
        offsets = (offered.bins[rows] - position).view(np.uint32)
        last_no, first_yes = offsets.max(), offsets.min()
        if first_yes < 1 << 31 <= last_no:
            values = table.values[asked.column]
            below, above = values[rows[offsets == last_no]], values[rows[offsets == first_yes]]
            cut = _cut(table.columns[asked.column], float(below.max()), float(above.min()))
            asked = replace(asked, cut=cut)
    return asked


def _cut(column: Column, below: float, above: float) -> float:
    is_time = column.kind == "date" or column.clock
    return round_moment(below, above) if is_time else shortest_cut(below, above)
