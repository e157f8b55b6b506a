import pytest

from shortleaf.bridge import predicting
from shortleaf.data.steps import finish
from shortleaf.data.table import Column
from shortleaf.model.file import dumps
from shortleaf.tree.question import Form, Question
from tests.random_models import DAY, leaf, model_of, split

COLUMNS = (Column("unused", "numeric"), Column("size", "numeric"), Column("day", "date"))
LARGE = split(Question(Form.CUT, 2, 40.0 * DAY), leaf(0, 10), leaf(20, 0))
TARGET = Column("y", "categorical", ("a", "b"))
MODEL = dumps(model_of(split(Question(Form.CUT, 1, 2.5), leaf(10, 0), LARGE), COLUMNS, TARGET))


def test_the_form_asks_only_what_matters():
    assert [question["name"] for question in predicting.questions(MODEL)] == ["size", "day"]


def test_a_case_at_the_cut():
    found = predicting.one_case(MODEL, [("size", " 2.5"), ("day", "1970-02-09")])
    assert (found["predicted"], found["faults"]) == (1, [])
    assert found["reasons"] == ["size ≥ 2.5", "day is before 1970-02-10"]


@pytest.mark.parametrize("day", ["soon", "01/03/1970"])
def test_what_cannot_be_read_is_named_and_counts_as_unknown(day):
    found = predicting.one_case(MODEL, [("size", "3"), ("day", day)])
    assert [name for name, _ in found["faults"]] == ["day"]
    assert found["reach"] == pytest.approx([1, 0, 1, 1 / 3, 2 / 3])


def test_a_file_of_several_blocks_has_one_header(monkeypatch):
    monkeypatch.setattr("shortleaf.export.predictions._CELLS_AT_ONCE", 10)
    text = b"day,size\n" + b"1970-01-01,1\n1970-01-01,3\n" * 5
    found = finish(predicting.whole_file(MODEL, [{"name": "new.csv", "bytes": text}]))
    assert [line.split(b",")[2] for line in found["csv"].splitlines()] == [
        b"predicted",
        *[b"a", b"b"] * 5,
    ]
    assert found["counts"].tolist() == [5, 5]
