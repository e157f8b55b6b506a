"""Chooses the default code's prior for the labels from a short search, before anything is claimed.

Choosing it by the shortest description alone underfits: a tree that is too small has mixed
leaves, which ask for a lenient prior, which keeps the tree small. So each prior on a list puts up
its shortest tree, and the mixture picks among them, with a lean towards the shorter.
"""

from collections.abc import Generator
from dataclasses import replace

from shortleaf.arrays import Longs
from shortleaf.codes.leaves import ErrorCount, HeadStartCode, even_code
from shortleaf.codes.shapes import naming_a_class
from shortleaf.codes.ticks import NEVER, to_ticks
from shortleaf.model.editions import Edition, Prior
from shortleaf.search.problem import Problem
from shortleaf.search.wide.consensus import convene
from shortleaf.search.wide.graph import ROOT
from shortleaf.search.wide.widening import Widening

_WORK = 100_000
_MOST_WORK = 150_000  # even in mid-sweep
_MOST_ROWS_FOR_JURY = 20_000


def is_large(problem: Problem) -> bool:
    return problem.n_rows > _MOST_ROWS_FOR_JURY


def with_prior(problem: Problem, prior: Prior) -> Problem:
    if prior.odds == 1:
        return replace(problem, leaf_code=even_code(prior.rows, problem.class_counts))
    return replace(
        problem,
        leaf_code=HeadStartCode(prior.rows, prior.odds, problem.class_counts),
        shape_code=naming_a_class(problem.shape_code, problem.n_classes),
    )


def choose_prior(widening: Widening, edition: Edition) -> Generator[int, None, Problem]:
    """Leaves the graph under the chosen code, and returns the problem that has it."""
    graph, problem = widening.graph, widening.graph.problem
    errors = yield from _expected_errors(widening, edition)
    leaf_cost = errors + to_ticks(edition.pilot_leaf_penalty)
    entries, no_tree = [], NEVER
    for prior in edition.priors:
        graph.recode(with_prior(problem, prior))
        bits = int(graph.best_cost[ROOT])
        disagreement = int(leaf_cost[graph.chosen_leaves(graph.best_choices())].sum())
        entries.append((disagreement + bits // edition.pilot_bits_per_error, bits, prior))
        no_tree = min(no_tree, int(graph.leaf_cost[ROOT]))
        yield 500 + graph.n_nodes // 4 + problem.n_rows // 3
    if edition.must_beat_no_tree:  # or a prior that expects purity would find a tree in noise
        entries = [entry for entry in entries if entry[1] <= no_tree]
    *_, chosen = min(entries, key=lambda entry: entry[:2])
    graph.recode(with_prior(problem, chosen))
    return graph.problem


def _expected_errors(widening: Widening, edition: Edition) -> Generator[int, None, Longs]:
    """Of each node as a leaf. On a large table, the greedy tree's own errors are guide enough."""
    graph, spent = widening.graph, 0
    if is_large(graph.problem):
        return ErrorCount().cost(graph.counts[: graph.n_nodes].T)
    while spent < _WORK and not widening.exhausted:
        for work in widening.sweep():
            spent += work
            yield work
            if spent > _MOST_WORK:
                break
        graph.back_up()
    jury = yield from convene(graph, edition)
    return jury.errors()
