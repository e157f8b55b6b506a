"""Small random procedures, and the literal procedure carried out in every possible world."""

import math
from dataclasses import replace
from itertools import combinations, product

import numpy as np

from shortleaf.guessing.procedure import procedure_of


def random_procedure(seed, tests=5):
    """Unbalanced and multiway, with uneven costs; some with priced checks, some with memory."""
    random = np.random.RandomState(seed)
    arity, share = [], [1.0]
    while len(arity) < len(share):
        last = len(arity) == len(share) - 1
        asks = np.count_nonzero(arity) < tests and (last or random.rand() < 0.6)
        arity.append(random.choice([2, 2, 3]) if asks else 0)
        if asks:
            share.extend(random.dirichlet([0.6] * arity[-1]))
    procedure = procedure_of(arity, np.array(share))
    cost = procedure.cost * random.choice([0.5, 1, 1, 4], len(arity))
    return replace(procedure, cost=cost, check=[0, 0.3, 0][seed % 3], memory=seed % 2 == 1)


def worlds(procedure):
    """Every (probability, child by node)."""
    tree = procedure.tree
    for children in product(*(tree.children(node) or [-1] for node in range(tree.n_nodes))):
        yield math.prod(procedure.share[child] for child in children if child >= 0), children


def subsets(items):
    return (chosen for size in range(len(items) + 1) for chosen in combinations(items, size))


def descend(world, node, guess=None):
    """The leaf that is reached, and the nodes tested and guessed on the way."""
    tested, guessed = [], []
    while world[node] >= 0:
        guesses = guess is not None and guess[node] >= 0
        (guessed if guesses else tested).append(node)
        node = guess[node] if guesses else world[node]
    return node, tested, guessed


def case_cost(procedure, world, guess, schedule):
    truth = descend(world, 0)[0]
    leaf, tested, _ = descend(world, 0, guess)
    checks = 0
    for restart in schedule:
        checks += 1
        if leaf == truth:
            break
        leaf, again, _ = descend(world, restart)
        tested += again
    assert leaf == truth
    paid = set(tested) if procedure.memory else tested
    return sum(procedure.cost[node] for node in paid) + checks * procedure.check


def expected_cost(procedure, guess):
    """With the best of all schedules at each leaf."""
    arrivals = {}
    for chance, world in worlds(procedure):
        leaf, _, guessed = descend(world, 0, guess)
        arrivals.setdefault((leaf, tuple(guessed)), []).append((chance, world))
    return sum(
        min(
            sum(p * case_cost(procedure, w, guess, [*lower[::-1], *guessed[:1]]) for p, w in cases)
            for lower in subsets(guessed[1:])
        )
        for (_, guessed), cases in arrivals.items()
    )
