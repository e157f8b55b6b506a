"""Chooses α for the default code from a short search, before anything is claimed.

Choosing α by the shortest description alone underfits: a tree that is too small has mixed
leaves, which ask for a large α, which keeps the tree small. So each α on a grid puts up its
shortest tree, and the mixture picks among them, with a lean towards the shorter.
"""

import math
from collections.abc import Generator
from dataclasses import replace

from shortleaf.codes.leaves import even_code
from shortleaf.codes.ticks import TICKS
from shortleaf.search.problem import Problem
from shortleaf.search.wide.consensus import convene
from shortleaf.search.wide.graph import ROOT
from shortleaf.search.wide.widening import Widening

_PRIOR_ROWS = tuple(2.0**power for power in (2, 1, 0, -1, -3, -6, -10, -16))  # α times classes
_WORK = 100_000
_MOST_WORK = 150_000  # even in mid-sweep
_LEAF_PENALTY = TICKS // 2
_BITS_PER_ERROR = 8  # a longer description must make up for it in agreement

NAMING_ALPHA = int(math.log2(len(_PRIOR_ROWS)) * TICKS)
"""What the description pays for saying which α it uses."""

MOST_ROWS = 20_000
"""Beyond this α hardly changes the tree, and stays at 1 / classes."""


def choose_alpha(widening: Widening) -> Generator[int, None, Problem]:
    """Leaves the graph under the chosen code, and returns the problem that has it."""
    graph, spent = widening.graph, 0
    while spent < _WORK and not widening.exhausted:
        for work in widening.sweep():
            spent += work
            yield work
            if spent > _MOST_WORK:
                break
        graph.back_up()
    jury = yield from convene(graph)
    leaf_cost = jury.errors() + _LEAF_PENALTY
    problem, entries = graph.problem, []
    for prior_rows in _PRIOR_ROWS:
        recoded = replace(problem, leaf_code=even_code(prior_rows, problem.counts().tolist()))
        graph.recode(recoded)
        bits = int(graph.best_cost[ROOT])
        disagreement = int(leaf_cost[graph.chosen_leaves(graph.best_choices())].sum())
        entries.append((disagreement + bits // _BITS_PER_ERROR, bits, recoded))
        yield 500 + graph.n_nodes // 4 + problem.n_rows // 3
    *_, chosen = min(entries, key=lambda entry: entry[:2])
    graph.recode(chosen)
    return chosen
