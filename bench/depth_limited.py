"""Least errors within a depth: the whole fit in Pyodide against STreeD's C++, natively.

python -m bench.depth_limited [--all] [NAME...]
"""

import argparse
import statistics
from typing import NamedTuple

import numpy as np

from bench.harness import EXAMPLES, data_folder, in_pyodide, print_table, timed, verdict
from shortleaf import TreeClassifier, read_table

DEPTHS = (4, 5)
PENALTIES_PER_ROW = (0.0, 0.005)
TARGET = 3.0
NOTICEABLE_SECONDS = 0.05
EXAMPLE_NAMES = ("credit-a", "heart-disease", "penguins", "titanic")
PLANTED = {  # rows, columns, classes
    "3 classes": [(500, 50, 3), (3000, 36, 3)],
    "10 classes": [(500, 44, 10), (3000, 32, 10)],
    "100,000 rows": [(100_000, 30, 2), (100_000, 24, 10)],
}
SLOW_AT_DEPTH_5 = ("german-credit", "500x44x10", "100000x30x2", "100000x24x10")


class Job(NamedTuple):
    group: str
    name: str
    depth: int
    penalty_per_row: float


def planted(n_rows, n_columns, n_classes):
    """Skewed, correlated bits; the class is a random function of six, with a tenth redrawn."""
    random = np.random.RandomState(n_columns)
    causes = random.randn(n_rows, 8)[:, np.arange(n_columns) % 8]
    X = causes + random.randn(n_rows, n_columns) > random.uniform(0, 2, n_columns)
    y = random.randint(0, n_classes, 64)[X[:, :6] @ (1 << np.arange(6))]
    return X, np.where(random.rand(n_rows) < 0.1, random.randint(0, n_classes, n_rows), y)


def binarised(path):
    """Each number against its quintiles, and each of a column's first four categories."""
    table, bits = read_table(path), []
    for column, values in zip(table.columns, table.values, strict=True):
        if column.kind == "categorical":
            bits += [values == category for category in range(min(len(column.categories), 4))]
        else:
            bits += [values > cut for cut in np.nanquantile(values, [0.2, 0.4, 0.6, 0.8])]
    return np.array(bits).T, table.labels


def load(job):
    if job.group == "benchmark sets":
        cells = np.loadtxt(data_folder() / "binary" / f"{job.name}.txt", dtype=np.int8)
        X, y = cells[:, 1:], cells[:, 0]
    elif job.group == "examples":
        X, y = binarised(EXAMPLES / f"{job.name}.csv")
    else:
        X, y = planted(*map(int, job.name.split("x")))
    return X.astype(np.int32), y.astype(np.int32)


def best_of_few(fit):
    """Short fits are repeated, so that neither side is timed while it warms up."""
    model, seconds = timed(fit)
    return model, min(seconds, timed(fit, 3)[1]) if seconds < 0.3 else seconds


def shortleaf_fit(job):
    X, y = load(job)
    penalty = job.penalty_per_row * len(y)
    learner = TreeClassifier(method="errors", max_depth=job.depth, penalty=penalty, effort=None)
    model, seconds = best_of_few(lambda: learner.fit(X, y))
    assert model.proven_
    return (model.predict(X) != y).sum() + penalty * model.n_leaves_, seconds


def shortleaf_fits(jobs):
    """The first fits give WebAssembly's optimising compiler the time that it needs once."""
    for name in ("2000x40x2", "500x36x3"):
        shortleaf_fit(Job("warm-up", name, 4, 0.0))
    return [shortleaf_fit(Job(*job)) for job in jobs]


def streed_fit(job):
    from pystreed import STreeDClassifier

    X, y = load(job)
    task = "cost-complex-accuracy" if job.penalty_per_row else "accuracy"
    options = {"max_depth": job.depth, "cost_complexity": job.penalty_per_row, "time_limit": 3600}
    model, seconds = best_of_few(lambda: STreeDClassifier(task, **options).fit(X, y))
    penalties = job.penalty_per_row * len(y) * model.get_n_leaves()
    return (model.predict(X) != y).sum() + penalties, seconds


def jobs_by_table(everything, wanted):
    files = sorted((data_folder() / "binary").glob("*.txt")) if data_folder() else []
    tables = [("benchmark sets", file.stem) for file in files]
    tables += [("examples", name) for name in EXAMPLE_NAMES]
    tables += [(group, "x".join(map(str, size))) for group in PLANTED for size in PLANTED[group]]
    return [
        Job(group, name, depth, penalty)
        for group, name in tables
        if not wanted or any(word in f"{group} {name}" for word in wanted)
        for depth in DEPTHS
        if everything or depth < 5 or name not in SLOW_AT_DEPTH_5
        for penalty in PENALTIES_PER_ROW
    ]


def race(jobs):
    """Prints every fit, and returns the summary row of their group."""
    rows, ratios, noticeable = [], [], []
    for job, (cost, seconds) in zip(jobs, in_pyodide(shortleaf_fits, jobs), strict=True):
        peer_cost, peer_seconds = streed_fit(job)
        if cost > peer_cost + 1e-6:
            raise SystemExit(f"{job}: STreeD found {peer_cost}, below our optimum of {cost}.")
        # With a fractional penalty, STreeD's bounds sometimes cut off the optimum.
        agrees = "same" if cost > peer_cost - 1e-6 else f"{peer_cost:g}"
        ratios.append(peer_seconds / seconds)
        if peer_seconds >= NOTICEABLE_SECONDS:
            noticeable.append(ratios[-1])
        setting = job.name, job.depth, f"{job.penalty_per_row:g}"
        rows.append((*setting, f"{cost:g}", agrees, seconds, peer_seconds, ratios[-1]))
    header = ["Table", "Depth", "Penalty per row", "Optimum", "STreeD's", "Ours, s", "STreeD, s"]
    print_table([*header, "Times faster"], rows, jobs[0].group.capitalize())
    mean, worst = statistics.geometric_mean(ratios), min(noticeable, default=None)
    met = mean >= TARGET and (worst is None or worst >= 1)
    return jobs[0].group, len(jobs), mean, worst, verdict(met)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="add the fits that take STreeD minutes")
    parser.add_argument("names", nargs="*", help="only the groups or tables with these words")
    arguments = parser.parse_args()
    jobs = jobs_by_table(arguments.all, arguments.names)
    groups = dict.fromkeys(job.group for job in jobs)
    summary = [race([job for job in jobs if job.group == group]) for group in groups]
    header = ["Tables", "Fits", "Geometric mean", "Worst where STreeD takes 50 ms", "Target"]
    print_table(header, summary, f"Times faster than STreeD (target: {TARGET:g}, and never slower)")


if __name__ == "__main__":
    main()
