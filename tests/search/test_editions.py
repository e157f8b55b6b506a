"""A link repeats a search, so each edition must go on finding the trees that it found on release.

editions.json holds what they were. Add to it, but never change an entry.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from shortleaf.data.reading import read_table
from shortleaf.model.editions import EDITIONS
from shortleaf.model.settings import Settings
from shortleaf.training import fit

RELEASED = json.loads(Path(__file__).with_name("editions.json").read_text())


def outcome(examples, example, copies, settings):
    table = read_table(examples / f"{example}.csv")
    model = fit(table.take(np.tile(np.arange(table.n_rows), copies)), Settings(**settings))
    return {
        "columns": model.tree.column[model.tree.arity > 0].tolist(),
        "rows": model.tree.counts.sum(axis=1).astype(int).tolist(),
        "bits": round(model.report.cost, 4),
        "sureness": round(float(model.probabilities(table.values).max(axis=1).mean()), 6),
        "work": model.report.work,
    }


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: str(case["given"]))
def test_a_released_edition_repeats_its_trees(examples, case):
    assert outcome(examples, **case["given"]) == case["found"]


def test_every_edition_is_on_record():
    assert {case["given"]["settings"]["edition"] for case in RELEASED} == set(EDITIONS)
