"""Races the whole `fit` in Pyodide against a native solver of the same problem."""

import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bench.harness import EXAMPLES, cpu_seconds, data_folder, in_pyodide, print_table, timed
from shortleaf import TreeClassifier, read_table
from shortleaf.arrays import Floats, Ints
from shortleaf.data.generators import generate

_QUICK_SECONDS = 0.3
_WARMING_SECONDS = 2


class Case(NamedTuple):
    """`source` is a folder of SHORTLEAF_DATA, "example", or a number of rows to generate."""

    name: str
    source: str | int
    penalty: float = 0.0
    depth: int | None = None


Optimum = Callable[[], float | None]
"""The proven least errors + penalty x leaves, or None. Reading it off a fit is not timed."""

Solve = Callable[[Case, Floats, Ints], Optimum]


def load(case: Case) -> tuple[Floats, Ints]:
    if isinstance(case.source, int) and case.name == "blobs":
        random = np.random.RandomState(0)
        y = random.randint(0, 3, case.source).astype(np.int32)
        return random.normal(0, 1, (3, 6))[y] + random.normal(0, 1, (case.source, 6)), y
    if isinstance(case.source, int):
        table = generate(case.name, case.source)
    elif case.source == "example":
        table = read_table(EXAMPLES / f"{case.name}.csv")
    elif case.source == "suite":
        table = read_table(f"{data_folder()}/suite/{case.name}.csv")
    else:
        cells = np.loadtxt(f"{data_folder()}/{case.source}/{case.name}.txt")
        return cells[:, 1:], cells[:, 0].astype(np.int32)
    complete = ~np.isnan(table.values).any(axis=0)  # the peers take no missing values
    return table.values.T[complete], table.labels[complete]


def measure(solve: Solve, case: Case) -> tuple[float | None, float]:
    """The optimum and CPU seconds. A quick case takes the best of five runs."""
    X, y = load(case)
    optimum, seconds = timed(lambda: solve(case, X, y))
    if seconds < _QUICK_SECONDS:
        seconds = min(seconds, timed(lambda: solve(case, X, y), repeat=4)[1])
    return optimum(), seconds


def ours(case: Case, X: Floats, y: Ints) -> Optimum:
    model = TreeClassifier(method="errors", penalty=case.penalty, max_depth=case.depth, effort=None)
    model.fit(X, y)
    return lambda: float(model.cost_) if model.proven_ else None


def all_of_ours(cases: list[list[object]]) -> list[tuple[float | None, float]]:
    made = [Case._make(case) for case in cases]
    X, y = load(made[0])
    warm = cpu_seconds() + _WARMING_SECONDS
    while cpu_seconds() < warm:  # the browser compiles NumPy as it goes, on this process's clock
        ours(made[0], X, y)
    return [measure(ours, case) for case in made]


def race(title: str, cases: Sequence[Case], peer: str, theirs: Solve) -> list[float]:
    """Prints a table and returns how many times faster Shortleaf is. Optima must agree."""
    cases = [case for case in cases if data_folder() or not _needs_data(case)]
    if not cases:
        print(f"{title}: skipped, since SHORTLEAF_DATA is not set.\n")
        return []
    theirs(cases[0], *load(cases[0]))
    rows, ratios = [], []
    for case, (optimum, seconds) in zip(cases, in_pyodide(all_of_ours, cases), strict=True):
        their_optimum, their_seconds = measure(theirs, case)
        if optimum is None or their_optimum is None or abs(optimum - their_optimum) > 1e-6:
            raise SystemExit(f"{case}: Shortleaf proved {optimum}, and {peer} {their_optimum}.")
        ratios.append(their_seconds / seconds)
        setting = f"{case.penalty:g}" if case.depth is None else case.depth
        rows.append([case.name, setting, f"{optimum:g}", seconds, their_seconds, ratios[-1]])
    rows.append(["geometric mean", "", "", "", "", statistics.geometric_mean(ratios)])
    limit = "Penalty" if cases[0].depth is None else "Depth"
    header = ["Table", limit, "Optimum", "Pyodide, s", f"{peer}, native, s", "Times faster"]
    print_table(header, rows, title)
    return ratios


def _needs_data(case: Case) -> bool:
    return isinstance(case.source, str) and case.source != "example"
