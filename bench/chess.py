"""The chess endgame in Pyodide: shortest descriptions proven by depth, and the best at any depth.

python -m bench.chess [--depth 7] [--effort 5] [--code uniform]
"""

import argparse
import importlib

from bench.harness import EXAMPLES, cpu_seconds, in_pyodide, print_table, verdict
from shortleaf import read_table
from shortleaf.model.settings import Settings
from shortleaf.training import Training

TARGET_DEPTH = 7
MOST_MEGABYTES = 1000
LONGEST_STEP_SECONDS = 0.1


def search(code, max_depth, effort):
    """The report of one fit, with its time, its longest step and the heap that it leaves."""
    settings = Settings(code=code, max_depth=max_depth, effort=effort)
    training = Training(read_table(EXAMPLES / "chess-endgame.csv"), settings)
    start = before = cpu_seconds()
    longest = 0.0
    for _ in training.run():
        now = cpu_seconds()
        longest, before = max(longest, now - before), now
    standing, report = training.learner.standing(), training.model().report
    heap = importlib.import_module("pyodide_js")._module.HEAP8.length / 1e6
    gap = 0 if report.proven else standing.cost - standing.lower_bound
    result = f"{standing.cost:.2f}", standing.leaves, f"{gap:.1f}", report.proven_depth
    return max_depth or "any", *result, before - start, longest, heap


def searches(code, depth, effort):
    search(code, 3, None)  # so that WebAssembly's compiler is not timed
    by_depth = [search(code, max_depth, None) for max_depth in range(4, depth + 1)]
    return [*by_depth, search(code, None, effort)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=TARGET_DEPTH, help="the last depth to prove")
    parser.add_argument("--effort", type=float, default=5, help="for the search at any depth")
    parser.add_argument("--code", default="uniform", help="the tree code; the thesis's is uniform")
    arguments = parser.parse_args()
    rows = in_pyodide(searches, arguments.code, arguments.depth, arguments.effort)
    header = ["Depth limit", "Bits", "Leaves", "Gap", "Proven to depth", "Seconds"]
    title = f"The chess endgame, {arguments.code} code"
    print_table([*header, "Longest step, s", "Heap, MB"], rows, title)
    depth, step, heap = (max(row[index] for row in rows) for index in (4, 6, 7))
    targets = [
        (f"Proven to depth {TARGET_DEPTH}", depth, verdict(depth >= TARGET_DEPTH)),
        (f"No step over {LONGEST_STEP_SECONDS} s", step, verdict(step <= LONGEST_STEP_SECONDS)),
        (f"Under {MOST_MEGABYTES:,} MB", heap, verdict(heap < MOST_MEGABYTES)),
    ]
    print_table(["Target", "Measured", ""], targets)


if __name__ == "__main__":
    main()
