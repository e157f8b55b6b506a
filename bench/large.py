"""The first tree on 100,000 rows by 20 numeric columns, beside native scikit-learn.

Each figure is the median of five rounds, each in a fresh Pyodide, whose CPU time includes that
of compiling WebAssembly in the background.
"""

from statistics import median
from typing import Any

import numpy as np

from bench.harness import in_pyodide, peak_megabytes, print_table, timed, verdict
from shortleaf import TreeClassifier
from shortleaf.arrays import Bools, Floats

ROWS, COLUMNS = 100_000, 20
ROUNDS = 5


def sample(n_rows: int, seed: int, noise: float) -> tuple[Floats, Bools]:
    """A curved boundary over five of the columns, with some labels flipped."""
    random = np.random.RandomState(seed)
    x = random.standard_normal((n_rows, COLUMNS))
    score = x[:, 0] + x[:, 1] * x[:, 2] + np.sin(2 * x[:, 3]) + 0.5 * x[:, 4]
    return x, (score > 0) ^ (random.random_sample(n_rows) < noise)


def measure(model: Any, n_rows: int, noise: float) -> dict[str, float]:
    (x, y), (new_x, new_y) = sample(n_rows, 0, noise), sample(n_rows, 1, noise)
    _, fit = timed(lambda: model.fit(x, y))
    predicted, predict = timed(lambda: model.predict(new_x), repeat=3)
    return {"fit": fit, "predict": predict, "accuracy": 100 * float(np.mean(predicted == new_y))}


def ours(n_rows: int, noise: float) -> dict[str, float]:
    model = TreeClassifier(effort=0).fit(*sample(100, 0, noise))  # warms the runtime up
    x, y = sample(n_rows, 0, noise)
    return {**measure(model, n_rows, noise), "memory": peak_megabytes(lambda: model.fit(x, y))}


def main() -> None:
    from sklearn.tree import DecisionTreeClassifier

    for noise in (0.0, 0.1):
        rounds = [
            (
                measure(DecisionTreeClassifier(random_state=0), ROWS, noise),
                ours(ROWS, noise),
                in_pyodide(ours, ROWS, noise),
                in_pyodide(ours, ROWS // 10, noise),
            )
            for _ in range(ROUNDS)
        ]
        peer, native, browser, tenth = (
            {key: median(run[key] for run in runs) for key in runs[0]}
            for runs in zip(*rounds, strict=True)
        )
        comparisons = [
            ("First tree in Pyodide, s", browser["fit"], "scikit-learn", peer["fit"], 0.5),
            ("Errors, %", 100 - browser["accuracy"], "scikit-learn", 100 - peer["accuracy"], 1),
            ("Native prediction, s", native["predict"], "scikit-learn", peer["predict"], 3),
            ("First tree in Pyodide, s", browser["fit"], "a tenth of the rows", tenth["fit"], 15),
            ("Peak memory, MB", browser["memory"], "a tenth of the rows", tenth["memory"], 15),
        ]
        print_table(
            ["Measure", "Shortleaf", "Against", "Its figure", "Ratio", "At most"],
            [
                [name, own, against, other, own / other, f"{most}: {verdict(own / other <= most)}"]
                for name, own, against, other, most in comparisons
            ],
            f"{noise:.0%} of the labels flipped",
        )


if __name__ == "__main__":
    main()
