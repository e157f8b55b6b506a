"""The calls behind the tree, its scores and its selection, against the engine used directly."""

import json
import re

import numpy as np
import pytest

from shortleaf.bridge import examples as gallery
from shortleaf.bridge import explore, insight, scatter, scoring, search, session
from shortleaf.bridge.plain import to_page
from shortleaf.data.steps import finish
from shortleaf.errors import InputError
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.splits import folds
from shortleaf.evaluation.trial import try_splits
from shortleaf.model.settings import Settings

QUICK = {"effort": 0, "alpha": 0.5}
CHECK = {"check": "auto", "held": 25, "folds": 3, "seed": 0}


def files(**contents):
    return [{"name": name, "bytes": content} for name, content in contents.items()]


def open_files(given, test=()):
    opened = finish(session.read(1, given, test, {}))
    session.adopt(1)
    return opened


def searched(settings, **more):
    finish(search.run(settings, **more))
    return search.best(settings)


@pytest.fixture
def penguins(examples):
    content = (examples / "penguins.csv").read_bytes()
    open_files(files(penguins=content))
    return content


@pytest.fixture
def result(penguins):
    return searched(QUICK)["result"]


def test_the_page_offers_every_setting(root):
    source = (root / "web" / "src" / "state" / "settingsTable.ts").read_text(encoding="utf-8")
    fields = re.search(r"interface Settings \{(.*?)\}", source, re.DOTALL)[1]
    assert set(re.findall(r"(\w+):", fields)) == set(Settings().to_plain())


def test_the_catalogue_describes_every_example(examples):
    catalogue = json.loads((examples / "catalogue.json").read_text(encoding="utf-8"))
    assert {each["id"] for each in catalogue} == {path.stem for path in examples.glob("*.csv")}
    for each in catalogue:
        header, *rows = (examples / f"{each['id']}.csv").read_text(encoding="utf-8").splitlines()
        assert (len(rows), each["target"] in header.split(",")) == (each["rows"], True)


def test_a_solved_example_is_strict_json(examples):
    data = (examples / "weather.csv").read_bytes()
    solved = finish(gallery.solve("weather.csv", data, "class", {}))
    solved = json.loads(json.dumps(to_page(solved), allow_nan=False))
    assert solved["searched"]["result"]["report"]["proven"]
    assert (solved["scores"]["kind"], solved["scores"]["rows"]) == ("folds", 14)


def test_a_table_stays_in_use_until_the_next_is_adopted(penguins):
    finish(session.read(2, files(other=b"a,b\n1,x\n2,y\n"), [], {}))
    with pytest.raises(InputError):
        finish(session.read(3, files(empty=b""), [], {}))
    assert session.table().n_rows == 344


def test_a_stopped_search_is_repeated_from_its_work_whatever_the_time_limit(penguins):
    settings = {"alpha": 0.5, "seconds": 1000}
    for _ in search.run(settings):
        if session.current.search.training.work > 60_000:
            break
    stopped = search.best(settings)["result"]
    open_files(files(penguins=penguins))
    again = searched(settings | {"seconds": 0}, work=stopped["report"]["work"])["result"]
    assert (again["tree"], again["report"]) == (stopped["tree"], stopped["report"])


def test_searching_longer_goes_on_from_where_it_stopped(result, monkeypatch):
    monkeypatch.setattr(search, "DEFAULT_WORK", 50_000)
    training = session.current.search.training
    longer = searched(QUICK, work=0, longer=True)
    assert session.current.search.training is training
    work, cost, bound = np.array(longer["standing"]["trace"]).T
    assert work[-1] >= 50_000
    assert (np.diff(cost) <= 0).all() and (np.diff(bound) >= 0).all()
    assert bound[-1] <= cost[-1] <= result["report"]["cost"]


def test_folds_in_any_order_score_as_the_engine_does(penguins):
    check, table = CHECK | {"check": "folds"}, session.table()
    outcomes = [finish(scoring.trial(QUICK, check, part)) for part in (2, 0, 1)]
    expected = Scores.of(try_splits(table, Settings(**QUICK), folds(table, 3)), table.classes)
    assert scoring.summarise(check, outcomes)["matrix"] == expected.matrix.tolist()
    assert scoring.plan(CHECK) == {"kind": "holdout", "parts": 1}


def test_a_model_file_with_a_table_is_scored_on_it(result, penguins):
    opened = open_files(files(rows=penguins, saved=result["model"].encode()))
    assert (opened["dataset"], opened["result"]["tree"]) == (None, result["tree"])
    leaves = [node for node in result["tree"]["nodes"] if not node["children"]]
    scores = scoring.on_test_file(result["model"])
    assert scores["correct"] == sum(leaf["counts"][leaf["predicted"]] for leaf in leaves)


def test_rows_histograms_and_counts_agree_at_every_node(result):
    model, labels = result["model"], session.table().labels
    histograms = finish(explore.histograms(model))
    for number, node in enumerate(result["tree"]["nodes"]):
        rows = np.frombuffer(explore.rows_at(model, number, False), "<i4")
        assert np.bincount(labels[rows], minlength=3).tolist() == node["counts"]
        assert explore.reach(model, rows.tolist(), False)[[0, number]].tolist() == [len(rows)] * 2
        if node["children"] and histograms[number]["low"]:
            bins, [cut] = histograms[number]["bins"], histograms[number]["cuts"]
            below = result["tree"]["nodes"][node["children"][0]]
            missing = sum(node["counts"]) - bins.sum()
            missing *= "missing" in below["answer"]
            assert bins[: round(cut * len(bins))].sum() + missing == sum(below["counts"])


def test_regions_are_the_trees_predictions():
    rows = [(x, kind) for x in range(40) for kind in "pq"]
    text = "".join(f"{x / 4},{kind},{x < 12 and kind == 'q'}\n" for x, kind in rows * 2)
    open_files(files(grid=f"x,kind,class\n{text}".encode()))
    plot = scatter.plot(searched(QUICK)["result"]["model"], 0, 1)
    assert plot["regions"]["labels"].tolist() == [[0, 1], [0, 0]]
    assert (plot["regions"]["agreement"] == 1).all()
    box = [-1, 0.5, plot["x"]["edges"][1], 1.5]
    inside = np.frombuffer(scatter.rows_within(0, 1, box), "<i4")
    assert inside.tolist() == np.flatnonzero(session.table().labels).tolist()


def test_extreme_values_can_be_drawn():
    values = ["-1e308", "1e308", "inf", "", "0", "1"] * 20
    text = "".join(f"{value},,{value in ('1e308', 'inf')}\n" for value in values)
    given = files(odd=f"x,blank,class\n{text}".encode())
    finish(session.read(1, given, [], {"types": {"x": "numeric"}, "use": ["blank"]}))
    session.adopt(1)
    model = searched(QUICK)["result"]["model"]
    assert finish(explore.histograms(model))[0]["bins"].sum() == 80
    assert np.isfinite(scatter.plot(model, 0, 0)["x"]["edges"]).all()


def test_a_fresh_worker_gives_the_same_reasons(result, penguins):
    reasons = to_page(finish(insight.look(result["model"])))
    assert sum(node["own"] for node in reasons["nodes"]) == pytest.approx(result["report"]["cost"])
    assert sum(column["share"] for column in reasons["columns"]) == pytest.approx(1)
    open_files(files(penguins=penguins))
    assert to_page(finish(insight.look(result["model"]))) == reasons
