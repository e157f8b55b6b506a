import inspect
import pickle
import re
import signal
import subprocess
import sys

import numpy as np
import pytest

from shortleaf import InputError, TreeClassifier, read_table
from shortleaf.model.settings import Settings
from shortleaf.training import Training

X = np.array([[a, b, c] for a in (0, 1) for b in (0, 1) for c in (0, 1)] * 6)
Y = X[:, 0] & X[:, 1]


def quick(**settings):
    return TreeClassifier(effort=0, **settings)


def test_the_parameters_are_the_settings():
    parameters = inspect.signature(TreeClassifier).parameters
    assert {name: p.default for name, p in parameters.items()} == vars(Settings())
    assert repr(TreeClassifier(max_depth=2)) == "TreeClassifier(max_depth=2)"


def test_a_fit_reports_its_tree():
    model = TreeClassifier(code="uniform", alpha=0.5).fit(X, Y)
    assert (model.n_leaves_, model.depth_, model.proven_, model.score(X, Y)) == (3, 2, True, 1)
    assert model.lower_bound_ == pytest.approx(model.cost_)
    assert str(model).splitlines()[:2] == ["x0?", "├─ < 0.5 → 0 (24 of 24)"]


def test_which_columns_matter():
    model = TreeClassifier(average=True).fit(X, Y)
    entropy = 2 - 0.75 * np.log2(3)
    assert model.feature_importances_ == pytest.approx([1 - 0.5 / entropy, 0.5 / entropy, 0])
    assert list(model.column_probabilities_)[-1] == "x2"
    extra_bits = [other.extra_bits for other in model.runners_up_]
    assert extra_bits == sorted(extra_bits) and extra_bits[0] >= 0
    assert model.export("tree").startswith("x0?") and "x2?" in model.runners_up_[-1].outline
    assert not hasattr(quick(), "feature_importances_")


@pytest.mark.parametrize("labels", [(10, 9), (True, False), (-1.0, 1.0), ("b", "a"), ("1", "1.0")])
def test_labels_keep_their_type_through_a_pickle_and_a_file(labels, tmp_path):
    y = np.array(labels)[Y]
    model = quick().fit(X, y)
    model.save(tmp_path / "m.json")
    for copy in (
        model,
        pickle.loads(pickle.dumps(model)),
        TreeClassifier.load(tmp_path / "m.json"),
    ):
        assert repr(copy.predict(X).tolist()) == repr(y.tolist())
        assert copy.classes_.tolist() == sorted(labels)
        assert copy.get_params() == model.get_params()
        assert copy.score(X, y) == 1


def test_another_table_is_read_with_the_models_columns(examples, tmp_path):
    table = read_table(examples / "penguins.csv")
    model = quick().fit(table)
    lines = (examples / "penguins.csv").read_text().splitlines()[:40]
    (tmp_path / "few.csv").write_text("\n".join(",".join(line.split(",")[::-1]) for line in lines))
    few = read_table(tmp_path / "few.csv", target=table.target.name)
    assert np.array_equal(model.predict_proba(few), model.predict_proba(table)[:39])
    assert model.evaluate(table).accuracy == model.score(table) > 0.9
    assert model.cross_validate(table, holdout=0.25).rows == 86


def test_an_unseen_category_is_missing_and_counted():
    model = quick().fit([["a"], ["b"]] * 9, ["x", "y"] * 9)
    with pytest.warns(UserWarning, match='"x0": 1 cell treated as missing') as caught:
        unseen, missing = model.predict_proba([["c"], [None]]).tolist()
    assert unseen == missing == pytest.approx([0.5, 0.5])
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: quick().predict(X), "not fitted"),
        (lambda: quick().fit(X), "y is None"),
        (lambda: quick().fit("iris.csv", Y), "read_table"),
        (lambda: quick().fit(X, Y[1:]), "47"),
        (lambda: quick().fit(X, np.arange(48) / 7), "not regression"),
        (lambda: quick(method="cart").fit(X, Y), "method must be"),
        (lambda: quick(method="gain", average=True).fit(X, Y), "average needs"),
        (lambda: quick().set_params(depth=3), "depth"),
        (lambda: quick().fit(X, Y).predict(X[:, :2]), "expecting 3 features"),
        (lambda: quick().fit(X, Y).export("pmml"), "pmml"),
    ],
)
def test_mistakes(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_a_mixture_is_saved_but_not_exported_as_one_tree(tmp_path):
    model = TreeClassifier(average=True).fit(X, Y)
    model.save(tmp_path / "m.json")
    assert np.array_equal(
        TreeClassifier.load(tmp_path / "m.json").predict_proba(X), model.predict_proba(X)
    )
    assert "mixture" in model.export("rules")
    for form in ("python", "sql"):
        with pytest.raises(InputError, match="cannot express a mixture"):
            model.export(form)


@pytest.fixture
def press_ctrl_c(monkeypatch):
    """Every search gets a Ctrl-C as soon as it has its first tree."""
    run = Training.run

    def interrupted(training):
        for progress in run(training):
            if training.learner.ready:
                signal.raise_signal(signal.SIGINT)
            yield progress

    monkeypatch.setattr(Training, "run", interrupted)
    monkeypatch.setattr("shortleaf.interruption._last_press", -np.inf)
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, earlier) is signal.default_int_handler


@pytest.mark.native
def test_ctrl_c_keeps_the_best_tree_and_a_second_one_stops_everything(examples, press_ctrl_c):
    table = read_table(examples / "credit-a.csv")
    with pytest.warns(UserWarning, match="best tree so far"):
        model = TreeClassifier(effort=None).fit(table)
    assert model.n_leaves_ > 1 and not model.proven_
    with pytest.raises(KeyboardInterrupt):
        TreeClassifier(effort=None).fit(table)


@pytest.mark.native
def test_data_frames_are_matched_by_name(examples):
    import pandas

    frame = pandas.read_csv(examples / "titanic.csv")
    y = frame.pop("Survived")
    with pytest.warns(UserWarning) as caught:
        model = quick().fit(frame, y)
    assert any(re.search("Name.*left out", str(each.message)) for each in caught)
    predicted = model.predict(frame)
    assert predicted.dtype == y.dtype
    assert model.feature_names_in_.tolist() == frame.columns.tolist()
    assert np.array_equal(model.predict(frame.iloc[:, ::-1]), predicted)
    assert np.array_equal(model.predict(frame.to_numpy()), predicted)
    with pytest.raises(InputError, match="Sex"):
        model.predict(frame.drop(columns="Sex"))


@pytest.mark.native
@pytest.mark.filterwarnings("ignore")
def test_scikit_learns_estimator_checks():
    from sklearn.utils.estimator_checks import check_estimator

    check_estimator(quick(alpha=0.5, max_depth=3))


@pytest.mark.native
def test_fitting_needs_only_numpy(root):
    script = (
        "import sys; before = set(sys.modules); "
        "from shortleaf import TreeClassifier; "
        "TreeClassifier().fit([[0], [1]], [0, 1]).predict([[1]]); "
        "loaded = {name.split('.')[0] for name in set(sys.modules) - before}; "
        "print(*sorted(n for n in loaded - sys.stdlib_module_names if not n.startswith('_')))"
    )
    found = subprocess.check_output([sys.executable, "-c", script], cwd=root / "py", text=True)
    assert set(found.split()) - {"cython_runtime"} == {"numpy", "shortleaf"}


def test_records_and_single_cases_are_matched_by_name():
    records = [{"a": a, "b": b} for a, b, _ in X.tolist()]
    model = quick().fit(records, Y)
    assert model.score(np.rec.fromarrays([X[:, 1], X[:, 0]], names="b,a"), Y[:, None].tolist()) == 1
    assert model.predict({"b": 1, "a": 1}).tolist() == [1]


def test_a_loaded_model_takes_the_columns_that_the_fitted_one_took(tmp_path):
    frame = {"id": np.arange(len(X)), "a": X[:, 0], "b": X[:, 1]}
    with pytest.warns(UserWarning, match="left out"):
        quick().fit(frame, Y).save(tmp_path / "m.json")
    loaded = TreeClassifier.load(tmp_path / "m.json")
    assert loaded.feature_names_in_.tolist() == ["id", "a", "b"]
    assert loaded.score(np.column_stack(list(frame.values())), Y) == 1


def test_the_readers_warnings_reach_a_script(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("x,class\n" + "1.5,p\n2.5,q\n" * 5 + "oops,q\n")
    with pytest.warns(UserWarning, match='"oops" on line 12'):
        quick().fit(read_table(path))
    with pytest.warns(UserWarning, match="1 row with no class"):
        quick().fit(X, [None, *Y[1:]])


def test_mistaken_arguments_are_named():
    with pytest.raises(InputError, match="mixes numbers and text"):
        quick().fit(X, [1, "a"] * 24)
    with pytest.raises(InputError, match="not a name"):
        quick().fit({"a": X[:, 0]}, "a")
    with pytest.raises(InputError, match="seed must be a whole number"):
        quick().cross_validate(X, Y, seed=None)
