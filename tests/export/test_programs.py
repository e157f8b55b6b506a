"""The exported Python and SQL are run, and must agree with the model."""

import math
from dataclasses import replace
from datetime import date, time

import numpy as np
import pytest

from shortleaf.data.printing import format_value
from shortleaf.data.table import Column
from shortleaf.errors import InputError
from shortleaf.export.formats import export_text
from shortleaf.tree.question import Form, Question
from tests.random_models import chain_model, leaf, model_of, random_model, random_values, split


def cases_of(model, values, missing=None):
    def cell(column, value):
        if math.isnan(value):
            return "never seen" if missing and column.kind == "categorical" else missing
        return value if column.kind == "numeric" else format_value(column, value)

    return [
        {column.name: cell(column, value) for column, value in zip(model.columns, row, strict=True)}
        for row in values.T.tolist()
    ]


def expected(model, values):
    return [model.target.categories[k] for k in model.decide(model.probabilities(values))]


def module_of(model):
    names = {}
    exec(export_text(model, "python"), names)
    return names


def by_python(model, cases):
    return list(map(module_of(model)["predict"], cases))


def by_sql(model, cases, kind=""):
    database = pytest.importorskip("sqlite3").connect(":memory:")
    names = ", ".join(f'"{name.replace(chr(34), chr(34) * 2)}" {kind}' for name in cases[0])
    database.execute(f'CREATE TABLE "my ""data""" ({names})')
    marks = ", ".join("?" * len(cases[0]))
    rows = [tuple(case.values()) for case in cases]
    database.executemany(f'INSERT INTO "my ""data""" VALUES ({marks})', rows)
    result = database.execute(export_text(model, "sql", 'my "data"')).fetchall()
    database.close()
    assert {len(row) for row in result} == {len(cases[0]) + 1}
    return [row[-1] for row in result]


RUNNERS = pytest.mark.parametrize("run", [by_python, by_sql])


@RUNNERS
@pytest.mark.parametrize("missing", [None, "NA"])
def test_random_trees_at_their_cuts_and_with_missing_values(run, missing):
    for seed in range(25):
        model, values = random_model(seed), random_values(seed)
        assert run(model, cases_of(model, values, missing)) == expected(model, values), seed


def test_python_gives_the_probabilities():
    for seed in range(10):
        model, values = random_model(seed), random_values(seed)
        predict_proba = module_of(model)["predict_proba"]
        found = [list(predict_proba(case).values()) for case in cases_of(model, values, math.nan)]
        np.testing.assert_allclose(found, model.probabilities(values), atol=1e-12)


@RUNNERS
def test_a_tree_deeper_than_any_nesting_limit(run):
    model, values = chain_model(1100), np.full((6, 6), np.nan)
    values[0] = [0, 500, 1099, 2000, np.nan, 700]
    values[1] = [0, 900, 1098, 2000, 650, np.nan]
    assert run(model, cases_of(model, values)) == expected(model, values)


@RUNNERS
def test_a_single_leaf(run):
    assert run(model_of(leaf(1, 5, 2)), [{"any": 1}]) == ["o'clock"]


@RUNNERS
def test_other_spellings_of_a_category(run):
    columns = (Column("c", "categorical", ("Yes", "1", "other")),)
    question = Question(Form.MULTIWAY, 0, routes=(0, 1, 2), missing=2)
    model = model_of(split(question, leaf(9, 0, 0), leaf(0, 9, 0), leaf(0, 0, 9)), columns)
    found = run(model, [{"c": cell} for cell in ("yes ", "YES", 1, 1.0, "?", "new")])
    assert [model.target.categories.index(name) for name in found] == [0, 0, 1, 1, 2, 2]


def test_sql_reads_numbers_from_text_columns():
    model = model_of(split(Question(Form.CUT, 0, 9.5, missing=1), leaf(9, 0, 0), leaf(0, 9, 0)))
    found = by_sql(model, [{model.columns[0].name: cell} for cell in ("9", "10", "", "?")], "TEXT")
    assert [model.target.categories.index(name) for name in found] == [0, 1, 1, 1]


def cut_model(column, cut):
    return model_of(split(Question(Form.CUT, 0, cut), leaf(9, 0, 0), leaf(0, 8, 0)), (column,))


@RUNNERS
def test_marks_among_numbers_and_other_spellings_of_truth(run):
    question = Question(Form.CUT, 0, 5.0, missing=1)
    column = Column("x", "numeric", missing=("-1",))
    model = model_of(split(question, leaf(9, 0, 0), leaf(0, 8, 0)), (column,))
    found = run(model, [{"x": cell} for cell in (0, ".", "None", "-", -1.0)])
    assert [model.target.categories.index(name) for name in found] == [0, 1, 1, 1, 1]
    question = Question(Form.MULTIWAY, 0, routes=(0, 1), missing=0)
    column = Column("x", "categorical", ("False", "True"))
    model = model_of(split(question, leaf(9, 0, 0), leaf(0, 8, 0)), (column,))
    found = run(model, [{"x": cell} for cell in (0, 1, 1.0, "WAHR", True)])
    assert [model.target.categories.index(name) for name in found] == [0, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("kind", "cell"), [("numeric", "1,5"), ("numeric", "$12"), ("date", "31/01/2024")]
)
def test_sql_predicts_nothing_from_what_it_cannot_read(kind, cell):
    assert by_sql(cut_model(Column("x", kind), 0.0), [{"x": cell}]) == [None]


def test_python_takes_dates_and_times_and_refuses_what_it_cannot_read():
    first, second, _ = cut_model(Column("x", "date"), 0.0).target.categories
    cases = [{"x": date(1969, 12, 31)}, {"x": date(1970, 1, 1)}]
    assert by_python(cut_model(Column("x", "date"), 0.0), cases) == [first, second]
    by_clock = cut_model(Column("x", "numeric", clock=True), 7.5 * 3600)
    assert by_python(by_clock, [{"x": "7:29"}, {"x": time(7, 30)}]) == [first, second]
    with pytest.raises(ValueError, match="1,5"):
        by_python(cut_model(Column("x", "numeric"), 0.0), [{"x": "1,5"}])


@pytest.mark.parametrize(
    ("column", "cut", "cause"),
    [
        (Column("start", "numeric", clock=True), 60.0, 'hours and minutes in the column "start"'),
        (Column("huge", "numeric"), math.inf, 'cut at inf in the column "huge"'),
        (Column("a\0b", "numeric"), 1.0, "characters"),
    ],
)
def test_sql_refuses_by_name(column, cut, cause):
    with pytest.raises(InputError, match=cause):
        export_text(cut_model(column, cut), "sql")


def test_sql_refuses_names_that_differ_only_in_case():
    model = replace(chain_model(2), columns=(Column("age", "numeric"), Column("Age", "numeric")))
    with pytest.raises(InputError, match='"age" and "Age"'):
        export_text(model, "sql")
