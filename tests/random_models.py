"""Seeded models with every form of question and rule, awkward names, and cases to try on them."""

import math
import random
from itertools import count

import numpy as np

from shortleaf.data.table import Column
from shortleaf.model.model import Model, Report
from shortleaf.model.settings import Settings
from shortleaf.tree.question import AS_MISSING, MIX, Form, Question
from shortleaf.tree.tree import Node, Tree

DAY = 86_400
COLUMNS = (
    Column('size "cm"', "numeric"),
    Column("'; DROP TABLE data; --", "numeric"),
    Column("leaf", "categorical", ("it's", "=1+1", "<b>", "a\\", "two\nlines", "É {0}", "None")),
    Column("import\nos", "categorical", ("1", "2", "10")),
    Column("case", "categorical", ("AA", "Aa", "aa")),
    Column("select", "date"),
)
TARGET = Column("class", "categorical", ('"""', "o'clock", "-- no\nraise"))
CUTS = (-1e300, -0.5, 0.0, 0.1, 0.1 + 1e-9, 0.30000000000000004, 2.45, 1e22)
MOMENTS = (-400.0 * DAY, 0.0, 18_000.0 * DAY, 18_000.5 * DAY, 18_001.0 * DAY + 30.5)


def model_of(root, columns=COLUMNS, target=TARGET, **settings):
    report = Report("bits", 1.0, 2.0, 0.5, False, "A claim.", 7)
    return Model(columns, target, Settings(**settings), Tree.from_root(root), report)


def leaf(*counts):
    counts = np.array(counts, np.float64)
    return Node(counts, (counts + 0.5) / (counts + 0.5).sum())


def split(question, *children):
    node = leaf(*sum(child.counts for child in children))
    node.question, node.children = question, list(children)
    return node


def random_model(seed, depth=4):
    draw = random.Random(seed)

    def grow(level):
        if level == depth or (level and draw.random() < 0.2):
            return leaf(*(draw.choice([0, 0, 1, 2.5, 9]) for _ in TARGET.categories))
        question, arity = _random_question(draw)
        return split(question, *(grow(level + 1) for _ in range(arity)))

    return model_of(grow(0), balanced=seed % 3 == 0)


def chain_model(depth):
    """A tree as deep as it has splits."""
    node, labels = leaf(1, 0, 0), count()
    for level in reversed(range(depth)):
        side = leaf(*np.roll([1, 0, 0], next(labels)))
        node = split(Question(Form.CUT, level % 2, float(level)), side, node)
    return model_of(node)


def random_values(seed, n_rows=60):
    """`values[column, row]`: at each cut, next to it, and missing."""
    draw = random.Random(seed)
    numbers = [math.nextafter(cut, side) for cut in CUTS for side in (-math.inf, cut)]
    numbers += [math.inf, -math.inf]
    moments = [moment + step for moment in MOMENTS for step in (-1, 0)]
    pools = [
        {"numeric": numbers, "date": moments}.get(column.kind) or range(len(column.categories))
        for column in COLUMNS
    ]
    cells = [
        [draw.choice(p) if draw.random() < 0.8 else None for _ in range(n_rows)] for p in pools
    ]
    return np.array(cells, np.float64)


def _random_question(draw):
    index = draw.randrange(len(COLUMNS))
    column = COLUMNS[index]
    if draw.random() < 0.15:
        return Question(Form.PRESENCE, index, missing=1), 2
    missing = draw.choice([MIX, MIX, 0, 1])
    if column.kind != "categorical":
        cut = draw.choice(MOMENTS if column.kind == "date" else CUTS)
        return Question(Form.CUT, index, cut, missing=missing), 2
    if len(column.categories) == 3 and draw.random() < 0.5:
        return Question(Form.MULTIWAY, index, routes=(0, 1, 2), missing=missing), 3
    routes = tuple(draw.choice([0, 0, 1, 1, AS_MISSING]) for _ in column.categories)
    return Question(Form.SET, index, routes=routes, missing=missing), 2
