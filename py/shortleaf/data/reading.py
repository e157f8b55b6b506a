"""The ways in: a path or named bytes, to learn from or to predict on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from shortleaf.data.building import build_table
from shortleaf.data.cells import Cells
from shortleaf.data.conforming import Needed, conform_cells
from shortleaf.data.notes import Note, counted
from shortleaf.data.options import DEFAULT_OPTIONS, ReadOptions
from shortleaf.data.sources import Files, PathLike, assign_roles, load, read_cells
from shortleaf.data.steps import Steps, finish, stage
from shortleaf.data.table import NO_CLASS, Column, Table
from shortleaf.errors import InputError

_SPLITTING_SHARE = 0.45  # of the time, spent before any cell is given a type


def read_table(path: PathLike, target: str | None = None, **switches: Any) -> Table:
    """Reads a CSV, TSV, workbook, ARFF or C4.5 file.

    `target` names the class column; the default is the file's declared class, else its last
    column. `switches` are the fields of `ReadOptions`, such as `ignore=["Name"]` or `sheet="2024"`.
    The table's `notes` say what was decided. A fault in the file raises `InputError`.
    """
    return read_path(path, ReadOptions.from_dict({"target": target, **switches}))


def read_path(path: PathLike, options: ReadOptions = DEFAULT_OPTIONS) -> Table:
    return read_files(load(path, options.names), options)


def read_files(files: Files, options: ReadOptions = DEFAULT_OPTIONS) -> Table:
    """One table, with its .names file and its test file if they are among the files."""
    return finish(reading_steps(files, options))


def reading_steps(files: Files, options: ReadOptions = DEFAULT_OPTIONS) -> Steps[Table]:
    roles = assign_roles(files)
    end = 1.0 if roles.test is None else 0.7
    middle = _SPLITTING_SHARE * end
    cells = yield from stage(read_cells(files, roles.data, options), 0.0, middle)
    table = yield from stage(build_table(cells, options), middle, end)
    if roles.test is None:
        return table
    return (yield from stage(_with_test(table, cells, files, roles.test, options), end, 1.0))


def read_for_model(
    source: PathLike | Files,
    columns: Sequence[Column],
    target: Column,
    options: ReadOptions = DEFAULT_OPTIONS,
    needed: Needed = None,
) -> Table:
    """Every row of a file, in a model's columns. A row with no class is labelled NO_CLASS."""
    files = source if isinstance(source, Mapping) else load(source, options.names)
    return finish(model_reading_steps(files, columns, target, options, needed))


def model_reading_steps(
    files: Files,
    columns: Sequence[Column],
    target: Column,
    options: ReadOptions = DEFAULT_OPTIONS,
    needed: Needed = None,
) -> Steps[Table]:
    roles = assign_roles(files)
    return _conformed(files, roles.test or roles.data, columns, target, options, needed)


def for_test(options: ReadOptions) -> ReadOptions:
    """A test file is written as its training file is, but its header and sheet are its own."""
    return replace(options, sheet=None, header=0 if options.header == 0 else None)


def _conformed(
    files: Files,
    source: str,
    columns: Sequence[Column],
    target: Column,
    options: ReadOptions,
    needed: Needed = None,
) -> Steps[Table]:
    wanted = tuple(column.name for column in (*columns, target))
    cells = yield from stage(read_cells(files, source, options, wanted), 0.0, _SPLITTING_SHARE)
    steps = conform_cells(cells, columns, target, options, needed)
    return (yield from stage(steps, _SPLITTING_SHARE, 1.0))


def _with_test(
    table: Table, cells: Cells, files: Files, source: str, options: ReadOptions
) -> Steps[Table]:
    """A test file that cannot serve does not stop the training file from being read."""
    options = for_test(options if cells.named else replace(options, header=0))
    try:
        test = yield from _conformed(files, source, table.columns, table.target, options)
    except InputError as error:
        return _noted(table, Note("file", f"The test file is not used. {error}", warning=True))
    rows = np.flatnonzero(test.labels != NO_CLASS)
    if not len(rows):
        text = f"{source} has no classes, so it cannot test the tree. Predict on it instead."
        return _noted(table, Note("file", text, warning=True))
    note = Note("file", f"{source} is the test file: {counted(len(rows), 'row')} with a class.")
    warnings = [Note("file", f"{source}: {n}", warning=True) for n in test.notes if n.warning]
    return replace(_noted(table, note, *warnings), test=test.take(rows))


def _noted(table: Table, *notes: Note) -> Table:
    return replace(table, notes=(*table.notes, *notes))
