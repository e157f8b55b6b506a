"""A tree as one SELECT in standard SQL.

Each leaf is a flat rule, so no depth meets a database's nesting limit. A row that fits no rule has
a missing value that is shared among branches; the ELSE part weighs the leaves for it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from shortleaf.data.table import Column
from shortleaf.errors import InputError
from shortleaf.export.conditions import (
    Condition,
    conditions_by_node,
    missing_share,
    reading_order,
    used_columns,
)
from shortleaf.export.sql_cells import (
    cell_sql,
    cut_sql,
    name_sql,
    number_sql,
    text_sql,
    unreadable_sql,
)
from shortleaf.export.wording import verdicts
from shortleaf.model.model import Model
from shortleaf.tree.question import AS_MISSING, Form

_MOST_COLUMNS = 900  # SQLite nests expressions at most 1,000 deep

_QUERY = """\
-- A decision tree, exported from Shortleaf. NULL is missing, and so is a category that the tree has
-- never seen. Numbers must be plain, with a decimal point, and dates must be dates or ISO text;
-- a row with any other gets no prediction.
SELECT source.*, (
  SELECT CASE
{rules}{otherwise}
  END
  FROM (SELECT
{cells}
  ) AS cell
) AS predicted
FROM {table} AS source;
"""

_SHARED = """
    -- A missing value shares the row among branches, so their leaves vote with its parts.
    ELSE (
      WITH vote (leaf, place, class, probability) AS (VALUES
{votes}
      ), tally AS (
        SELECT place, class, SUM(probability * CASE leaf
{parts}
        END) AS score
        FROM vote GROUP BY place, class
      )
      SELECT class FROM tally
      ORDER BY CASE WHEN score >= MAX(score) OVER () - 1e-9 THEN 0 ELSE 1 END, place LIMIT 1
    )"""


class _Passage(NamedTuple):
    """The part of a row that one column lets through to a node."""

    if_missing: float = 1.0
    by_category: dict[int, float] | None = None  # None until a question sorts the categories


def sql_text(model: Model, table: str = "data") -> str:
    used = used_columns(model.tree, model.columns)
    _refuse_clashes([column.name for column in used.values()])
    verdict, classes = verdicts(model), model.target.categories
    if not used:
        label = text_sql(classes[verdict[0].label])
        return f"SELECT *, {label} AS predicted FROM {name_sql(table)};\n"

    quantities = (column for column in used.values() if column.kind != "categorical")
    rules = [f"    WHEN {unreadable_sql(column)} THEN NULL" for column in quantities]
    parts, shared = {}, False
    for leaf, by_column in _leaves(model):
        wholly = " AND ".join(_either(tests.get(1.0, [])) for tests in by_column)
        label = text_sql(classes[verdict[leaf].label])
        rules.append(f"    WHEN {wholly} THEN {label}  -- {verdict[leaf]}")
        parts[leaf] = "\n            * ".join(map(_part, by_column))
        shared = shared or any(set(tests) - {1.0} for tests in by_column)
    return _QUERY.format(
        rules="\n".join(rules),
        otherwise=_vote(model, parts) if shared else "",
        cells=",\n".join(f"    {cell_sql(c)} AS {name_sql(c.name)}" for c in used.values()),
        table=name_sql(table),
    )


def _leaves(model: Model) -> Iterator[tuple[int, list[dict[float, list[str]]]]]:
    """For each leaf and each column on its path: the tests that let each part of a row through."""
    tree = model.tree
    conditions, passages = conditions_by_node(tree), _passages(model)
    for leaf, _ in reading_order(tree):
        if not tree.arity[leaf]:
            path = conditions[leaf].items()
            yield leaf, [_tests(model.columns[i], known, passages[leaf][i]) for i, known in path]


def _passages(model: Model) -> list[dict[int, _Passage]]:
    tree = model.tree
    paths: list[dict[int, _Passage]] = [{}]
    for node in range(tree.n_nodes):
        question = tree.question(node)
        if question is None:
            continue
        if_missing, earlier = paths[node].get(question.column, _Passage())
        for branch, child in enumerate(tree.children(node)):
            share, by_category = missing_share(tree, child), earlier
            if question.routes:
                arrived = (
                    dict.fromkeys(range(len(question.routes)), 1.0) if earlier is None else earlier
                )
                passing = {branch: 1.0, AS_MISSING: share}
                by_category = {
                    category: part * passing[question.routes[category]]
                    for category, part in arrived.items()
                    if question.routes[category] in passing
                }
            elif question.form == Form.PRESENCE and branch == 1:
                by_category = {}
            paths.append(
                {**paths[node], question.column: _Passage(if_missing * share, by_category)}
            )
    return paths


def _tests(column: Column, condition: Condition, passage: _Passage) -> dict[float, list[str]]:
    cell = f"cell.{name_sql(column.name)}"
    tests: dict[float, list[str]] = defaultdict(list)
    if passage.by_category is not None:
        names = defaultdict(list)
        for category, part in passage.by_category.items():
            names[part].append(text_sql(column.categories[category]))
        for part, listed in names.items():
            tests[part].append(f"{cell} IN ({', '.join(listed)})")
    elif condition.known:
        bounds = ((">=", condition.low), ("<", condition.high))
        within = [
            f"{cell} {sign} {cut_sql(column, cut)}" for sign, cut in bounds if cut is not None
        ]
        tests[1.0].append(" AND ".join(within) or f"{cell} IS NOT NULL")
    tests[passage.if_missing].append(f"{cell} IS NULL")
    tests.pop(0.0, None)
    return tests


def _vote(model: Model, parts: dict[int, str]) -> str:
    classes = [text_sql(name) for name in model.target.categories]
    weighted = (model.tree.probabilities * model.class_weights).tolist()
    votes = (
        ", ".join(
            f"({leaf}, {k}, {classes[k]}, {number_sql(p)})" for k, p in enumerate(weighted[leaf])
        )
        for leaf in parts
    )
    return _SHARED.format(
        votes=",\n".join(f"        {line}" for line in votes),
        parts="\n".join(f"          WHEN {leaf} THEN {part}" for leaf, part in parts.items()),
    )


def _part(tests: dict[float, list[str]]) -> str:
    cases = " ".join(
        f"WHEN {_either(some)} THEN {number_sql(part)}" for part, some in tests.items()
    )
    return f"CASE {cases} ELSE 0e0 END" if cases else "0e0"


def _either(tests: list[str]) -> str:
    return f"({' OR '.join(tests)})" if len(tests) > 1 else tests[0] if tests else "1 = 0"


def _refuse_clashes(names: list[str]) -> None:
    if len(names) > _MOST_COLUMNS:
        raise InputError(f"SQL cannot express a tree that uses more than {_MOST_COLUMNS} columns.")
    seen: dict[str, str] = {}
    for name in names:
        if seen.setdefault(name.lower(), name) != name:
            raise InputError(
                f'SQL cannot tell the columns "{seen[name.lower()]}" and "{name}" apart.'
            )
