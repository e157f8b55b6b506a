import json
from pathlib import Path

import numpy as np
import pytest

from shortleaf.data.table import Column, Table
from shortleaf.gain.curve import gain_curve
from shortleaf.gain.growth import grow
from shortleaf.gain.pruning import prune
from shortleaf.gain.text import tree_lines
from shortleaf.model.settings import Settings
from shortleaf.training import fit
from shortleaf.tree.routing import predict_probabilities

CASES = json.loads(Path(__file__).with_name("gain_trees.json").read_text())["cases"]
pytestmark = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def values_of(case, rows):
    def number(cell, feature):
        if cell is None:
            return np.nan
        return feature["values"].index(cell) if feature["values"] else cell

    return np.array([list(map(number, row, case["features"])) for row in rows], float).T


def table_of(case):
    columns = tuple(
        Column(f["name"], "categorical" if f["values"] else "numeric", tuple(f["values"] or ()))
        for f in case["features"]
    )
    rows = [(cells, label) for cells, label, repeats in case["rows"] for _ in range(repeats)]
    labels = np.array([case["classes"].index(label) for _, label in rows], np.int32)
    target = Column("class", "categorical", tuple(case["classes"]))
    return Table(columns, values_of(case, [cells for cells, _ in rows]), target, labels)


def test_root_gains(case):
    table = table_of(case)
    found = [
        [column.name, None if np.isnan(cut) else cut, pytest.approx(gain, abs=1e-9)]
        for index, column in enumerate(table.columns)
        for cut, gain in zip(*gain_curve(table, index), strict=True)
    ]
    assert found == case["expected"]["root_gains"]


def test_unpruned_tree_and_its_predictions(case):
    table, expected = table_of(case), case["expected"]
    tree = grow(table, Settings(method="gain"))
    assert list(tree_lines(tree, table.columns)) == expected["unpruned"]
    leaves = sorted(tree.counts[tree.arity == 0].tolist())
    np.testing.assert_allclose(leaves, sorted(expected["unpruned_leaf_counts"]), atol=1e-9)
    predicted = predict_probabilities(tree, values_of(case, case["queries"]))
    np.testing.assert_allclose(predicted, expected["unpruned_predictions"], atol=1e-9)


@pytest.mark.parametrize("rule", ["total", "added"])
def test_pruned_trees(case, rule):
    table = table_of(case)
    grown = grow(table, Settings(method="gain"))
    for value, lines in case["expected"]["pruned"][rule].items():
        assert list(tree_lines(prune(grown, float(value), rule), table.columns)) == lines
        model = fit(table, Settings(method="gain", penalty=float(value), pruning=rule))
        assert list(tree_lines(model.tree, table.columns)) == lines
