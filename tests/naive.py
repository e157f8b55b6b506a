"""Slow, obvious versions of the searches, and small random tables to compare them on."""

from functools import cache

import numpy as np

from shortleaf.data.table import Column, Table
from shortleaf.model.editions import EDITIONS, LATEST
from shortleaf.search.wide.pilot import with_prior


def table_of(X, y, n_classes=None):
    """Numeric columns from `X[row, column]`."""
    X, y = np.asarray(X, np.float64), np.asarray(y, np.int32)
    columns = tuple(Column(f"x{j}", "numeric") for j in range(X.shape[1]))
    classes = tuple(str(k) for k in range(n_classes or int(y.max()) + 1))
    return Table(columns, np.ascontiguousarray(X.T), Column("class", "categorical", classes), y)


def case_table(case):
    """A table from a case of mdl_trees.json."""
    rows = [
        ([int(bit) for bit in bits], label)
        for bits, counts in case["counts"].items()
        for label, count in enumerate(counts)
        for _ in range(count)
    ]
    return table_of(*zip(*rows, strict=True), case["classes"])


def random_table(seed, rows=24, columns=4, binary=False):
    """Binary, numeric, categorical, constant, duplicate and complementary columns, with gaps."""
    random = np.random.RandomState(seed)
    n_classes = random.randint(2, 4)
    kinds = ["binary", "binary", "constant", "duplicate", "complement"]
    kinds += [] if binary else ["numeric", "numeric", "categorical"]
    made, values = [Column("x0", "numeric")], [random.randint(0, 2, rows).astype(float)]
    for j in range(1, columns):
        kind = kinds[random.randint(len(kinds))]
        top = {"binary": 2, "constant": 1, "numeric": 4, "categorical": 3}.get(kind)
        cells = random.randint(0, top, rows).astype(float) if top else values[0].copy()
        if kind == "complement":
            cells = 1 - cells
        if kind in ("numeric", "categorical") and random.rand() < 0.5:
            cells[random.rand(rows) < 0.2] = np.nan
        categories = ("a", "b", "c") if kind == "categorical" else ()
        made.append(Column(f"x{j}", "categorical" if categories else "numeric", categories))
        values.append(cells)
    pattern = np.nan_to_num(values[0] + values[-1] * values[columns // 2]).astype(int)
    noise = random.rand(rows) < random.choice([0.0, 0.1, 0.3])
    labels = np.where(noise, random.randint(0, n_classes, rows), pattern % n_classes)
    target = Column("class", "categorical", tuple("pqr"[:n_classes]))
    return Table(tuple(made), np.array(values), target, labels.astype(np.int32))


def with_head_start(problem, seed):
    """Under one of the default code's priors, which only a fit's pilot would choose."""
    priors = EDITIONS[LATEST].priors
    return with_prior(problem, priors[seed * 5 % len(priors)])


def optimum(problem):
    """The least cost in ticks, by trying every question in every context."""
    answers = [set(np.flatnonzero(problem.answers(q)).tolist()) for q in range(problem.n_questions)]
    shape_code = problem.shape_code

    @cache
    def least(rows, used, depth_left):
        counts = problem.counts(np.array(sorted(rows), np.intp))
        best = int(shape_code.leaf[len(used)] + problem.leaf_code.cost(counts[:, None])[0])
        below = None if depth_left is None else depth_left - 1
        for question, yes_rows in enumerate(answers if depth_left != 0 else []):
            no, yes = rows - yes_rows, rows & yes_rows
            spends = problem.spends[question]
            if question in used or not (spends or (no and yes)):
                continue
            after = used | {question} if spends else used
            split = int(shape_code.split[len(used)] + problem.price[question])
            best = min(best, split + least(no, after, below) + least(yes, after, below))
        return best

    return least(frozenset(range(problem.n_rows)), frozenset(), problem.max_depth)
