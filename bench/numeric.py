"""The fewest errors at depths 2 and 3 with every cut of numeric columns, beside ConTree."""

from bench.harness import verdict
from bench.races import Case, Optimum, race
from shortleaf.arrays import Floats, Ints

MOST_SLOWDOWN = 2

PUBLISHED = [
    Case(name, "numeric", depth=depth)
    for depth in (2, 3)
    for name in ("bank", "raisin", "wilt", "rice", "segment")
]
OTHERS = [
    Case("iris", "example", depth=3),
    Case("penguins", "example", depth=3),
    Case("glass", "suite", depth=3),
    Case("diabetes", "suite", depth=3),
    Case("vehicle", "suite", depth=3),
    Case("blobs", 1_000, depth=3),
    Case("blobs", 50_000, depth=2),
]


def contree(case: Case, X: Floats, y: Ints) -> Optimum:
    from pycontree import ConTree

    model = ConTree(max_depth=case.depth).fit(X, y)
    return lambda: float((model.predict(X) != y).sum())


def main() -> None:
    for title, cases in ("ConTree's tables", PUBLISHED), ("Other tables", OTHERS):
        if ratios := race(title, cases, "ConTree", contree):
            met = min(ratios) >= 1 / MOST_SLOWDOWN
            print(f"Within {MOST_SLOWDOWN}x of ConTree on every row: {verdict(met)}\n")


if __name__ == "__main__":
    main()
