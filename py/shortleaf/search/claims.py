"""Says in plain words what a search has shown, and among which trees."""

from shortleaf.codes.questions import Cuts, Sets
from shortleaf.codes.ticks import TICKS
from shortleaf.model.settings import Settings
from shortleaf.search.problem import Problem
from shortleaf.search.record import Record

_NOT_SEARCHED = {
    "consensus": "The small tree that agrees best with the mixture of all trees searched.",
    "quinlan-rivest": "Grown greedily, then pruned by description length.",
    "wallace-patrick": "Grown by looking ahead, then pruned by description length.",
}


def claim(record: Record, cost: int, settings: Settings) -> str:
    """`cost` is that of the tree reported, which need not be the record's."""
    counts_errors = settings.method == "errors"
    scope = _scope(record.problem, counts_errors)
    if record.proves(cost):
        better = "fewer errors plus penalties" if counts_errors else "a shorter description"
        return f"No tree has {better}. This is proven among {scope}."
    if settings.method in _NOT_SEARCHED:
        return f"{_NOT_SEARCHED[settings.method]} It is not claimed to be the shortest."
    gap = f"{(cost - record.lower_bound) / TICKS:,.1f} {'errors' if counts_errors else 'bits'}"
    if cost > record.cost:
        return f"Merging leaves has made this tree dearer. Among {scope}, none saves over {gap}."
    found = f"The {'best' if counts_errors else 'shortest'} found so far among {scope}."
    if record.proven_depth == 0:
        return f"{found} Another could save at most {gap}."
    beats = "is better" if counts_errors else "is shorter"
    return (
        f"{found} None of depth {record.proven_depth} or less {beats};"
        f" a deeper one could save at most {gap}."
    )


def _scope(problem: Problem, counts_errors: bool) -> str:
    scope = "all trees of yes-or-no questions"
    if problem.max_depth is not None:
        scope += f" to depth {problem.max_depth}"
    if not counts_errors:
        scope += " under this code"
    thinned = {type(offered) for offered in problem.columns if offered.thinned}
    limits = ["cuts thinned to evenly spaced ranks"] * (Cuts in thinned)
    limits += ["only some sets of a column's many categories"] * (Sets in thinned)
    return f"{scope}, with {' and '.join(limits)}" if limits else scope
