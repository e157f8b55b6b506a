"""The course assignment's experiment: four train/test pairs, and a sweep of prune values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from shortleaf.data.c45_writing import names_text, row_lines
from shortleaf.data.table import Table
from shortleaf.errors import InputError
from shortleaf.evaluation.splits import Split, folds
from shortleaf.gain.growth import grow
from shortleaf.gain.sweep import Point, sweep
from shortleaf.model.settings import Settings

N_PAIRS = 4
SWEPT_VALUES = (0.0, 0.5, 1.0, 1.3, 2.0, 3.0, 5.0, 10.0, 20.0)

_COURSE_NAMES = {"hypothyroid": "hypo"}


class Pair(NamedTuple):
    train: Table
    test: Table


def course_name(file_name: str) -> str:
    """The stem of a table's course files: safe in a shell, and as the assignment has it."""
    stem = re.sub(r"[^\w.-]+", "-", PurePath(file_name).stem).strip("-.")
    return _COURSE_NAMES.get(stem, stem or "table")


def pair_names(name: str, number: int) -> tuple[str, str]:
    return f"{name}.train-{number}.data", f"{name}.test-{number}.data"


def pairs_of(table: Table, seed: int = 0) -> list[Pair]:
    """Stratified, so that each row is in one test part and three training parts."""
    return [Pair(table.take(train), table.take(test)) for train, test in _splits(table, seed)]


def course_files(table: Table, name: str, seed: int = 0) -> Iterator[tuple[str, str]]:
    """The name and the text of the .names file, and of each pair's two files."""
    splits = _splits(table, seed)
    yield f"{name}.names", names_text(table)
    lines = row_lines(table)
    for number, split in enumerate(splits):
        for file, rows in zip(pair_names(name, number), split, strict=True):
            yield file, "".join([lines[row] for row in rows.tolist()])


@dataclass(frozen=True)
class PairResult:
    training_rows: int
    test_rows: int
    grown_leaves: int
    points: dict[float, Point]


def try_pair(pair: Pair, settings: Settings, values: Sequence[float]) -> PairResult:
    """Grows one tree, and prunes it at each value."""
    tree = grow(pair.train, settings)
    points = {point.value: point for point in sweep(tree, *pair, values, settings.pruning)}
    return PairResult(pair.train.n_rows, pair.test.n_rows, tree.n_leaves, points)


def _splits(table: Table, seed: int) -> list[Split]:
    if table.n_rows < N_PAIRS:
        raise InputError(f"{N_PAIRS} train/test pairs need at least {N_PAIRS} rows.")
    return folds(table, N_PAIRS, seed)
