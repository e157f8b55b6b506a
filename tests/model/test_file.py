import json
import math
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from shortleaf.errors import InputError
from shortleaf.export.formats import SUFFIXES, export_text
from shortleaf.model.file import dumps, load, loads, save
from shortleaf.saving import replacing
from shortleaf.tree.mixture import Mixture
from shortleaf.tree.question import Form, Question
from tests.random_models import chain_model, leaf, model_of, random_model, random_values, split

VERSION_1 = Path(__file__).with_name("version-1")


def with_mixture(model):
    mixture = Mixture(
        questions=(Question(Form.CUT, 0, 0.1), Question(Form.SET, 3, routes=(0, 1, -1), missing=1)),
        stop=np.array([0.2, 1, 1, 1]),
        probabilities=np.array([[0.4, 0.3, 0.3], [1, 0, 0], [0, 1, 0], [0, 0.5, 0.5]]),
        node=np.array([0, 0], np.int32),
        question=np.array([0, 1], np.int32),
        weight=np.array([0.5, 0.3]),
        children=np.array([[1, 2], [2, 3]], np.int32),
        share=np.array([0.25, 0.5]),
    )
    return replace(model, mixture=mixture)


def test_a_model_comes_back_exactly():
    infinite = model_of(split(Question(Form.CUT, 0, math.inf), leaf(1, 0, 0), leaf(0, 1, 0)))
    values = random_values(0)
    for model in (
        *map(random_model, range(8)),
        with_mixture(infinite),
        infinite,
        chain_model(1100),
    ):
        text = dumps(model)
        json.loads(text, parse_constant=pytest.fail)
        again = loads(text)
        assert dumps(again) == text
        assert (again.columns, again.settings, again.report) == (
            model.columns,
            model.settings,
            model.report,
        )
        assert np.array_equal(
            again.probabilities(values[:, :9]), model.probabilities(values[:, :9])
        )


@pytest.mark.parametrize("name", ["tree", "mixture"])
def test_version_1_files_still_open_and_predict_alike(name):
    known = json.loads((VERSION_1 / "predictions.json").read_text())
    model = load(VERSION_1 / f"{name}.json")
    found = model.probabilities(np.array(known["values"], np.float64))
    np.testing.assert_allclose(found, known[name], atol=1e-12)
    assert model.settings.edition == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_or_a_shell_saved_again(encoding):
    text = dumps(random_model(0))
    assert dumps(loads(text.replace("\n", "\r\n").encode(encoding))) == text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: "", "not a Shortleaf model"),
        (lambda text: text.replace(":null", ":" + "[" * 100_000), "damaged"),
        (lambda text: b"\x80\x04cos\nsystem\n", "not a Shortleaf model"),
        (lambda text: '{"tree": []}', "not a Shortleaf model"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer Shortleaf"),
        (
            lambda text: text.replace('"arity":[2,', '"arity":[0,'),
            "tree.arity does not form a tree",
        ),
        (lambda text: text.replace('"mdl"', '"other"'), "method must be"),
    ],
)
def test_a_bad_file_gets_a_message(change, message):
    with pytest.raises(InputError, match=f"^m.json .*{message}"):
        loads(change(dumps(chain_model(3))), "m.json")


def places(plain):
    keys = plain if isinstance(plain, dict) else range(len(plain))
    for key in keys:
        yield plain, key
        if isinstance(plain[key], dict | list):
            yield from places(plain[key])


def test_any_damage_is_refused_or_leaves_a_model_that_works():
    draw, refused = random.Random(0), 0
    strange = [None, -1, 0, 1, 2, 4, 10**400, 1e308, 0.5, math.nan, "inf", "x", [], [[]], {}, True]
    for trial in range(400):
        model = random_model(trial % 5, depth=2)
        document = json.loads(dumps(with_mixture(model) if trial % 2 else model))
        holder, key = draw.choice(list(places(document)))
        holder[key] = draw.choice(strange)
        if draw.random() < 0.1:
            del holder[key]
        try:
            damaged = loads(json.dumps(document))
        except InputError:
            refused += 1
            continue
        values = np.full((len(damaged.columns), 2), np.nan)
        values[:, 1] = [
            0 if c.kind != "categorical" or c.categories else np.nan for c in damaged.columns
        ]
        assert damaged.probabilities(values).sum(axis=1) == pytest.approx(1)
        for form in ("rules", "dot") if damaged.mixture else SUFFIXES.keys() - {"sql"}:
            assert export_text(damaged, form)
    assert 200 < refused < 400


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "model.json"
    save(random_model(0), path)
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write("half")
        raise KeyboardInterrupt
    assert path.read_text() == dumps(random_model(0))
    assert list(tmp_path.iterdir()) == [path]
