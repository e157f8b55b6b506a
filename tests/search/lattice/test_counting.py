"""Blocks cover every subset once, and their cells hold what counting the rows gives."""

from itertools import combinations

import numpy as np
import pytest

from shortleaf.data.steps import finish
from shortleaf.model.settings import Settings
from shortleaf.search.lattice.bottoms import Bottom
from shortleaf.search.lattice.candidates import gathering
from shortleaf.search.lattice.counting import Counter
from shortleaf.search.lattice.leaves import leaves_of
from shortleaf.search.lattice.subsets import blocks, rank
from shortleaf.search.posing import pose
from tests.naive import table_of


def subsets_of(block):
    return [(*free, *block.fixed) for free in block.free_members.T.tolist()]


@pytest.mark.parametrize(("most", "loose"), [(1, 9), (7, 9), (1000, 9), (1000, 0), (12, 5)])
@pytest.mark.parametrize("size", [0, 1, 3, 8, 9])
def test_blocks_cover_all_subsets_in_order_of_rank(size, most, loose):
    found = []
    for block in blocks(9, size, most, loose):
        assert 1 <= block.n_subsets <= most
        assert block.ranks.start == len(found)
        found += subsets_of(block)
    assert found == sorted(combinations(range(9), size), key=lambda subset: subset[::-1])
    assert [rank(subset) for subset in found] == list(range(len(found)))


@pytest.mark.parametrize("n_stored", [0, 2, 4])
@pytest.mark.parametrize(("n_rows", "n_classes"), [(100, 2), (700, 3), (5000, 9)])
def test_cells_equal_direct_counts(n_rows, n_classes, n_stored):
    random = np.random.RandomState(n_rows)
    X, y = random.rand(n_rows, 7) < random.rand(7), random.randint(0, n_classes, n_rows)
    problem = pose(table_of(X, y), Settings())
    candidates = finish(gathering(problem))
    lanes = Bottom(candidates, leaves_of(problem), problem.shape_code)
    counter = Counter(candidates, lanes, most_bytes=1 << 20)
    finish(counter.storing(n_stored))
    for block in blocks(len(candidates), 4, most=6, loose=7):
        counts = np.concatenate([cells for _, cells in finish(counter.counting(block))], axis=1)
        for index, subset in enumerate(subsets_of(block)):
            expected = np.zeros((16, n_classes), np.int64)
            np.add.at(expected, (candidates.marked[:, subset] @ [1, 2, 4, 8], y), 1)
            assert np.array_equal(counts[:, index, :n_classes], expected)


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({}, [0, 4]),
        ({"method": "errors", "penalty": 1}, [0]),
        ({"code": "uniform"}, [0, 1, 2, 3, 4]),
    ],
)
def test_only_useful_questions_are_candidates(options, kept):
    """A column, its copy, its complement, a constant, and one that sets a single row aside."""
    first = np.arange(8) % 2
    X = np.array([first, first, 1 - first, 0 * first, np.arange(8) == 3]).T
    problem = pose(table_of(X, first), Settings(**options))
    assert sorted(problem.column[finish(gathering(problem)).questions]) == kept
