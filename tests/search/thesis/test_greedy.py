from dataclasses import replace

import numpy as np
import pytest

from shortleaf.data.generators import generate
from shortleaf.model.settings import Settings
from shortleaf.search.building import build_tree
from shortleaf.search.posing import pose
from shortleaf.search.record import Record
from shortleaf.search.thesis import greedy
from shortleaf.search.thesis.merging import merge_redundant
from shortleaf.tree.routing import predict_probabilities
from tests import naive


def grown(problem, lookahead=None):
    record = Record(problem)
    if lookahead is None:
        list(greedy.quinlan_rivest(problem, record))
    else:
        list(greedy.wallace_patrick(problem, record, lookahead))
    assert record.cost == problem.cost(record.shape)
    return record


def literally(problem, rows, spent, levels, prunes_subtrees):
    """The definition, word for word: (cost, shape)."""

    def leaf(rows, spent):
        counts = problem.counts(rows)[:, None]
        return int(problem.shape_code.leaf[spent] + problem.leaf_code.cost(counts)[0])

    def splits(rows, spent):
        for question in range(problem.n_questions):
            yes = problem.answers(question, rows)
            if yes.any() and not yes.all():
                price = int(problem.shape_code.split[spent] + problem.price[question])
                yield (
                    question,
                    price,
                    (rows[~yes], rows[yes]),
                    spent + int(problem.spends[question]),
                )

    def score(split, levels):
        _, price, sides, spent = split
        return price + sum(best(side, spent, levels) for side in sides)

    def best(rows, spent, levels):
        deeper = [score(split, levels - 1) for split in splits(rows, spent)] if levels else []
        return min([leaf(rows, spent), *deeper])

    options = list(splits(rows, spent))
    if np.count_nonzero(problem.counts(rows)) < 2 or not options:
        return leaf(rows, spent), None
    question, price, sides, after = min(options, key=lambda split: score(split, levels))
    (a, no), (b, yes) = (literally(problem, s, after, levels, prunes_subtrees) for s in sides)
    if price + a + b < leaf(rows, spent) or (not prunes_subtrees and (no or yes)):
        return price + a + b, (question, no, yes)
    return leaf(rows, spent), None


@pytest.mark.parametrize("seed", range(12))
def test_quinlan_rivest_follows_its_definition(seed):
    problem = pose(naive.random_table(seed, rows=80, columns=5), Settings(code="quinlan-rivest"))
    assert grown(problem).cost == literally(problem, np.arange(80), 0, 0, False)[0]


@pytest.mark.parametrize("seed", range(6))
def test_wallace_patrick_follows_its_definition(seed):
    settings, lookahead = Settings(code=["half", "auto"][seed % 2]), seed % 3
    problem = pose(generate("multiplexer", 70, seed), settings)
    assert (
        grown(problem, lookahead).cost == literally(problem, np.arange(70), 0, lookahead, True)[0]
    )


@pytest.mark.parametrize("seed", range(12))
def test_looking_as_far_as_the_depth_limit_is_optimal(seed):
    problem = pose(naive.random_table(seed, rows=60), Settings(max_depth=2))
    assert grown(problem, lookahead=3).cost == naive.optimum(problem)


def test_only_lookahead_sees_parity():
    problem = pose(generate("parity"), Settings(code="half"))
    tree = build_tree(generate("parity"), problem, grown(problem, lookahead=2).shape)
    assert tree.n_leaves == 8
    assert grown(problem).cost > grown(problem, lookahead=2).cost


@pytest.mark.parametrize("X", [[[1.0]] * 4, [[np.nan]] * 4, np.zeros((4, 0))])
def test_nothing_to_ask_gives_a_leaf(X):
    problem = pose(naive.table_of(X, [0, 1, 0, 1]), Settings(code="half"))
    assert grown(problem).shape is grown(problem, lookahead=2).shape is None


def test_merging_keeps_every_label_and_leaves_no_redundant_split():
    table = generate("led", 600)
    problem = pose(table, Settings(code="half", alpha=0.05))
    shape = grown(problem, lookahead=1).shape
    before, after = (
        build_tree(table, problem, s) for s in (shape, merge_redundant(problem, shape))
    )
    assert after.n_leaves < before.n_leaves
    labels = [predict_probabilities(t, table.values).argmax(axis=1) for t in (before, after)]
    assert (labels[0] == labels[1]).all()
    for node in np.flatnonzero(after.arity):
        children = list(after.children(node))
        assert after.arity[children].any() or len(set(after.counts[children].argmax(axis=1))) == 2


def test_merging_heeds_empty_leaves_and_class_weights():
    table = naive.table_of([[0, 0]] * 9 + [[1, 0]] * 3, [0] * 11 + [1])
    problem = pose(table, replace(Settings(), code="uniform"))
    shape = (0, (1, None, None), None)
    assert merge_redundant(problem, shape) is None
    assert merge_redundant(problem, shape, np.array([1.0, 11.0])) == (0, None, None)
