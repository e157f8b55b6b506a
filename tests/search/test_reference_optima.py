"""Optima that other solvers have proven, on benchmark tables that are not in the repository."""

import numpy as np
import pytest

from shortleaf import TreeClassifier


@pytest.mark.native
@pytest.mark.parametrize(
    ("name", "penalty", "optimum"),
    [
        ("tic-tac-toe", 5, 152),
        ("vote", 2, 21),
        ("primary-tumor", 2, 59),
        ("hepatitis", 1, 16),
        ("kr-vs-kp", 16, 240),
        ("hypothyroid", 16, 118),
    ],
)
def test_the_default_effort_finds_the_optimum_at_any_depth(data_folder, name, penalty, optimum):
    cells = np.loadtxt(data_folder / "binary" / f"{name}.txt", np.int8)
    model = TreeClassifier(method="errors", penalty=penalty).fit(cells[:, 1:], cells[:, 0])
    assert model.lower_bound_ <= model.cost_ == optimum
