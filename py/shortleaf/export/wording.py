"""The words for questions, answers and counts, shared by the page, the terminal and exports."""

from collections.abc import Sequence
from typing import NamedTuple

from shortleaf.data.printing import format_value
from shortleaf.data.table import Column
from shortleaf.export.conditions import Condition, conditions_by_node
from shortleaf.model.model import Model
from shortleaf.tree.tree import Tree

_MOST_LISTED = 3


class Wording(NamedTuple):
    """By node: the column that it asks about ("" in a leaf), and the answer that leads to it."""

    questions: list[str]
    answers: list[str]


class Verdict(NamedTuple):
    """What a node predicts, and how many of its training rows agree."""

    label: int
    correct: float
    rows: float

    def __str__(self) -> str:
        if self.rows == 0:
            return "no training rows"
        return f"{count_text(self.correct)} of {count_text(self.rows)}"


def word_tree(tree: Tree, columns: Sequence[Column]) -> Wording:
    paths = conditions_by_node(tree)
    questions, answers = [], [""]
    for node in range(tree.n_nodes):
        question = tree.question(node)
        questions.append("" if question is None else columns[question.column].name)
        if question is None:
            continue
        earlier = paths[node].get(question.column)
        among = None if earlier is None else earlier.categories
        for branch, child in enumerate(tree.children(node)):
            # A category that an earlier answer ruled out is not named again.
            categories = paths[child][question.column].categories
            own = Condition.of_branch(question, branch)
            own = own._replace(categories=categories, known=own.known and categories != frozenset())
            answers.append(answer_text(columns[question.column], own, among))
    return Wording(questions, answers)


def verdicts(model: Model) -> list[Verdict]:
    """By node."""
    labels = model.decide(model.tree.probabilities).tolist()
    counts = model.tree.counts.tolist()
    return [Verdict(k, row[k], sum(row)) for k, row in zip(labels, counts, strict=True)]


def answer_text(column: Column, condition: Condition, among: frozenset[int] | None = None) -> str:
    """Such as "< 206.5", "Dream or Torgersen" or "before 2020-03-01 or missing"."""
    sent = condition.missing == "sent"
    if not condition.known:
        return "missing" if sent else "no value"
    if condition.categories is not None:
        return _categories_text(column, condition.categories, among, sent)
    bounds = _bounds_text(column, condition.low, condition.high)
    return f"{bounds} or missing" if sent else bounds


def condition_text(column: Column, condition: Condition) -> str:
    """Such as "flipper < 206.5", "3 ≤ age < 18" or "island is Dream or Torgersen"."""
    low, high = condition.low, condition.high
    if column.kind != "numeric" or not condition.known or (low is None and high is None):
        return f"{column.name} is {answer_text(column, condition)}"
    if low is None or high is None:
        return f"{column.name} {answer_text(column, condition)}"
    between = f"{format_value(column, low)} ≤ {column.name} < {format_value(column, high)}"
    return f"{between} or missing" if condition.missing == "sent" else between


def count_text(weight: float) -> str:
    """Rows that were shared among branches make counts fractional."""
    return f"{weight:,.2f}".rstrip("0").removesuffix(".")


def one_line(text: str) -> str:
    """Users' text with line breaks and terminal control codes spelled out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def _bounds_text(column: Column, low: float | None, high: float | None) -> str:
    above, below = ("on or after", "before") if column.kind == "date" else ("≥", "<")
    bounds = ((above, low), (below, high))
    parts = [f"{word} {format_value(column, cut)}" for word, cut in bounds if cut is not None]
    return " and ".join(parts) or "known"


def _categories_text(
    column: Column, members: frozenset[int], among: frozenset[int] | None, with_missing: bool
) -> str:
    others = (frozenset(range(len(column.categories))) if among is None else among) - members
    if len(members) > _MOST_LISTED and len(members) >= 2 * len(others):
        rest = [column.categories[i] for i in sorted(others)]
        text = f"not {_either(rest)}" if rest else "known"
        return f"{text}, or missing" if with_missing else text
    return _either([column.categories[i] for i in sorted(members)] + ["missing"] * with_missing)


def _either(names: list[str]) -> str:
    if len(names) > 1:  # a name must not read as two
        names = [f'"{name}"' if ", " in name or " or " in name else name for name in names]
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
