import numpy as np
import pytest

from shortleaf.tree.question import Form, Question
from shortleaf.tree.smoothing import lean_on_ancestors
from shortleaf.tree.tree import Node, Tree


def grown(counts):
    """A tree from nested pairs, whose innermost lists are the leaves' counts."""
    if isinstance(counts, list):
        return Node(np.array(counts, float), np.zeros(len(counts)))
    no, yes = map(grown, counts)
    return Node(no.counts + yes.counts, no.probabilities, Question(Form.CUT, 0, 0.5), [no, yes])


def test_a_split_of_eight_rows_is_half_believed():
    probabilities = lean_on_ancestors(Tree.from_root(grown(([4, 0], [0, 4]))))
    assert probabilities[1, 0] == pytest.approx((0.5 + 4.25 / 4.5) / 2)
    assert probabilities.sum(axis=1) == pytest.approx(1)


def test_a_majority_stands_however_its_ancestors_lean():
    tree = Tree.from_root(grown(([500, 0], ([5, 0], [1, 2]))))
    assert lean_on_ancestors(tree).argmax(axis=1).tolist() == [0, 0, 0, 0, 1]


def test_a_tie_goes_the_way_of_the_ancestors():
    tree = Tree.from_root(grown(([0, 50], [3, 3])))
    assert lean_on_ancestors(tree)[2].argmax() == 1
