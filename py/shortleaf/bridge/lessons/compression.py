"""Learning is compression: a tree built by hand for the Titanic, beside the shortest one.

A tree is written root first: a question's number and then its two subtrees, or "-" for a leaf.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.bridge.lessons.tables import as_csv, column_named, example
from shortleaf.bridge.result import tree_data
from shortleaf.codes.ticks import TICKS
from shortleaf.data.table import Column, Table
from shortleaf.errors import InputError
from shortleaf.experiments.comparison import THESIS
from shortleaf.search.building import build_tree
from shortleaf.search.posing import pose
from shortleaf.search.problem import Problem, Shape
from shortleaf.search.record import Record
from shortleaf.search.thesis import depth_first

_LEAF = "-"
_DAMAGED = "The tree in this link is damaged."


def measure(file: bytes, tree: str) -> dict[str, Any]:
    table, problem, shortest = _posed(file)
    shape = _read(tree, problem.n_questions)
    return {
        "tree": tree_data(build_tree(table, problem, shape), table.columns, table.target),
        "questions": [column.name for column in table.columns],
        "nodes": _edits(shape, problem.n_questions),
        "yours": _lengths(problem, shape),
        "bare": _lengths(problem, None),
        "shortest": _lengths(problem, shortest),
        "is_shortest": problem.cost(shape) <= problem.cost(shortest),
    }


def csv(file: bytes) -> bytes:
    return as_csv(_posed(file)[0])


@lru_cache(maxsize=1)
def _posed(file: bytes) -> tuple[Table, Problem, Shape]:
    table = _yes_or_no(example(file, "Survived"))
    problem = pose(table, THESIS)
    record = Record(problem)
    for _ in depth_first.search(problem, record):
        pass
    return table, problem, record.shape


def _yes_or_no(titanic: Table) -> Table:
    def cells(name: str) -> Floats:
        return np.asarray(titanic.values[column_named(titanic, name)])

    female = titanic.columns[column_named(titanic, "Sex")].categories.index("female")
    questions = {
        "female": cells("Sex") == female,
        "under 13": cells("Age") < 13,
        "first class": cells("Pclass") == 1,
        "third class": cells("Pclass") == 3,
        "large family": cells("SibSp") + cells("Parch") >= 4,
    }
    columns = tuple(Column(name, "categorical", ("no", "yes")) for name in questions)
    target = Column("fate", "categorical", ("died", "survived"))
    return Table(columns, np.array(list(questions.values()), np.float64), target, titanic.labels)


def _lengths(problem: Problem, shape: Shape) -> dict[str, Any]:
    tree, data = problem.tree_and_data_cost(shape)
    return {"text": _written(shape), "tree_bits": tree / TICKS, "data_bits": data / TICKS}


def _edits(shape: Shape, n_questions: int) -> list[dict[str, Any]]:
    """By node: its question, and the whole tree's text if it became a leaf or asked another."""
    text, edits = _written(shape), []
    waiting: list[tuple[Shape, int, set[int]]] = [(shape, 0, set())]
    for node, start, asked in waiting:
        before, after = text[:start], text[start + len(_written(node)) :]
        asking = [
            None if question in asked else f"{before}{question}{_LEAF * 2}{after}"
            for question in range(n_questions)
        ]
        edits.append(
            {"question": node and node[0], "as_leaf": before + _LEAF + after, "asking": asking}
        )
        if node is not None:
            question, no, yes = node
            waiting.append((no, start + 1, asked | {question}))
            waiting.append((yes, start + 1 + len(_written(no)), asked | {question}))
    return edits


def _written(shape: Shape) -> str:
    return _LEAF if shape is None else f"{shape[0]}{_written(shape[1])}{_written(shape[2])}"


def _read(text: str, n_questions: int) -> Shape:
    def subtree(symbols: Iterator[str], unused: set[str]) -> Shape:
        symbol = next(symbols, "")
        if symbol == _LEAF:
            return None
        if symbol not in unused:
            raise InputError(_DAMAGED)
        return int(symbol), subtree(symbols, unused - {symbol}), subtree(symbols, unused - {symbol})

    shape = subtree(iter(text), set(map(str, range(n_questions))))
    if _written(shape) != text:
        raise InputError(_DAMAGED)
    return shape
