"""A tree as a Python module that needs nothing but the standard library.

It reads as nested ifs, but each test gives a weight, so that a case with a missing value can take
several branches exactly as it does in `predict`.
"""

import math
from collections.abc import Iterable, Iterator

from shortleaf.data.categories import other_truths
from shortleaf.data.missing import Marks
from shortleaf.data.table import Column
from shortleaf.export.conditions import Condition, missing_share, reading_order, used_columns
from shortleaf.export.wording import condition_text, one_line, verdicts
from shortleaf.model.model import Model
from shortleaf.tree.question import AS_MISSING, Form, Question

_DEEPEST_INDENT = 40  # Python refuses 100

_HEAD = '''\
"""A decision tree, exported from Shortleaf.

A case is a dict from column name to value. None and NaN are missing, and so is a category that the
tree has never seen. Where a value is missing, the case may be shared among branches: w1, w2, ...
are the parts of it that have come so far.
"""
'''

_PREDICT = '''\
def predict(case):
    """The class of a case. Ties go to the first of CLASSES."""
    scores = [p * weight for p, weight in zip(predict_proba(case).values(), CLASS_WEIGHTS)]
    return next(name for name, score in zip(CLASSES, scores) if score >= max(scores) - 1e-9)


def predict_proba(case):
    """The probability of each class."""
    total = dict.fromkeys(CLASSES, 0.0)

    def leaf(weight, *probabilities):
        for name, probability in zip(CLASSES, probabilities):
            total[name] += weight * probability
'''

_HELPERS = {
    "below": """\
def below(value, cut, missing):
    return missing if value is None else float(value < cut)""",
    "at_least": """\
def at_least(value, cut, missing):
    return missing if value is None else float(value >= cut)""",
    "one_of": """\
def one_of(value, names, missing, as_missing=()):
    return missing if value is None or value in as_missing else float(value in names)""",
    "number": """\
def number(value):
    return None if value is None or str(value).strip().lower() in NO_NUMBER else float(value)""",
    "moment": '''\
def moment(value):
    """Seconds since 1970, from a date, a datetime or ISO text. No time zone means UTC."""
    from datetime import datetime, timezone

    if value is None or str(value).strip().lower() in NO_NUMBER:
        return None
    when = datetime.fromisoformat(str(value).strip())
    return when.replace(tzinfo=when.tzinfo or timezone.utc).timestamp()''',
    "clock": '''\
def clock(value):
    """Seconds, from a time or from text such as 7:30 or 07:30:15."""
    if value is None or str(value).strip().lower() in NO_NUMBER:
        return None
    hours, minutes, seconds = (str(value) + ":0").split(":")[:3]
    return int(hours) * 3600 + int(minutes) * 60 + float(seconds)''',
    "category": '''\
def category(value, names, spellings=None):
    """The name as written, or else but for its case, its spacing, or a final "." or ".0"."""

    def loose(text):
        return " ".join(text.split()).casefold().removesuffix(".0").removesuffix(".")

    text = str(value)
    if value is None or (text not in names and text.strip() in MISSING):
        return None
    alike = [text] if text in names else [name for name in names if loose(name) == loose(text)]
    return alike[0] if len(alike) == 1 else (spellings or {}).get(loose(text))''',
}


def python_text(model: Model) -> str:
    used = used_columns(model.tree, model.columns)
    marks = Marks(mark for column in used.values() for mark in column.missing)
    constants = [
        f"CLASSES = {model.target.categories!r}",
        f"CLASS_WEIGHTS = {tuple(model.class_weights.tolist())!r}",
        f"MISSING = {_set(marks.anywhere)}",
        f"NO_NUMBER = {_set(marks.lower_among_numbers())}",
    ]
    reading = [f"    x{i} = {_reading(column)}" for i, column in used.items()]
    body = [*reading, "    w0 = 1.0", *_statements(model), "    return total"]
    called = {_reader(column) for column in used.values()}
    if (model.tree.form == Form.CUT).any():
        called |= {"below", "at_least"}
    if "category" in called:
        called.add("one_of")
    parts = [
        "\n".join([_HEAD, *constants]),
        "\n".join([_PREDICT, *body]),
        *(text for name, text in _HELPERS.items() if name in called),
    ]
    return "\n\n\n".join(parts) + "\n"


def _statements(model: Model) -> Iterator[str]:
    tree, verdict = model.tree, verdicts(model)
    for node, depth in reading_order(tree):
        parent = int(tree.parent[node])
        question = tree.question(parent)
        if depth and question is not None:
            branch = node - int(tree.first_child[parent])
            column = model.columns[question.column]
            weight = f"w{depth - 1} * {_test(column, question, branch, missing_share(tree, node))}"
            line = (
                f"if w{depth} := {weight}:" if depth < _DEEPEST_INDENT else f"w{depth} = {weight}"
            )
            condition = Condition.of_branch(question, branch)
            yield _line(depth, f"# {condition_text(column, condition)}")
            yield _line(depth, line)
        if not tree.arity[node]:
            probabilities = ", ".join(map(repr, tree.probabilities[node].tolist()))
            label = model.target.categories[verdict[node].label]
            yield _line(depth + 1, f"leaf(w{depth}, {probabilities})  # {label} ({verdict[node]})")


def _test(column: Column, question: Question, branch: int, missing: float) -> str:
    value = f"x{question.column}"
    if question.form == Form.CUT:
        cut = repr(question.cut) if math.isfinite(question.cut) else f"float('{question.cut}')"
        return f"{'at_least' if branch else 'below'}({value}, {cut}, missing={missing!r})"
    if question.form == Form.PRESENCE:
        return f"({value} is {'' if branch else 'not '}None)"
    routed = list(zip(column.categories, question.routes, strict=True))
    names = _set(name for name, route in routed if route == branch)
    unrouted = [name for name, route in routed if route == AS_MISSING]
    rest = f", as_missing={_set(unrouted)}" if unrouted else ""
    return f"one_of({value}, {names}, missing={missing!r}{rest})"


def _reader(column: Column) -> str:
    if column.clock:
        return "clock"
    return {"numeric": "number", "date": "moment", "categorical": "category"}[column.kind]


def _reading(column: Column) -> str:
    names = f", {_set(column.categories)}" if column.kind == "categorical" else ""
    if truths := other_truths(column.categories):
        names += f", { {word: name for name, words in truths.items() for word in words} }"
    return f"{_reader(column)}(case[{column.name!r}]{names})"


def _set(names: Iterable[str]) -> str:
    listed = ", ".join(map(repr, sorted(names)))
    return f"{{{listed}}}" if listed else "()"


def _line(depth: int, text: str) -> str:
    return "    " * min(depth, _DEEPEST_INDENT) + one_line(text)
