"""Growth of the unpruned information-gain tree, beside scikit-learn's entropy tree.

python -m bench.gain [--native]
"""

import sys
from typing import NamedTuple

import numpy as np

from bench.harness import in_pyodide, print_table, timed, verdict
from shortleaf.data.table import Column, Table
from shortleaf.gain.growth import grow
from shortleaf.model.settings import Settings
from shortleaf.training import fit

COLUMNS = 20


class Case(NamedTuple):
    name: str
    rows: int
    classes: int = 2
    levels: int = 0  # distinct values in a column; 0 leaves them all distinct
    categorical: bool = False
    unknown: float = 0.0
    has_target: bool = False

    @property
    def repeat(self) -> int:
        return 3 if self.rows <= 10_000 else 1


CASES = [
    Case("numeric", 10_000, has_target=True),
    Case("numeric", 100_000, has_target=True),
    Case("numeric", 1_000),
    Case("26 classes", 10_000, classes=26),
    Case("bits", 10_000, levels=2),
    Case("16 distinct values", 10_000, levels=16),
    Case("5 categories", 10_000, levels=5, categorical=True),
    Case("5% unknown", 10_000, unknown=0.05),
    Case("5% unknown, 26 classes", 10_000, classes=26, unknown=0.05),
    Case("5% unknown, 5 categories", 10_000, levels=5, categorical=True, unknown=0.05),
]


def table_for(case: Case) -> Table:
    """Classes are bands of a noisy score of five columns; the other columns are irrelevant."""
    random = np.random.RandomState(0)
    values = random.rand(COLUMNS, case.rows).astype(np.float32).astype(np.float64)
    a, b, c, d, e = values[:5]
    score = a + 2 * b * c + np.abs(d - e) + random.normal(0, 0.25, case.rows)
    bands = np.quantile(score, np.linspace(0, 1, case.classes + 1)[1:-1])
    if case.levels:
        values = np.floor(values * case.levels)
    values[random.rand(*values.shape) < case.unknown] = np.nan
    categories = tuple(map(str, range(case.levels))) if case.categorical else ()
    columns = tuple(
        Column(f"x{j}", "categorical" if categories else "numeric", categories)
        for j in range(COLUMNS)
    )
    target = Column("class", "categorical", tuple(map(str, range(case.classes))))
    return Table(columns, values, target, np.searchsorted(bands, score).astype(np.int32))


def ours(case: Case) -> tuple[int, float, float]:
    """Leaves, seconds to grow them all, and seconds for a fit at the default prune value."""
    table, settings = table_for(case), Settings(method="gain")
    tree, growing = timed(lambda: grow(table, settings), case.repeat)
    return tree.n_leaves, growing, timed(lambda: fit(table, settings), case.repeat)[1]


def all_of_ours() -> list[tuple[int, float, float]]:
    return [ours(case) for case in CASES]


def theirs(case: Case) -> tuple[int, float]:
    from sklearn.tree import DecisionTreeClassifier

    table = table_for(case)
    X = np.asfortranarray(table.values.T, np.float32)
    peer = DecisionTreeClassifier(criterion="entropy", random_state=0)
    _, seconds = timed(lambda: peer.fit(X, table.labels), case.repeat)
    return int(peer.get_n_leaves()), seconds


def main() -> None:
    peers = [theirs(case) for case in CASES]
    runs = [("Native", all_of_ours(), 1)]
    if "--native" not in sys.argv:
        runs.append(("Pyodide", in_pyodide(all_of_ours), 3))
    header = ["Table", "Rows", "Leaves", "Grow, s", "Fit, s", "scikit-learn leaves"]
    header += ["scikit-learn native, s", "Grow / scikit-learn", "Target"]
    for runtime, results, most in runs:
        rows = []
        for case, result, (leaves, seconds) in zip(CASES, results, peers, strict=True):
            ratio = result[1] / seconds
            target = f"≤ {most}: {verdict(ratio <= most)}" if case.has_target else None
            rows.append([case.name, case.rows, *result, leaves, seconds, ratio, target])
        print_table(header, rows, f"{runtime}: information-gain trees on {COLUMNS} columns")


if __name__ == "__main__":
    main()
