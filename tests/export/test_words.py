import re
from dataclasses import replace

import pytest

from shortleaf.data.table import Column
from shortleaf.export.formats import export_text
from shortleaf.export.rules import list_rules
from shortleaf.export.wording import count_text, word_tree
from shortleaf.tree.question import AS_MISSING, Form, Question
from tests.random_models import DAY, chain_model, leaf, model_of, random_model, split

COLUMNS = (
    Column("age", "numeric"),
    Column("town", "categorical", ("Ayr", "Bath", "Cork", "Derry", "Ely", "Rye, Kent")),
    Column("joined", "date"),
)
TARGET = Column("stays", "categorical", ("no", "yes"))


def answers(question):
    tree = model_of(split(question, leaf(1, 0), leaf(0, 1)), COLUMNS, TARGET).tree
    return word_tree(tree, COLUMNS).answers[1:]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (Question(Form.CUT, 0, 18.0), ["< 18", "≥ 18"]),
        (
            Question(Form.CUT, 0, 0.1 + 1e-9, missing=0),
            ["< 0.100000001 or missing", "≥ 0.100000001"],
        ),
        (Question(Form.CUT, 2, 365.0 * DAY), ["before 1971-01-01", "on or after 1971-01-01"]),
        (Question(Form.PRESENCE, 1, missing=1), ["known", "missing"]),
        (
            Question(Form.SET, 1, routes=(0, 0, 1, 1, 0, 1), missing=0),
            ["Ayr, Bath, Ely or missing", 'Cork, Derry or "Rye, Kent"'],
        ),
        (Question(Form.SET, 1, routes=(1, 0, 0, 0, 0, 0)), ["not Ayr", "Ayr"]),
        (Question(Form.SET, 1, routes=(1, AS_MISSING, 0, 0, 0, 0)), ["not Ayr or Bath", "Ayr"]),
    ],
)
def test_answers(question, words):
    assert answers(question) == words


@pytest.fixture
def model():
    towns = Question(Form.SET, 1, routes=(0, 1, 1, 1, 1, 0))
    young = split(Question(Form.CUT, 0, 18.0, missing=1), leaf(5, 0), leaf(1, 49))
    old = split(
        Question(Form.SET, 1, routes=(0, 0, 1, 1, 1, 1)),
        split(towns, leaf(2.5, 0), leaf(0, 0)),
        leaf(0, 3),
    )
    return model_of(split(Question(Form.CUT, 0, 65.0, missing=0), young, old), COLUMNS, TARGET)


def test_rules_merge_what_is_asked_twice(model):
    assert [(rule.conditions, str(rule.verdict)) for rule in list_rules(model)][:4] == [
        (["age < 18"], "5 of 5"),
        (["18 ≤ age < 65 or missing"], "49 of 50"),
        (["age ≥ 65", "town is Ayr"], "2.5 of 2.5"),
        (["age ≥ 65", "town is Bath"], "no training rows"),
    ]
    assert "IF   age ≥ 65\nAND  town is Ayr\nTHEN stays is no (2.5 of 2.5)" in export_text(
        model, "rules"
    )


def test_outline(model):
    assert export_text(model, "tree").splitlines() == [
        "age?",
        "├─ < 65 or missing → age?",
        "│  ├─ < 18 → no (5 of 5)",
        "│  └─ ≥ 18 or missing → yes (49 of 50)",
        "└─ ≥ 65 → town?",
        "   ├─ Ayr or Bath → town?",
        "   │  ├─ Ayr → no (2.5 of 2.5)",
        "   │  └─ Bath → no (no training rows)",
        "   └─ not Ayr or Bath → yes (3 of 3)",
    ]


def test_counts_keep_their_zeros():
    assert [count_text(n) for n in (0, 100, 1200.5, 1 / 3)] == ["0", "100", "1,200.5", "0.33"]


def test_a_deep_tree_has_short_rules():
    assert max(len(rule.conditions) for rule in list_rules(chain_model(1100))) == 2


def test_names_cannot_break_lines_or_steer_the_terminal(model):
    hostile = replace(model, columns=(Column("a\nb\x1b[2J", "numeric"), *COLUMNS[1:]))
    for form in ("rules", "tree"):
        text = export_text(hostile, form)
        assert "a\\nb\\x1b[2J" in text
        assert text.count("\n") == export_text(model, form).count("\n")


def test_dot_keeps_names_inside_their_quotes():
    statement = re.compile(r'  n\d+( -> n\d+)? \[label="(?:[^"\\]|\\[\\"n])*"(, \w+=[#"\w.]+)?\];')
    for seed in range(10):
        model = random_model(seed)
        lines = export_text(model, "dot").splitlines()[4:-1]
        assert len(lines) == 2 * model.tree.n_nodes - 1
        assert all(map(statement.fullmatch, lines))
