"""The assignment's learner written the obvious way, one node and one candidate at a time."""

import math
from itertools import pairwise

import numpy as np

from shortleaf.data.table import Column, Table
from shortleaf.tree.question import Form, Question
from shortleaf.tree.tree import Node, Tree


def mixed_table(seed, rows=30, columns=4, classes=3, unknown=0.2):
    """Distinct numbers, tied numbers and categories; about half the columns have unknowns."""
    random = np.random.RandomState(seed)
    made, values = [], []
    for j in range(columns):
        kind, width = random.choice(["distinct", "tied", "categorical"]), random.randint(2, 6)
        cells = random.rand(rows) if kind == "distinct" else random.randint(0, width, rows) * 1.0
        cells[random.rand(rows) < random.choice([0, unknown])] = np.nan
        if kind == "categorical":
            made.append(Column(f"x{j}", "categorical", tuple("abcdef"[: width + seed % 2])))
        else:
            made.append(Column(f"x{j}", "numeric"))
        values.append(cells)
    target = Column("class", "categorical", tuple(f"c{k}" for k in range(classes)))
    labels = random.randint(0, classes, rows).astype(np.int32)
    return Table(tuple(made), np.array(values), target, labels)


def entropy(weights):
    total = sum(weights)
    return -sum(w / total * math.log2(w / total) for w in weights if w > 0)


def class_counts(table, pieces):
    counts = [0.0] * len(table.classes)
    for row, weight in pieces:
        counts[table.labels[row]] += weight
    return counts


def divide(table, pieces, column, cut, sharing):
    cells = table.values[column].tolist()
    branches = [[] for _ in range(len(table.columns[column].categories) or 2)]
    for row, weight in pieces:
        if not math.isnan(cells[row]):
            branches[int(cells[row] if cut is None else cells[row] >= cut)].append((row, weight))
    known = [class_counts(table, branch) for branch in branches]
    for row, weight in pieces:
        if math.isnan(cells[row]):
            shares = [counts[table.labels[row]] for counts in known]
            if sharing == "class-blind" or not any(shares):
                shares = [sum(counts) for counts in known]
            for branch, share in zip(branches, shares, strict=True):
                if share:
                    branch.append((row, weight * share / sum(shares)))
    return branches


def candidates(table, pieces, column, sharing):
    """(gain, split information, column, cut) for every question that a column offers."""
    seen = sorted({v for row, _ in pieces if not math.isnan(v := table.values[column, row])})
    cuts = [(a + b) / 2 for a, b in pairwise(seen)]
    counts = class_counts(table, pieces)
    for cut in [None] if cuts and table.columns[column].categories else cuts:
        parts = [class_counts(table, b) for b in divide(table, pieces, column, cut, sharing)]
        left = sum(sum(part) * entropy(part) for part in parts) / sum(counts)
        yield entropy(counts) - left, entropy([sum(part) for part in parts]), column, cut


def first_best(offers, merit):
    best = max(map(merit, offers))
    return next(offer for offer in offers if merit(offer) >= best - 1e-9)


def grow(table, settings):
    def node(pieces, depth, inherited):
        counts = np.array(class_counts(table, pieces))
        made = Node(counts, counts / counts.sum() if pieces else inherited)
        if np.count_nonzero(counts) < 2 or depth == settings.max_depth:
            return made
        columns = range(len(table.columns))
        offers = [list(candidates(table, pieces, j, settings.sharing)) for j in columns]
        offers = [first_best(each, lambda offer: offer[0]) for each in offers if each]
        if not offers:
            return made
        if settings.criterion == "gain":
            _, _, column, cut = first_best(offers, lambda offer: offer[0])
        else:
            average = sum(offer[0] for offer in offers) / len(offers)
            offers = [offer for offer in offers if offer[0] >= average - 1e-9]
            _, _, column, cut = first_best(offers, lambda offer: offer[0] / offer[1])
        branches = divide(table, pieces, column, cut, settings.sharing)
        if cut is None:
            made.question = Question(Form.MULTIWAY, column, routes=tuple(range(len(branches))))
        else:
            made.question = Question(Form.CUT, column, cut)
        made.children = [node(branch, depth + 1, made.probabilities) for branch in branches]
        return made

    return Tree.from_root(node([(row, 1.0) for row in range(table.n_rows)], 0, None))
