"""The graph of all trees, for tables with so few contexts that the mixture can be exact."""

import math
from collections.abc import Generator

import numpy as np

from shortleaf.codes.questions import Cuts, Sets
from shortleaf.search.batch import portions
from shortleaf.search.problem import Problem
from shortleaf.search.tally import Tally
from shortleaf.search.wide.graph import ROOT, Graph

_MOST_CONTEXTS_TIMES_QUESTIONS = 600_000  # ten binary attributes
_MOST_ROW_VISITS = 100_000_000
_ENTRIES_AT_ONCE = 1 << 17


def fits(problem: Problem) -> bool:
    n_questions = problem.n_questions
    contexts = math.prod(_n_contexts(offered) for offered in problem.columns)
    if n_questions > sum(len(offered.bits) > 0 for offered in problem.columns):
        contexts *= len(problem.columns) + 2  # one row set can then turn up at several depths
    containing_a_row = contexts ** math.log(2, 3) if contexts < 1 << 60 else math.inf
    if problem.max_depth is not None and problem.max_depth <= 12:
        subsets = [math.comb(n_questions, k) for k in range(problem.max_depth)]
        contexts = min(contexts, 3 * sum(count << k for k, count in enumerate(subsets)))
        containing_a_row = min(containing_a_row, 2 * sum(subsets))
    return (
        contexts * n_questions <= _MOST_CONTEXTS_TIMES_QUESTIONS
        and containing_a_row * n_questions / 2 * problem.n_rows <= _MOST_ROW_VISITS
    )


def whole_graph(problem: Problem) -> Generator[int, None, Graph]:
    """Every node gets every split, pure and empty nodes too: all of them carry weight."""
    graph, tally = Graph(problem), Tally(problem)
    stack = [(np.array([ROOT]), graph.everything(), problem.spends[None, :])]
    while stack:
        nodes, batch, unspent = stack.pop()
        if problem.max_depth is not None and graph.depth[nodes[0]] >= problem.max_depth:
            continue
        askable = unspent
        if not problem.spends.all():
            yes = tally.yes_counts(batch).sum(axis=0).T
            askable = unspent | ((yes > 0) & (yes < batch.sizes[:, None]))
            yield int(tally.work(batch.sizes).sum()) // 2
        owners, questions = np.nonzero(askable)
        for part in portions(batch.sizes[owners] + 20 + problem.n_questions, _ENTRIES_AT_ONCE):
            owner, question, known = owners[part], questions[part], graph.n_nodes
            sides = graph.asker.divide(batch.take(owner), question)
            splits = graph.add_splits(nodes[owner], question, sides)
            children, first = np.unique(graph.children[splits].T, return_index=True)
            first = first[children >= known]
            if len(first):
                left = unspent[owner[first % len(part)]]
                left[np.arange(len(first)), question[first % len(part)]] = False
                stack.append((children[children >= known], sides.take(first), left))
            yield 300 + 2 * len(part) + len(sides.rows) // 12
    graph.back_up()
    return graph


def _n_contexts(offered: Cuts | Sets) -> int:
    """How many sets of bins the column's questions can carve out."""
    if len(offered.bits) <= 1:
        return 1 + 2 * len(offered.bits)
    if isinstance(offered, Sets):
        return int(2 ** min(len(offered.categories) + offered.has_missing, 64) - 1)
    return (math.comb(offered.n_known + 1, 2) + 1) << offered.has_missing
