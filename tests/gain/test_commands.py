import io
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import numpy as np
import pytest

from shortleaf.cli.assignment import as_declared, dt_create, dt_predict
from shortleaf.cli.main import main
from shortleaf.data.reading import read_files, read_path
from shortleaf.data.table import Column, Table
from shortleaf.experiments.coursework import course_files
from shortleaf.gain.growth import grow
from shortleaf.model.file import load
from shortleaf.model.settings import Settings
from tests.gain import naive

NAMES = "a, b, c.\nX: continuous.\nB: B1, B2.\n"
DATA = "2,B1,a\n2,B1,a\n2,B2,b\n2,?,c\n5,B1,c\n5,B1,c\n5,B2,c\n?,?,c\n"
TREES = """\
Tree before pruning:

X
 < 3.5
    B
      =B1
         Class=[ 2.0, 0.0, 0.8 ]
      =B2
         Class=[ 0.0, 1.0, 0.4 ]
 >= 3.5
    Class=[ 0.0, 0.0, 3.8 ]

Tree after pruning (PRUNEVALUE 1.3):

X
 < 3.5
    Class=[ 2.0, 1.0, 1.2 ]
 >= 3.5
    Class=[ 0.0, 0.0, 3.8 ]
"""
MATRIX = """\
           Actual
Predicted  a  b  c
a          2  1  1
b          0  0  0
c          0  0  4

Accuracy =  75.00%
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("t.names").write_text(NAMES)
    Path("t.data").write_text(DATA)


def run(command, *arguments, status=0):
    """What a command prints: its results, or its complaint if it is expected to fail."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        assert command([str(argument) for argument in arguments]) == status, err.getvalue()
    return (err if status else out).getvalue()


def accuracy(names, train, test, *value):
    run(dt_create, names, train, "t.tree", *value)
    return re.search(r"Accuracy = +(\S+%)", run(dt_predict, names, test, "t.tree"))[1]


def test_create_prints_both_trees_and_predict_prints_the_matrix():
    assert run(dt_create, "t.names", "t.data", "t.tree", 1.3) == TREES
    assert load("t.tree").tree.counts[1].tolist() == [2, 1, 1.25]
    assert run(dt_predict, "t.names", "t.data", "t.tree") == MATRIX


def test_the_default_value_and_the_options():
    run(dt_create, "t.names", "t.data", "t.tree")
    assert load("t.tree").tree.n_leaves == 3
    run(dt_create, "t.names", "t.data", "t.tree", "--pruning", "added", 1)
    assert load("t.tree").tree.n_leaves == 1


def test_an_undeclared_value_is_predicted_as_an_unknown_one():
    run(dt_create, "t.names", "t.data", "t.tree")
    printed = []
    for value in ("B9", "?"):
        Path("t.test").write_text(f"2,{value},a\n2,B2,b\n")
        printed.append(run(dt_predict, "t.names", "t.test", "t.tree"))
    assert printed[0] == printed[1] and printed[0].endswith("Accuracy = 100.00%\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["t.names", "absent.data", "t.tree"], "absent.data"),
        (["t.names", "short.data", "t.tree"], "line 2"),
        (["t.names", "t.data", "t.tree", "-1"], "PRUNEVALUE"),
        (["t.names", "t.data", "t.tree", "nan"], "PRUNEVALUE"),
        (["t.names", "t.data", "t.data"], "is an input"),
    ],
)
def test_a_failed_run_leaves_the_files_untouched(arguments, message):
    Path("short.data").write_text("2,B1,a\n2\n")
    Path("t.tree").write_text("earlier")
    assert message in run(dt_create, *arguments, status=1)
    assert (Path("t.tree").read_text(), Path("t.data").read_text()) == ("earlier", DATA)


@pytest.mark.parametrize(
    ("file", "name", "value"),
    [("credit-a", "credit-a", 1.3), ("hypothyroid", "hypo", 1.3), ("house-votes-84",) * 2 + (1,)],
)
def test_the_twelve_pairs_score_as_the_experiment_and_the_docs_say(
    root, examples, file, name, value
):
    run(main, "pairs", examples / f"{file}.csv")
    scores = [
        accuracy(f"{name}.names", f"{name}.train-{n}.data", f"{name}.test-{n}.data", value)
        for n in range(4)
    ]
    report = run(main, "coursework", examples / f"{file}.csv", value)
    assert [line.split()[-1] for line in report.splitlines()[2:6]] == scores
    assert " | ".join(scores) in (root / "docs" / "gain-trees.md").read_text("utf-8")


def test_the_experiment_runs_on_pairs_that_are_given(examples):
    run(main, "pairs", examples / "iris.csv", "--seed", 7)
    on_files = run(main, "coursework", "iris.names")
    assert on_files == run(main, "coursework", examples / "iris.csv", "--seed", 7)
    assert on_files != run(main, "coursework", examples / "iris.csv")


def test_pairs_does_not_replace_other_files_unasked(examples):
    assert "--force" in run(main, "pairs", examples / "iris.csv", "--stem", "t", status=1)
    assert Path("t.names").read_text() == NAMES and not Path("t.test-0.data").exists()


def test_awkward_names_survive_the_course_files():
    words = ("continuous", "a, b", "St. Paul", "etc.", "x|y", "1:2", "back\\slash", "é")
    columns = (Column("size: a, b | c.", "categorical", words), Column("x", "numeric"))
    values = np.array([[*range(8), np.nan], [0.1, 1e-9, 1e300, -2, 1234.567, np.inf, 7, np.nan, 1]])
    target = Column("class", "categorical", ("yes.", "no, never"))
    table = Table(columns, values, target, np.arange(9, dtype=np.int32) % 2)
    files = {name: text.encode() for name, text in course_files(table, "t")}
    rows = files["t.train-0.data"] + files["t.test-0.data"]
    again = read_files({"t.names": files["t.names"], "t.data": rows}, as_declared("t.names"))
    assert (again.columns, again.target) == (columns, target)
    order = np.argsort(again.values[0])
    np.testing.assert_array_equal(again.values[:, order], values)
    np.testing.assert_array_equal(again.labels[order], table.labels)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [("crx", [1.3], "80.00%"), ("hypo", [1.3], "99.44%"), ("vote", [], "94.81%")],
)
def test_the_files_that_come_with_c45(data_folder, name, value, expected):
    stem = data_folder / "files" / "c45" / name
    assert accuracy(f"{stem}.names", f"{stem}.data", f"{stem}.test", *value) == expected


def test_a_real_table_with_many_unknowns_grows_as_the_naive_learner_does(data_folder):
    stem = data_folder / "files" / "c45" / "labor-neg"
    table = read_path(f"{stem}.data", as_declared(f"{stem}.names"))
    ours, theirs = grow(table, Settings()), naive.grow(table, Settings())
    np.testing.assert_allclose(ours.counts, theirs.counts, atol=1e-9)
