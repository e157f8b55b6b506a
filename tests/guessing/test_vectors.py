import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from shortleaf.guessing import Plan, balanced_tree, best_schedule, plan
from shortleaf.guessing.procedure import procedure_of


def cases_of(name):
    cases = json.loads(Path(__file__).with_name(name).read_text())["cases"]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


def procedure_in(case):
    if "left" in case:
        return balanced_tree(case["left"])
    nodes, share = [case["tree"]], [1.0]
    for node in nodes:
        nodes.extend(node["kids"] if node else [])
        share.extend(node["p"] if node else [])
    procedure = procedure_of([len(node["kids"]) if node else 0 for node in nodes], np.array(share))
    return replace(
        procedure, cost=np.array([node["cost"] if node else 0.0 for node in nodes], float)
    )


def plan_in(procedure, branch_by_path):
    tree = procedure.tree
    guess = np.full(tree.n_nodes, -1, np.int32)
    for path, branch in branch_by_path.items():
        node = 0
        for step in path:
            node = tree.children(node)[int(step)]
        guess[node] = tree.children(node)[branch]
    return Plan(procedure, guess, "given")


@cases_of("backtracking_paths.json")
def test_backtracking_paths(case):
    found, expected = best_schedule(case["heights"], case["success"]), case["expected"]
    assert list(found.restarts) == expected["schedule"]
    assert found.chances == approx(expected["P"], abs=1e-9)
    assert found.cost_given_failure == approx(expected["B"], abs=1e-9)
    assert found.cost == approx(expected["W"], abs=1e-9)


@cases_of("guessing_trees.json")
def test_guessing_trees(case):
    procedure, expected = procedure_in(case), case["expected"]
    for name, made in {
        "threshold": plan(procedure, "threshold"),
        "bottom_up": plan(procedure, "bottom-up"),
        "optimal": plan(procedure, "optimal"),
        "optimal_any_child": plan(procedure, any_child=True),
    }.items():
        assert made.gain == approx(expected[name]["gain"], abs=1e-9)
        assert made.full_cost == approx(expected["full_cost"])
        assert made.guess.tolist() == plan_in(procedure, expected[name]["plan"]).guess.tolist()
    with_memory, with_checks = plan(procedure, memory=True), plan(procedure, check=0.25)
    assert with_memory.gain == approx(expected["optimal_gain_with_memory"], abs=1e-9)
    assert with_checks.gain == approx(expected["optimal_gain_with_check_cost_0.25"], abs=1e-9)
