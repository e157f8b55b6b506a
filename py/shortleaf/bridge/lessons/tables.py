"""The lessons' tables: shipped examples, and CSV for the workbench."""

import io
from dataclasses import replace
from functools import lru_cache

from shortleaf.data.generators import generate
from shortleaf.data.options import ReadOptions
from shortleaf.data.reading import read_files
from shortleaf.data.table import Table
from shortleaf.data.writing import write_with_input


@lru_cache(maxsize=4)
def example(file: bytes, target: str | None = None) -> Table:
    return read_files({"example.csv": file}, ReadOptions(target=target))


def weather(file: bytes) -> Table:
    """The textbook's classes N and P, in words."""
    table = example(file)
    return replace(table, target=replace(table.target, categories=("stay in", "play")))


def column_named(table: Table, name: str) -> int:
    return [column.name for column in table.columns].index(name)


def as_csv(table: Table) -> bytes:
    text = io.StringIO()
    write_with_input(text, table, {})
    return text.getvalue().encode()


def generated_csv(problem: str, seed: int) -> bytes:
    return as_csv(generate(problem, seed=seed))
