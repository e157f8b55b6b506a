"""Accuracy, size and log-loss at default effort, over five folds: row i is in fold i mod 5.

Reads every CSV file (class last) in SHORTLEAF_DATA/suite, or in the folder given, or else the
shipped examples. The peers' figures come from suite-baselines.csv, if it lies beside that folder.
"""

import argparse
import csv
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from bench.harness import EXAMPLES, data_folder, print_table, verdict
from shortleaf.data.reading import read_table
from shortleaf.model.settings import Settings
from shortleaf.training import fit

FOLDS = 5
OURS = {
    "Default tree": Settings(),
    "Consensus tree": Settings(method="consensus"),
    "Mixture": Settings(average=True),
}
PEERS = {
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

Figures = tuple[float, float, float]


def measure(path: Path, learner: str) -> Figures:
    table = read_table(path, target="Survived" if path == EXAMPLES / "titanic.csv" else None)
    fold = np.arange(table.n_rows) % FOLDS
    right, bits, leaves = 0, 0.0, 0
    for held_out in range(FOLDS):
        model = fit(table.take(np.flatnonzero(fold != held_out)), OURS[learner])
        test = table.take(np.flatnonzero(fold == held_out))
        probabilities = model.probabilities(test.values)
        right += int(np.count_nonzero(model.decide(probabilities) == test.labels))
        bits -= float(np.log2(probabilities[np.arange(test.n_rows), test.labels]).sum())
        leaves += model.tree.n_leaves
    return 100 * right / table.n_rows, leaves / FOLDS, bits / table.n_rows


def baselines(path: Path) -> dict[str, dict[str, Figures]]:
    found: dict[str, dict[str, Figures]] = defaultdict(dict)
    for row in csv.DictReader(path.read_text().splitlines() if path.exists() else []):
        if row["learner"] in PEERS:
            leaves, bits = float(row["nonempty_leaves"]), float(row["smoothed_log_loss_bits"])
            found[PEERS[row["learner"]]][row["dataset"]] = (
                100 * float(row["accuracy"]),
                leaves,
                bits,
            )
    return found


def summary(learner: str, by_table: dict[str, Figures]) -> list[str]:
    accuracy, leaves, bits = np.array(list(by_table.values())).T
    means = accuracy.mean(), np.exp(np.log(leaves).mean()), bits.mean()
    cells = [
        f"{means[0]:.2f}",
        "" if learner == "Mixture" else f"{means[1]:,.1f}",
        f"{means[2]:.3f}",
    ]
    for place, target in enumerate(TARGETS.get(learner, ())):
        if target is not None:
            met = means[place] >= target if place == 0 else means[place] <= target
            cells[place] += f" ({target}: {verdict(met)})"
    return [learner, *cells]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    data = data_folder()
    parser.add_argument(
        "folder", nargs="?", type=Path, default=data / "suite" if data else EXAMPLES
    )
    parser.add_argument("--only", choices=OURS, help="one learner")
    args = parser.parse_args()
    paths = sorted(args.folder.glob("*.csv"))
    results = baselines(args.folder.with_name(f"{args.folder.name}-baselines.csv"))
    with ProcessPoolExecutor() as pool:
        for learner in [args.only] if args.only else OURS:
            figures = pool.map(measure, paths, [learner] * len(paths))
            results[learner] = {
                path.stem: found for path, found in zip(paths, figures, strict=True)
            }
    rows = [[p.stem, *(f"{by[p.stem][0]:.1f}" for by in results.values())] for p in paths]
    print_table(["Table", *results], rows, "Accuracy by table, %")
    header = ["", "Accuracy, %", "Leaves, geometric mean", "Log-loss, bits"]
    print_table(
        header, [summary(*item) for item in results.items()], f"Means over {len(paths)} tables"
    )


if __name__ == "__main__":
    main()
