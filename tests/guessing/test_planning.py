from itertools import pairwise, product

import numpy as np
import pytest
from pytest import approx

from shortleaf.errors import InputError
from shortleaf.guessing import (
    METHODS,
    Plan,
    balanced_tree,
    best_schedule,
    plan,
    plan_of,
    threshold_curve,
    walk,
)
from shortleaf.guessing.planners import count_states
from shortleaf.guessing.planning import cheapest
from shortleaf.guessing.procedure import procedure_of
from shortleaf.guessing.walking import carry_out, with_outcomes
from tests.guessing import naive
from tests.guessing.naive import random_procedure


def asking(procedure):
    return np.flatnonzero(procedure.tree.arity).tolist()


def comb(depth, going_on):
    arity = [2] + [0, 2] * (depth - 1) + [0, 0]
    return procedure_of(arity, np.array([1.0] + [1 - going_on, going_on] * depth))


def test_formulas_and_schedules_match_the_literal_procedure_in_every_world():
    for seed in range(36):
        procedure = random_procedure(seed, tests=6)
        random = np.random.RandomState(seed)
        made = plan_of(procedure, [node for node in asking(procedure) if random.rand() < 0.8])
        assert made.cost == approx(naive.expected_cost(procedure, made.guess), abs=1e-9)

        chances, children = map(np.array, zip(*naive.worlds(procedure), strict=True))
        cases = with_outcomes(made, children - procedure.tree.first_child)
        moves = list(carry_out(made, cases))
        assert sum(chances[m.cases] @ m.costs for m in moves) == approx(made.cost, abs=1e-9)
        endings = [m for m in moves if m.kind in ("accept", "conclude")]
        assert sum(cases.right(m.cases, m.nodes).sum() for m in endings) == len(chances)


def test_the_exact_plan_is_the_best_of_all_plans():
    for seed in range(12):
        procedure = random_procedure(seed)
        best = max(plan_of(procedure, nodes).gain for nodes in naive.subsets(asking(procedure)))
        assert plan(procedure).gain == approx(best, abs=1e-9)
        assert max(plan(procedure, method).gain for method in METHODS) <= best + 1e-9


def test_the_exact_plan_over_any_child():
    for seed in range(6):
        procedure = random_procedure(seed, tests=3)
        choices = [[-1, *procedure.tree.children(n)] for n in range(procedure.tree.n_nodes)]
        best = max(Plan(procedure, np.array(guess), "given").gain for guess in product(*choices))
        assert plan(procedure, any_child=True).gain == approx(best, abs=1e-9)


def test_the_curve_holds_the_gain_of_each_threshold():
    for seed in range(8):
        procedure = random_procedure(seed, tests=9)
        top = procedure.share[procedure.likeliest]
        for threshold, gain in zip(*threshold_curve(procedure), strict=True):
            nodes = [node for node in asking(procedure) if top[node] >= threshold - 1e-12]
            assert gain == approx(plan_of(procedure, nodes).gain, abs=1e-9)


def test_schedules_are_the_cheapest_and_obey_the_three_propositions():
    random = np.random.RandomState(0)
    for _ in range(200):
        m = random.randint(1, 7)
        height = np.sort(random.choice(np.arange(1, 15), m, replace=False))[::-1]
        found = best_schedule(height, random.uniform(0.5, 1, m))
        chance = [*found.chances, 0.0]
        assert found.cost_given_failure == approx(
            min(
                sum(height[i] * (1 - chance[k]) for i, k in pairwise([0, *lower, m]))
                for lower in naive.subsets(range(1, m))
            )
        )
        ratio = height / found.chances
        assert all(ratio[restart] <= height[0] + 1e-9 for restart in found.restarts)
        assert all(height[high] >= ratio[low] - 1e-9 for high, low in pairwise(found.restarts))
        assert found.restarts[-1] <= np.argmin(ratio)


def test_one_case_through_guess_failure_and_restart():
    made = plan_of(balanced_tree([0.99, 0.6, 0.5]), [0, 1])
    assert made.schedule(3) == [1, 0]
    assert [(move.kind, move.node) for move in walk(made, [1, 0, 1])] == [
        *[("guess", 0), ("guess", 1), ("reject", 3)],
        *[("restart", 3), ("test", 1), ("reject", 3)],
        *[("restart", 3), ("test", 0), ("test", 2), ("conclude", 6)],
    ]


def test_too_many_states_give_the_bottom_up_plan_and_say_so():
    assert count_states(balanced_tree([0.7] * 31)) == 3**5
    made = plan(comb(60, 0.95))
    assert made.method == "bottom-up" and "bottom-up plan stands in" in made.note
    assert made.gain == plan(comb(60, 0.95), "bottom-up").gain > 0


def test_the_threshold_plan_is_offered_where_it_beats_the_stand_in():
    procedure = balanced_tree([0.95] * 15)
    for most_states, offered in [(81, "optimal"), (80, "threshold")]:
        plans = {m: plan(procedure, m, check=1.5, most_states=most_states) for m in METHODS}
        assert cheapest(plans) == offered


@pytest.mark.parametrize("method", METHODS)
def test_a_single_leaf_has_nothing_to_skip(method):
    made = plan(balanced_tree([]), method)
    assert (made.gain, made.n_guesses) == (0, 0)
    assert [move.kind for move in walk(made, [])] == ["conclude"]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: balanced_tree([0.5, 0.5]), "1, 3, 7"),
        (lambda: balanced_tree([np.nan]), "from 0 to 1"),
        (lambda: plan(balanced_tree([0.5]), "best"), "one of threshold"),
        (lambda: plan(balanced_tree([0.5]), check=-1), "price of a check"),
        (lambda: plan(balanced_tree([0.5]), costs=[np.inf]), "cost of a test"),
        (lambda: plan(balanced_tree([0.5] * 3), costs=[1]), "for each column"),
        (lambda: plan(comb(501, 0.5)), "501 tests deep"),
        (lambda: best_schedule([1, 2], [0.5, 0.5]), "must fall"),
        (lambda: walk(plan(balanced_tree([0.5])), [2]), "number of a branch"),
    ],
)
def test_bad_input_is_named(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()
