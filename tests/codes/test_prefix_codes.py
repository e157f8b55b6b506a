"""The codes are real ones: the probabilities 2^-bits of all they can say sum to at most 1."""

import itertools
import math

import numpy as np
import pytest

from shortleaf.codes.questions import _set_bits, cuts_of, sets_of
from shortleaf.codes.ranks import ranks_of
from shortleaf.codes.ticks import TICKS
from shortleaf.model.editions import EDITIONS
from shortleaf.model.settings import Settings
from shortleaf.search.posing import pose
from shortleaf.search.wide.pilot import with_prior
from tests.naive import random_table, table_of


def kraft(bits):
    return float(np.sum(2.0 ** -np.asarray(bits)))


def tree_mass(problem, depth, used=frozenset()):
    """The sum over all trees of at most this depth, whether or not their questions part rows."""
    shapes = problem.shape_code
    mass = 2 ** (-shapes.leaf[len(used)] / TICKS)
    for question in range(problem.n_questions if depth else 0):
        if question not in used:
            after = used | {question} if problem.spends[question] else used
            bits = (shapes.split[len(used)] + problem.price[question]) / TICKS
            mass += 2**-bits * tree_mass(problem, depth - 1, after) ** 2
    return mass


@pytest.mark.parametrize("n_values", [2, 3, 16, 17, 100, 1000])
@pytest.mark.parametrize("gaps", [0, 3])
def test_a_numeric_column_spends_all_its_probability(n_values, gaps):
    values = np.append(np.arange(n_values) * 0.3, [np.nan] * gaps)
    assert kraft(cuts_of(values, most_cuts=255).bits) == pytest.approx(1)


@pytest.mark.parametrize("n_categories", range(2, 14))
def test_all_ways_to_part_categories_spend_all_the_probability(n_categories):
    sides = range(1, n_categories // 2 + 1)
    ways = [math.comb(n_categories, size) / (1 + (2 * size == n_categories)) for size in sides]
    assert sum(ways) == 2 ** (n_categories - 1) - 1
    bits = [_set_bits(n_categories, size) for size in sides]
    assert np.dot(ways, 2.0 ** -np.array(bits)) == pytest.approx(1)


@pytest.mark.parametrize("n_categories", [2, 4, 6, 7, 40])
def test_no_way_to_part_categories_is_offered_twice(n_categories):
    values = np.arange(200.0) % n_categories
    sets = sets_of(values, (values % 3).astype(np.int32))
    everything = frozenset(range(n_categories))
    partings = {frozenset([frozenset(m), everything - set(m)]) for m in sets.members}
    assert len(partings) == len(sets.members)
    assert kraft(sets.bits) <= 1 + 1e-9


@pytest.mark.parametrize("code", ["uniform", "half"])
def test_the_thesis_codes_are_complete_on_binary_columns(code):
    problem = pose(random_table(0, binary=True), Settings(code=code))
    assert tree_mass(problem, depth=4) == pytest.approx(1)


@pytest.mark.parametrize("code", ["auto", "uniform", "half", "quinlan-rivest", "wallace-patrick"])
@pytest.mark.parametrize("seed", range(4))
def test_trees_on_any_columns_never_overspend(code, seed):
    problem = pose(random_table(seed), Settings(code=code))
    assert tree_mass(problem, 2) < tree_mass(problem, 3) <= 1 + 1e-8


@pytest.mark.parametrize("alpha", ["auto", 0.19, 1.0])
def test_the_leaf_code_is_complete(alpha):
    problem = pose(table_of(np.zeros((12, 1)), [0, 1, 2] * 4), Settings(alpha=alpha))
    counts = [np.bincount(labels, minlength=3) for labels in itertools.product(range(3), repeat=4)]
    assert kraft(problem.leaf_code.cost(np.array(counts).T) / TICKS) == pytest.approx(1)


@pytest.mark.parametrize("prior", EDITIONS[2].priors, ids=str)
def test_a_leaf_names_the_class_that_makes_its_labels_shortest(prior):
    """The cost is that of sending the labels one by one, so the receiver can read them."""
    plain = pose(table_of(np.zeros((2100, 1)), [0, 1, 2] * 700), Settings())
    problem = with_prior(plain, prior)
    assert (problem.shape_code.leaf - plain.shape_code.leaf) / TICKS == pytest.approx(math.log2(3))

    def sent(labels, named):
        weights, bits = np.where(np.arange(3) == named, prior.odds, 1.0), 0.0
        weights *= prior.rows / weights.sum()
        for label in labels:
            bits -= math.log2(weights[label] / weights.sum())
            weights[label] += 1
        return bits

    for counts in [0, 0, 0], [0, 1, 0], [2, 2, 1], [0, 3, 40], [600, 513, 7]:
        labels, column = np.repeat(range(3), counts), np.array(counts)[:, None]
        cost = problem.leaf_code.cost(column)
        assert cost / TICKS == pytest.approx(min(sent(labels, k) for k in range(3)), abs=1e-6)
        assert problem.leaf_code.floor(column) <= cost


@pytest.mark.parametrize(
    "pool",
    [[0, 1], [3, 7, 65535], [-1, -0.0, 0, 65536], [0.5, np.inf, -np.inf, 1e300], [2, np.nan]],
)
def test_ranks_equal_those_from_sorting(pool):
    values = np.random.RandomState(0).choice(pool, 40).astype(float)
    distinct, ranks = np.unique(values, return_inverse=True)
    assert ranks_of(values).of_rows.tolist() == ranks.tolist()
    assert ranks_of(values).distinct.tolist() == distinct[~np.isnan(distinct)].tolist()
