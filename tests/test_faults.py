"""Odd tables give a right result or a clear message, through Python and the command line alike."""

import csv
import io
import json

import numpy as np
import pytest

from shortleaf import InputError, TreeClassifier
from shortleaf.cli.main import main
from shortleaf.export.formats import SUFFIXES

NAN, INF, HUGE = np.nan, np.inf, np.finfo(np.float64).max
METHODS = [
    {"method": method}
    for method in ("mdl", "consensus", "errors", "gain", "quinlan-rivest", "wallace-patrick")
] + [{"average": True}]

# The rows, their classes, and the right predictions.
ODD = {
    "one row": ([[1, 2]], "a", "a"),
    "one class": ([[n % 3, n % 2] for n in range(9)], "a" * 9, "a" * 9),
    "one column": ([[0], [1]] * 15, "ab" * 15, "ab" * 15),
    "all missing": ([[NAN, NAN]] * 9, "abb" * 3, "b" * 9),
    "all alike": ([[7, 7]] * 9, "abb" * 3, "b" * 9),
    "infinities": ([[-INF], [0], [INF]] * 15, "abc" * 15, "abc" * 15),
    "huge": ([[-HUGE], [1e300], [HUGE], [INF]] * 15, "abab" * 15, "abab" * 15),
    "tiny": ([[0], [5e-324], [1], [1 + 2**-52]] * 15, "abab" * 15, "abab" * 15),
}

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("settings", METHODS, ids=lambda given: str(*given.values()))
def test_odd_arrays(settings, tmp_path):
    for name, (rows, classes, right) in ODD.items():
        TreeClassifier(effort=0.01, **settings).fit(rows, list(classes)).save(tmp_path / "m.json")
        model = TreeClassifier.load(tmp_path / "m.json")
        assert "".join(model.predict(rows)) == right, name
        assert model.predict_proba([[NAN] * len(rows[0])]).sum() == pytest.approx(1), name
        assert model.lower_bound_ <= model.cost_ + 1e-6, name


@pytest.fixture
def train_and_predict(tmp_path, capsys):
    def run(rows, classes):
        data, model = str(tmp_path / "t.csv"), str(tmp_path / "m.json")
        lines = [[*(f"c{at}" for at in range(len(rows[0]))), "y"]]
        lines += [[*map(str, row), label] for row, label in zip(rows, classes, strict=True)]
        (tmp_path / "t.csv").write_text("\n".join(map(",".join, lines)))
        assert main(["train", data, "--effort", "0", "--json", "-o", model]) == 0
        assert json.loads(capsys.readouterr().out)["rows"] == len(rows)
        assert {main(["export", model, "--format", form]) for form in SUFFIXES} <= {0, 1}
        capsys.readouterr()
        assert main(["predict", model, data]) == 0
        return "".join(
            row["predicted"] for row in csv.DictReader(io.StringIO(capsys.readouterr().out))
        )

    return run


@pytest.mark.parametrize("name", ODD)
def test_odd_files(name, train_and_predict):
    rows, classes, right = ODD[name]
    assert train_and_predict(rows, classes) == right


def test_a_thousand_categories(train_and_predict):
    rows = [[f"k{n % 1000}"] for n in range(3000)] + [["common"]] * 200
    classes = "a" * 3000 + "b" * 200
    assert train_and_predict(rows, classes) == classes


@pytest.mark.native
def test_five_thousand_columns():
    X, y = np.zeros((40, 5000)), np.arange(40) % 2
    X[:, -1] = y
    assert TreeClassifier(effort=0).fit(X, y).score(X, y) == 1


@pytest.mark.parametrize(
    ("shape", "classes", "limit"),
    [((2, 5001), 2, "5,000"), ((600, 1), 257, "256"), ((250_001, 100), 2, "25 million|25,000,000")],
)
def test_past_a_limit(shape, classes, limit):
    with pytest.raises(InputError, match=limit):
        TreeClassifier().fit(
            np.broadcast_to(0.0, shape), [f"k{n % classes}" for n in range(shape[0])]
        )


def test_running_out_of_memory_is_a_message(examples, monkeypatch, capsys):
    def exhaust(*_):
        raise MemoryError

    monkeypatch.setattr("shortleaf.cli.train.Training", exhaust)
    assert main(["train", str(examples / "iris.csv")]) == 1
    assert "not enough memory" in capsys.readouterr().err
