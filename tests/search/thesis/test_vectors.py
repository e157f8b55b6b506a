"""Leaf codes and context trees against values found by brute force."""

import json
import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from shortleaf.codes.leaves import DirichletCode, QuinlanRivestCode, dirichlet_bits
from shortleaf.codes.ticks import TICKS
from shortleaf.errors import InputError
from shortleaf.search.thesis.context_tree import ContextTree, level_weights

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text())


def cases(name, wanted=bool):
    chosen = [case for case in VECTORS[name] if wanted(case)]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


@cases("leaf_codes")
def test_the_leaf_formula(case):
    for name, alpha in [("kt", 0.5), ("laplace", 1.0), ("alpha_0.19", 0.19)]:
        bits = dirichlet_bits(case["counts"], [alpha] * len(case["counts"]))
        assert bits == pytest.approx(case["expected"][name], abs=1e-9)


@cases("leaf_codes", lambda case: all(isinstance(count, int) for count in case["counts"]))
def test_the_leaf_tables(case):
    counts = case["counts"]
    leaf = np.array(counts, np.int32)[:, None]
    kt, laplace, sharp = (DirichletCode([a] * len(counts), counts) for a in (0.5, 1.0, 0.19))
    found = {
        "kt": kt.cost(leaf),
        "laplace": laplace.cost(leaf),
        "alpha_0.19": sharp.cost(leaf),
        "pure_bound_kt": kt.floor(leaf),
    }
    if len(counts) == 2:
        found["quinlan_rivest_with_default_bit"] = QuinlanRivestCode(sum(counts)).cost(leaf)
    bits = {name: ticks[0] / TICKS for name, ticks in found.items()}
    assert bits == pytest.approx(case["expected"], abs=1e-9)


@cases("context_trees")
def test_context_trees(case):
    tree, expected = ContextTree(case["depth"], case["past"]), case["expected"]
    for i, bit in enumerate(case["text"]):
        assert tree.feed(bit) == pytest.approx([expected["probability_given_to_each_symbol"][i]])
        assert 2**-tree.weighted_bits == pytest.approx(
            Fraction(expected["weighted_after_each_symbol"][i])
        )
        assert 2**-tree.maximized_bits == pytest.approx(
            Fraction(expected["maximized_after_each_symbol"][i])
        )
    assert tree.weighted_bits == pytest.approx(expected["weighted_bits"], abs=1e-9)


def test_level_weights():
    assert level_weights(2) == pytest.approx([0.48403, 0.67384], abs=1e-5)
    assert level_weights(10)[0] == pytest.approx(0.29236, abs=1e-5)
    assert level_weights(100)[0] == pytest.approx(0.25088, abs=1e-5)
    assert level_weights(3, factor=1) == pytest.approx([1 / 26, 1 / 5, 1 / 2])


def test_weighting_sums_and_maximizing_picks_over_all_trees():
    def trees(context):
        yield [context]
        if len(context) < 3:
            yield from (a + b for a in trees(context + "0") for b in trees(context + "1"))

    tree = ContextTree(3, "101", level_weights(3, factor=1))
    tree.feed("0010010010010110010010")
    chances = {
        frozenset(leaves): 2 ** -sum(tree.node(leaf).leaf_bits for leaf in leaves) / 26
        for leaves in trees("")
    }
    assert 2**-tree.weighted_bits == pytest.approx(sum(chances.values()))
    assert 2**-tree.maximized_bits == pytest.approx(max(chances.values()))
    assert chances[frozenset(tree.best_leaves())] == pytest.approx(max(chances.values()))


def test_a_long_text_does_not_underflow():
    tree = ContextTree(2)
    chances = tree.feed("".join(map(str, np.random.RandomState(0).randint(0, 2, 2000))))
    assert tree.weighted_bits == pytest.approx(-sum(map(math.log2, chances)))
    assert 1990 < tree.weighted_bits < tree.maximized_bits < 2020


def test_other_symbols_are_refused_before_any_is_coded():
    tree = ContextTree(2)
    with pytest.raises(InputError, match="not '2'"):
        tree.feed("012")
    assert tree.weighted_bits == pytest.approx(0)
