"""Times every feature on a generated table and on one ten times as long.

    python -m bench.wide [--rows N] [--only TEXT] [--no-pyodide] [--no-page]

Times are CPU seconds, except in the page. The target is that ten times the rows cost at most
fifteen times the time.
"""

import argparse
import io
import os
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import numpy as np

from bench.harness import ROOT, in_pyodide, peak_megabytes, print_table, timed, verdict
from bench.reading import as_workbook, formats
from shortleaf import TreeClassifier
from shortleaf.data.reading import read_files, read_for_model
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.splits import folds
from shortleaf.evaluation.trial import judge, try_splits
from shortleaf.export.formats import SUFFIXES, export_text
from shortleaf.export.predictions import writing_predictions
from shortleaf.guessing import METHODS as PLANNERS
from shortleaf.guessing import plan
from shortleaf.model import file
from shortleaf.model.settings import CHOICES, Settings
from shortleaf.training import fit

MOST_GROWTH = 15
TOO_QUICK_TO_JUDGE = 0.02
EFFORT = 0.2  # keeps the whole run short; the searches have benchmarks of their own

_LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


def loans(n_rows: int) -> bytes:
    """Eight measurements and three categories, with gaps, and three classes with 10% noise."""
    random = np.random.default_rng(7)
    numbers = random.normal(size=(8, n_rows)).round(3)
    kinds = random.integers([[2], [5], [30]], size=(3, n_rows))
    risk = numbers[0] + numbers[1] * numbers[2] + (kinds[1] > 2) - numbers[3] * kinds[0]
    noisy = random.random(n_rows) < 0.1
    grade = np.where(noisy, random.integers(3, size=n_rows), np.digitize(risk, [0, 1.5]))
    cells = [*numbers.astype(str), *np.char.add("k", kinds.astype(str))]
    for at in (1, 5, 9):
        cells[at][random.random(n_rows) < 0.05] = ""
    lines = map(",".join, zip(*cells, np.array(["low", "mid", "high"])[grade], strict=True))
    return "\n".join([",".join([*(f"c{at}" for at in range(11)), "grade"]), *lines]).encode()


def features(n_rows: int) -> dict[str, Callable[[], Callable[[], object]]]:
    """Each name's function prepares the work, untimed, and returns it."""
    files = {"loans.csv": loans(n_rows)}
    table = read_files(files)
    readable = cache(lambda: formats(n_rows))
    small = cache(lambda: fit(table, Settings(effort=0)))
    mixture = cache(lambda: fit(table, Settings(effort=EFFORT, average=True)))
    large = cache(lambda: fit(table, Settings(method="gain")))  # grows with the rows
    X, y = table.values.T, table.labels

    def predict_file() -> None:
        again = read_for_model(files, table.columns, table.target)
        deque(writing_predictions(io.StringIO(), small(), again), maxlen=0)

    def reader(name: str) -> Callable[[], object]:
        return partial(read_files, readable()[name])

    def learner(**settings: object) -> Callable[[], object]:
        return partial(fit, table, Settings.from_plain({"effort": EFFORT, **settings}))

    def exporter(form: str) -> Callable[[], object]:
        return partial(export_text, large(), form)

    def planner(method: str) -> Callable[[], object]:
        return partial(plan, large().tree, method)

    return {
        **{f"Read: {name}": partial(reader, name) for name in formats(2)},
        "Fit: first tree": partial(learner, effort=0),
        **{f"Fit: {name}": partial(learner, method=name) for name in CHOICES["method"]},
        **{f"Fit: {name}": partial(learner, search=name) for name in CHOICES["search"][1:]},
        "Fit: mixture": partial(learner, average=True),
        "Predict: array": lambda: partial(TreeClassifier(effort=0).fit(X, y).predict, X),
        "Predict: large tree": lambda: partial(large().probabilities, table.values),
        "Predict: mixture": lambda: partial(mixture().probabilities, table.values),
        "Predict: file to CSV": lambda: small() and predict_file,
        "Evaluate: deal 5 folds": lambda: partial(folds, table),
        "Evaluate: scores": lambda: (
            small() and (lambda: Scores.of(judge(small(), table), table.classes))
        ),
        "Evaluate: 3 first trees": lambda: partial(
            try_splits, table, Settings(effort=0), folds(table, 3)
        ),
        **{f"Plan: {name}": partial(planner, name) for name in PLANNERS},
        "Model file: write": lambda: partial(file.dumps, large()),
        "Model file: read": lambda: partial(file.loads, file.dumps(large())),
        **{f"Export: {form}": partial(exporter, form) for form in SUFFIXES},
    }


def measure(n_rows: int, only: str, memory: bool = False) -> dict[str, list[float | None]]:
    """Seconds and megabytes by feature."""
    found: dict[str, list[float | None]] = {}
    for name, prepare in features(n_rows).items():
        if only.lower() in name.lower():
            work = prepare()
            seconds = timed(work)[1]
            if seconds < 0.1:  # a first call also pays for imports
                seconds = timed(work, repeat=2)[1]
            found[name] = [seconds, peak_megabytes(work) if memory else None]
    return found


def measure_commands(n_rows: int, only: str) -> dict[str, list[float | None]]:
    """Whole processes, start-up included, with their peak resident memory."""
    lines = [
        "--version",
        "train t.csv --effort 0 -o m.json",
        "train t.csv",
        "train t.csv --method gain -o large.json",
        "train t.csv --effort 0 --holdout",
        "predict m.json t.csv",
        "evaluate m.json t.csv",
        "export large.json --format sql",
        "plan large.json t.csv",
    ]
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "t.csv").write_bytes(loans(n_rows))
        # An installed package starts from bytecode, so let a first run write that.
        for line in ["train --help", "plan --help", *lines]:
            if only.lower() in line or " -o " in line or "--help" in line:
                found[f"`shortleaf {line}`"] = _run(line.split(), folder)
    return {name: figures for name, figures in found.items() if "--help" not in name}


def _run(words: list[str], folder: str) -> list[float | None]:
    settings = {
        "PYTHONPATH": str(ROOT / "py"),
        "PYTHONPYCACHEPREFIX": folder,
        "PYTHONDONTWRITEBYTECODE": "",
    }
    # A process's peak memory starts from its parent's, so a small launcher stands in between.
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, "-m", "shortleaf", *words]
    seconds, peak = subprocess.check_output(command, cwd=folder, env=os.environ | settings).split()
    return [float(seconds), float(peak) / (1e6 if sys.platform == "darwin" else 1e3)]


def measure_both(n_rows: int, only: str) -> list[dict[str, list[float | None]]]:
    return [measure(n_rows, only), measure(10 * n_rows, only, memory=sys.platform != "emscripten")]


def measure_visit(n_rows: int) -> dict[str, list[float | None]]:
    from bench.journey import measure_page  # Pyodide imports this module, and has no Playwright

    # The workbook has fewer columns, so that the page can be seen to draw another tree after it.
    rows = [line.split(",")[1:] for line in loans(n_rows).decode().splitlines()]
    return measure_page(loans(n_rows), as_workbook(rows), EFFORT)


def report(title: str, n_rows: int, short: dict, long: dict) -> None:
    rows = []
    for name, (seconds, _) in short.items():
        longer, megabytes = long[name]
        growth = longer / max(seconds, 1e-6)
        met = growth <= MOST_GROWTH or longer < TOO_QUICK_TO_JUDGE
        rows.append([name, 1000 * seconds, 1000 * longer, growth, megabytes, verdict(met)])
    sizes = [f"{n:,} rows, ms" for n in (n_rows, 10 * n_rows)]
    print_table(["Feature", *sizes, "Growth", "Peak MB", f"Growth ≤ {MOST_GROWTH}"], rows, title)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000, help="of the shorter table")
    parser.add_argument("--only", default="", help="outside the page, features with this text")
    parser.add_argument("--no-pyodide", action="store_true")
    parser.add_argument("--no-page", action="store_true")
    args = parser.parse_args()
    commands = [measure_commands(n, args.only) for n in (args.rows, 10 * args.rows)]
    report("Command line", args.rows, *commands)
    report(f"Python (searches at effort {EFFORT})", args.rows, *measure_both(args.rows, args.only))
    if not args.no_pyodide:
        report("Pyodide", args.rows, *in_pyodide(measure_both, args.rows, args.only))
    if not args.no_page:
        report("The page", args.rows, *(measure_visit(n) for n in (args.rows, 10 * args.rows)))


if __name__ == "__main__":
    main()
