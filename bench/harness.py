"""What all benchmarks share: clocks, data, the way into Pyodide, and the printed table.

This module is imported inside Pyodide too, so it needs nothing but the standard library.
"""

import importlib
import json
import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "web" / "examples"
IN_PYODIDE = sys.platform == "emscripten"


def data_folder() -> Path | None:
    """The benchmark tables that SHORTLEAF_DATA names. Without them, use EXAMPLES."""
    folder = os.environ.get("SHORTLEAF_DATA")
    return Path(folder) if folder else None


def cpu_seconds() -> float:
    if not IN_PYODIDE:
        return time.process_time()
    # WebAssembly has only a wall clock, so ask the Node process around it.
    usage = importlib.import_module("js").process.cpuUsage()
    return float(usage.user + usage.system) / 1e6


def timed(work: Callable[[], T], repeat: int = 1) -> tuple[T, float]:
    """The result of `work`, and the CPU seconds of its fastest run."""
    seconds = []
    for _ in range(repeat):
        start = cpu_seconds()
        result = work()
        seconds.append(cpu_seconds() - start)
    return result, min(seconds)


def peak_megabytes(work: Callable[[], object]) -> float:
    """The most that `work` holds at once, arrays included. Tracing is slow: time it apart."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def in_pyodide(function: Callable[..., T], *args: object, **kwargs: object) -> T:
    """Calls a top-level function of a benchmark in a fresh Pyodide. Values travel as JSON.

    Starting takes a few seconds, so measure many things in one call. The function's module is
    imported there, so it must import peers such as scikit-learn inside its functions.
    """
    request = json.dumps([function.__name__, args, kwargs])
    script = str(Path(function.__code__.co_filename).resolve())
    command = ["node", str(ROOT / "scripts" / "pyodide.mjs"), "-m", "bench.harness", script]
    done = subprocess.run(command, input=request, stdout=subprocess.PIPE, text=True, check=True)
    result: T = json.loads(done.stdout)
    return result


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Prints Markdown. Floats get three significant digits; pass text for anything else."""
    cells = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    if title:
        print(f"### {title}\n")
    for row in cells:
        print("| " + " | ".join(map(str.ljust, row, widths)) + " |")
    print(flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:#.3g}"
    if isinstance(value, int) and not isinstance(value, bool):
        return f"{value:,}"
    return "–" if value is None else str(value)


def _answer_request(script: str) -> None:
    """The Pyodide side of `in_pyodide`."""
    import contextlib
    import runpy

    name, args, kwargs = json.load(sys.stdin)
    with contextlib.redirect_stdout(sys.stderr):
        module: dict[str, Any] = runpy.run_path(script)
        result = module[name](*args, **kwargs)
    print(json.dumps(result, default=lambda value: value.tolist()))


if __name__ == "__main__":
    _answer_request(sys.argv[1])
