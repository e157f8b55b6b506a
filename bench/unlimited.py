"""The least errors + penalty x leaves with no depth limit, beside imodels' compiled solver."""

import statistics

from bench.harness import verdict
from bench.races import Case, Optimum, race
from shortleaf.arrays import Floats, Ints

LEAST_SPEED_UP = 2

TUNED = [
    Case("hypothyroid", "binary", 16),
    Case("tic-tac-toe", "binary", 5),
    Case("vote", "binary", 2),
    Case("primary-tumor", "binary", 2),
    Case("hepatitis", "binary", 1),
    Case("kr-vs-kp", "binary", 16),
]
OTHERS = [  # with penalties at which imodels needs a few seconds at most
    Case("anneal", "binary", 16),
    Case("german-credit", "binary", 40),
    Case("heart-cleveland", "binary", 8),
    Case("lymph", "binary", 3),
    Case("soybean", "binary", 10),
    Case("yeast", "binary", 45),
    Case("breast-cancer", "suite", 6),
    Case("car", "suite", 10),
    Case("iris", "example", 0.5),
    Case("penguins", "example", 1.5),
    Case("xd6", 1_000, 2),
    Case("led", 2_000, 10),
]


def imodels(case: Case, X: Floats, y: Ints) -> Optimum:
    from imodels import FastSmallTreeClassifier

    model = FastSmallTreeClassifier(case.penalty / len(y), time_limit=120).fit(X, y)
    return lambda: float(model.objective_ * len(y)) if model.optimal_ else None


def main() -> None:
    for title, cases in ("The six optima", TUNED), ("Other tables", OTHERS):
        if ratios := race(title, cases, "imodels", imodels):
            met = statistics.geometric_mean(ratios) >= LEAST_SPEED_UP
            print(f"At least {LEAST_SPEED_UP}x faster in geometric mean: {verdict(met)}\n")


if __name__ == "__main__":
    main()
