"""Accuracy, size and log-loss at default effort, over five folds: row i is in fold i mod 5.

Reads every CSV file (class last) in SHORTLEAF_DATA/suite, or in the folder given, or else the
shipped examples. If FOLDER-baselines.csv lies beside that folder and the folds are not shuffled,
the peers' figures come from it and the targets apply. Otherwise scikit-learn is run too.
"""

import argparse
import csv
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from bench.folds import OURS, PEERS, Figures, Learner, measure
from bench.harness import EXAMPLES, data_folder, print_table, verdict

RECORDED = {
    "weka_j48": "J48",
    "sklearn_ccp_cv": "Tuned scikit-learn",
    "random_forest_200": "Forest of 200",
}
# Least accuracy, most leaves, most log-loss.
TARGETS = {
    "Default tree": (85.7, 11, 0.53),
    "Consensus tree": (86.3, 12.7, 0.52),
    "Mixture": (87.3, None, 0.44),
}

Results = dict[str, dict[str, Figures]]
"""By learner and table."""


def run(paths: list[Path], learners: dict[str, Learner], shuffle: int | None = None) -> Results:
    results: Results = {}
    with ProcessPoolExecutor() as pool:
        for name, learner in learners.items():
            figures = pool.map(partial(measure, learner=learner, shuffle=shuffle), paths)
            results[name] = {path.stem: found for path, found in zip(paths, figures, strict=True)}
    return results


def baselines(path: Path) -> Results:
    found: Results = defaultdict(dict)
    for row in csv.DictReader(path.read_text().splitlines()):
        if row["learner"] in RECORDED:
            leaves, bits = float(row["nonempty_leaves"]), float(row["smoothed_log_loss_bits"])
            figures = Figures(100 * float(row["accuracy"]), leaves, bits)
            found[RECORDED[row["learner"]]][row["dataset"]] = figures
    return found


def print_by_table(results: Results, tables: list[str]) -> None:
    rows = [[name, *(f"{by[name].accuracy:.1f}" for by in results.values())] for name in tables]
    print_table(["Table", *results], rows, "Accuracy by table, %")


def print_means(results: Results, tables: list[str], title: str, judged: bool = False) -> None:
    rows = []
    for learner, by_table in results.items():
        accuracy, leaves, bits = np.array([by_table[name] for name in tables]).T
        means = accuracy.mean(), np.exp(np.log(leaves).mean()), bits.mean()
        size = "" if learner == "Mixture" else f"{means[1]:,.2f}"
        cells = [f"{means[0]:.2f}", size, f"{means[2]:.3f}"]
        for place, target in enumerate(TARGETS.get(learner, ()) if judged else ()):
            if target is not None:
                met = means[place] >= target if place == 0 else means[place] <= target
                cells[place] += f" ({target}: {verdict(met)})"
        rows.append([learner, *cells])
    header = ["", "Accuracy, %", "Leaves, geometric mean", "Log-loss, bits"]
    print_table(header, rows, f"Means over {len(tables)} {title}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    data = data_folder()
    parser.add_argument(
        "folder", nargs="?", type=Path, default=data / "suite" if data else EXAMPLES
    )
    parser.add_argument("--only", choices=OURS, help="one of our learners")
    parser.add_argument("--shuffle", type=int, metavar="SEED", help="deal the folds at random")
    args = parser.parse_args()
    paths = sorted(args.folder.glob("*.csv"))
    recorded = args.folder.with_name(f"{args.folder.name}-baselines.csv")
    judged = recorded.exists() and args.shuffle is None
    results = baselines(recorded) if judged else run(paths, PEERS, args.shuffle)
    results |= run(paths, {args.only: OURS[args.only]} if args.only else OURS, args.shuffle)
    tables = [path.stem for path in paths]
    print_by_table(results, tables)
    print_means(results, tables, "tables", judged)


if __name__ == "__main__":
    main()
