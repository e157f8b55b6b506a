"""The three planners on balanced trees, natively and in Pyodide.

python -m bench.guessing [--native]
"""

import sys

import numpy as np

from bench.harness import in_pyodide, print_table, timed, verdict
from shortleaf.guessing import METHODS, balanced_tree, plan

# Depth, planners, and the seconds that they may take together in Pyodide.
CASES: list[tuple[int, tuple[str, ...], float | None]] = [
    (8, METHODS, 0.1),
    (12, ("optimal",), 3.0),
    (13, ("optimal",), None),
    (12, ("threshold",), None),
    (12, ("bottom-up",), None),
    (16, ("bottom-up",), None),
]


def measure(depth: int, methods: tuple[str, ...]) -> tuple[float, float]:
    """The best gain, and the seconds from the probabilities to it."""
    left = np.random.RandomState(depth).rand(2**depth - 1)

    def best_gain() -> float:
        plans = [plan(balanced_tree(left), method) for method in methods]
        assert tuple(made.method for made in plans) == methods
        return max(made.gain for made in plans)

    return timed(best_gain, repeat=3 if depth < 12 else 1)


def measure_all() -> list[tuple[float, float]]:
    return [measure(depth, methods) for depth, methods, _ in CASES]


def main() -> None:
    native = measure_all()
    browser = [None] * len(CASES) if "--native" in sys.argv else in_pyodide(measure_all)
    rows = []
    for (depth, methods, most), here, there in zip(CASES, native, browser, strict=True):
        seconds = there[1] if there else None
        target = f"≤ {most:g} s: {verdict(seconds <= most)}" if most and seconds else None
        rows.append([depth, ", ".join(methods), *here, seconds, target])
    header = ["Depth", "Planners", "Gain", "Native, s", "Pyodide, s", "Target in Pyodide"]
    print_table(header, rows, "Guessing plans for balanced trees")


if __name__ == "__main__":
    main()
