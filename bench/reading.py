"""How fast files become a Table, beside the least that any reader in Python must do."""

import csv
import io
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np

from bench.harness import in_pyodide, peak_megabytes, print_table, timed, verdict
from shortleaf.data.reading import read_files, reading_steps

ROWS, COLUMNS = 100_000, 20
Files = dict[str, bytes]


def numeric_rows(n_rows: int) -> list[list[str]]:
    random = np.random.default_rng(0)
    columns = [random.normal(50, 20, n_rows).round(1 + at % 4) for at in range(COLUMNS - 1)]
    texts = [list(map(str, c.tolist())) for c in (*columns, random.integers(3, size=n_rows))]
    return list(map(list, zip(*texts, strict=True)))


def mixed_rows(n_rows: int) -> list[list[str]]:
    """An id, a quoted name, dates, categories, and numbers with gaps."""
    rows = numeric_rows(n_rows)
    for at, row in enumerate(rows):
        date = f"20{10 + at % 15}-{1 + at % 12:02}-{1 + at % 28:02}"
        row[:3] = str(at), f'"Name, {at:x}"', date
        row[3:10] = [f"kind {text[-1]}" for text in row[3:10]]
        row[10 + at % 9] = "NA"
    return rows


def as_csv(rows: list[list[str]]) -> Files:
    header = [f"c{at}" for at in range(COLUMNS)]
    return {"t.csv": "\n".join(map(",".join, [header, *rows])).encode()}


def formats(n_rows: int) -> dict[str, Files]:
    rows = numeric_rows(n_rows)
    plain, body = as_csv(rows)["t.csv"], "\n".join(map(",".join, rows))
    attributes = "".join(f"@attribute c{at} numeric\n" for at in range(COLUMNS - 1))
    names = "0, 1, 2.\n" + "".join(f"c{at}: continuous.\n" for at in range(COLUMNS - 1))
    return {
        "CSV of numbers": {"t.csv": plain},
        "CSV, mixed and quoted": as_csv(mixed_rows(n_rows)),
        "Semicolons, decimal commas": {"t.csv": plain.replace(b",", b";").replace(b".", b",")},
        "ARFF": {
            "t.arff": f"@relation t\n{attributes}@attribute c {{0,1,2}}\n@data\n{body}".encode()
        },
        "C4.5": {"t.names": names.encode(), "t.data": body.encode()},
    }


def baseline(data: bytes) -> list[list[float]]:
    reader = csv.reader(io.StringIO(data.decode()))
    next(reader)
    return [[float(cell) for cell in row] for row in reader]


def longest_step(files: Files) -> float:
    moments = [time.perf_counter()]
    moments += [time.perf_counter() for _ in reading_steps(files)]
    return float(np.diff([*moments, time.perf_counter()]).max())


def measure() -> dict[str, float]:
    large, small = formats(ROWS), as_csv(numeric_rows(ROWS // 10))
    plain = large["CSV of numbers"]
    figures = {"baseline": timed(partial(baseline, plain["t.csv"]), repeat=3)[1]}
    for name, files in large.items():
        figures[name] = timed(partial(read_files, files), repeat=2 if files is plain else 1)[1]
    # Last, since a runtime that is still warming up would flatter the growth.
    figures["small"] = timed(partial(read_files, small), repeat=4)[1]
    figures["small memory"] = peak_megabytes(partial(read_files, small))
    figures["memory"] = peak_megabytes(partial(read_files, plain))
    figures["longest step"] = longest_step(plain)
    return figures


def as_workbook(rows: Iterable[Sequence[object]]) -> bytes:
    import openpyxl  # type: ignore[import-untyped]

    book, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def peers() -> list[list[object]]:
    """Natively, where pandas and a workbook writer exist."""
    import pandas  # type: ignore[import-untyped]

    numbers = (list(map(float, row)) for row in numeric_rows(ROWS // 10))
    workbook = as_workbook([[f"c{at}" for at in range(COLUMNS)], *numbers])
    excel = partial(pandas.read_excel, engine="calamine")
    cases: list[tuple[str, Files, Callable[[io.BytesIO], object]]] = [
        ("CSV of numbers, 100,000 rows", as_csv(numeric_rows(ROWS)), pandas.read_csv),
        ("CSV, mixed and quoted, 100,000 rows", as_csv(mixed_rows(ROWS)), pandas.read_csv),
        ("Workbook, 10,000 rows", {"t.xlsx": workbook}, excel),
    ]
    return [
        [name, timed(partial(read_files, files))[1], timed(partial(peer, io.BytesIO(data)))[1]]
        for name, files, peer in cases
        for data in files.values()
    ]


def main() -> None:
    figures = measure() if "--native" in sys.argv else in_pyodide(measure)
    where = "natively" if "--native" in sys.argv else "in Pyodide"
    seconds, base = figures["CSV of numbers"], figures["baseline"]
    targets = [
        ("Time against csv.reader and float", seconds / base, 1.5),
        ("Time against 10,000 rows", seconds / figures["small"], 15.0),
        ("Memory against 10,000 rows", figures["memory"] / figures["small memory"], 15.0),
    ]
    print_table(
        ["Measure", "Ratio", "Target", ""],
        [[name, ratio, f"≤ {most:g}", verdict(ratio <= most)] for name, ratio, most in targets],
        f"Reading {ROWS:,} rows by {COLUMNS} columns of CSV, {where}",
    )
    rows = [[name, figures[name], figures[name] / base] for name in formats(1)]
    print_table(["Format", "CPU s", "Ratio"], [["csv.reader and float", base, 1.0], *rows])
    print(
        f"Peak memory {figures['memory']:.0f} MB; longest step {figures['longest step']:.2f} s.\n"
    )
    try:
        print_table(
            ["File", "Shortleaf, CPU s", "pandas, CPU s"], peers(), "Natively, beside pandas"
        )
    except ImportError as error:
        print(f"No comparison with pandas: {error}")


if __name__ == "__main__":
    main()
