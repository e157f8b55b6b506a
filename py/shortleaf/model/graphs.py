"""The tree and the mixture as the model file holds them: flat arrays, checked when read.

Whatever passes these checks can be routed, drawn and exported without a further one.
"""

import math
from collections.abc import Sequence
from itertools import islice

import numpy as np

from shortleaf.arrays import Floats, Indices
from shortleaf.data.table import Column
from shortleaf.model.plain import Fields, plain_number, require
from shortleaf.tree.mixture import Mixture
from shortleaf.tree.question import AS_MISSING, MIX, Form, Question
from shortleaf.tree.tree import Node, Tree

_ANY_SIZE = 2**31 - 1
_SUM_TOLERANCE = 1e-6


def plain_tree(tree: Tree) -> dict[str, object]:
    return {
        **_plain_questions([tree.question(node) for node in range(tree.n_nodes)]),
        "arity": tree.arity.tolist(),
        "counts": tree.counts.tolist(),
        "probabilities": tree.probabilities.tolist(),
    }


def plain_mixture(mixture: Mixture) -> dict[str, object]:
    arrays = ("stop", "probabilities", "node", "question", "weight", "children", "share")
    return {
        "questions": _plain_questions(mixture.questions),
        **{name: getattr(mixture, name).tolist() for name in arrays},
    }


def read_tree(fields: Fields, columns: Sequence[Column], n_classes: int) -> Tree:
    size = len(fields.get("form", list))
    arity = fields.integers("arity", (size,), 0, size)
    named_so_far = np.cumsum(arity, dtype=np.int64)
    connected = size and (named_so_far[:-1] >= np.arange(1, size)).all()
    fields.check("arity", connected and named_so_far[-1] == size - 1, "does not form a tree")
    questions = _read_questions(fields, columns, arity.tolist())
    counts = fields.weights("counts", (size, n_classes))
    probabilities = _read_probabilities(fields, size, n_classes)
    nodes = [Node(*parts) for parts in zip(counts, probabilities, questions, strict=True)]
    below_root = iter(nodes[1:])
    for node, n_children in zip(nodes, arity.tolist(), strict=True):
        node.children.extend(islice(below_root, n_children))
    tree = Tree.from_root(nodes[0])
    shares = np.bincount(tree.parent[1:], tree.share[1:], size)[arity > 0]
    fields.check("counts", _all_one(shares), "of a node and of its children differ")
    return tree


def read_mixture(fields: Fields, columns: Sequence[Column], n_classes: int) -> Mixture:
    asked = fields.child("questions")
    questions = _read_questions(asked, columns, [2] * len(asked.get("form", list)))
    size, n_splits = len(fields.get("stop", list)), len(fields.get("node", list))
    mixture = Mixture(
        questions=tuple(question for question in questions if question is not None),
        stop=fields.weights("stop", (size,)),
        probabilities=_read_probabilities(fields, size, n_classes),
        node=fields.integers("node", (n_splits,), 0, size),
        question=fields.integers("question", (n_splits,), 0, len(questions)),
        weight=fields.weights("weight", (n_splits,)),
        children=fields.integers("children", (n_splits, 2), 0, size),
        share=fields.weights("share", (n_splits,)),
    )
    total = mixture.stop + np.bincount(mixture.node, mixture.weight, size)
    fields.check("weight", size and _all_one(total), "does not sum to 1")
    fields.check("node", (np.diff(mixture.node) >= 0).all(), "is out of order")
    stops = [layer.stop for layer in mixture.layers()]
    depth = np.searchsorted(stops, np.arange(size), side="right")
    layered = stops[-1] == size and (depth[mixture.node] + 1 == depth[mixture.children].T).all()
    fields.check("children", layered, "does not form layers")
    fields.check("share", (mixture.share <= 1).all(), "is out of range")
    return mixture


def _plain_questions(asked: Sequence[Question | None]) -> dict[str, object]:
    questions = [question or Question(Form.LEAF, column=0) for question in asked]
    return {
        "form": [int(question.form) for question in questions],
        "column": [int(question.column) for question in questions],
        "cut": [plain_number(question.cut) for question in questions],
        "missing": [int(question.missing) for question in questions],
        "n_routes": [len(question.routes) for question in questions],
        "routes": [int(route) for question in questions for route in question.routes],
    }


def _read_questions(
    fields: Fields, columns: Sequence[Column], arities: list[int]
) -> list[Question | None]:
    shape = (len(arities),)
    n_routes = fields.integers("n_routes", shape, 0, _ANY_SIZE).tolist()
    routes = iter(fields.integers("routes", (sum(n_routes),), AS_MISSING, _ANY_SIZE).tolist())
    questions = map(
        Question,
        map(Form, fields.integers("form", shape, 0, len(Form)).tolist()),
        fields.integers("column", shape, 0, max(len(columns), 1)).tolist(),
        fields.numbers("cut", len(arities)).tolist(),
        (tuple(islice(routes, count)) for count in n_routes),
        fields.integers("missing", shape, MIX, _ANY_SIZE).tolist(),
    )
    checked: list[Question | None] = []
    for question, arity in zip(questions, arities, strict=True):
        fault = f"question {len(checked)} of {fields.path} does not fit its column or its branches"
        require(_fits(question, arity, columns), fault)
        checked.append(None if question.form == Form.LEAF else question)
    return checked


def _fits(question: Question, arity: int, columns: Sequence[Column]) -> bool:
    if question.form == Form.LEAF or not columns:
        return question.form == Form.LEAF and arity == 0
    column = columns[question.column]
    by_category = question.form in (Form.SET, Form.MULTIWAY)
    return (
        (arity > 0 if question.form == Form.MULTIWAY else arity == 2)
        and max((question.missing, *question.routes)) < arity
        and len(question.routes) == (len(column.categories) if by_category else 0)
        and math.isnan(question.cut) == (question.form != Form.CUT)
        and (
            question.missing == 1
            if question.form == Form.PRESENCE
            else by_category == (column.kind == "categorical")
        )
    )


def _read_probabilities(fields: Fields, size: int, n_classes: int) -> Floats:
    probabilities = fields.weights("probabilities", (size, n_classes))
    fields.check("probabilities", _all_one(probabilities.sum(axis=1)), "do not sum to 1")
    return probabilities


def _all_one(sums: Floats | Indices) -> bool:
    return bool((np.abs(sums - 1) <= _SUM_TOLERANCE).all())
