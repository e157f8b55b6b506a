"""Sorts out which of several files is the data, and sends it to the reader for its format."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import TypeAlias

from shortleaf.data import arff, c45
from shortleaf.data.c45_names import NotNames, read_names
from shortleaf.data.cells import Cells
from shortleaf.data.decoding import decode
from shortleaf.data.delimited import read_delimited
from shortleaf.data.foreign import refuse_foreign_bytes
from shortleaf.data.layout import Expected
from shortleaf.data.limits import MAX_BYTES, check_bytes
from shortleaf.data.notes import Note, listed, with_causes
from shortleaf.data.options import ReadOptions
from shortleaf.data.steps import Steps
from shortleaf.data.workbook import is_workbook, read_workbook
from shortleaf.errors import InputError

Files: TypeAlias = Mapping[str, bytes]
PathLike: TypeAlias = str | os.PathLike[str]

_C45_ROWS = (".data", ".test", ".cases", ".all")


@dataclass(frozen=True)
class Roles:
    data: str
    names: str | None
    test: str | None


def load(path: PathLike, names: PathLike | None = None) -> dict[str, bytes]:
    """A file's bytes, with those of the .names or .data file that belongs to it."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"Expected the path of a file, not a {type(path).__name__}.")
    data = Path(path)
    if names is None and data.suffix.lower() == ".names":
        names, data = data, data.with_suffix(".data")
    if names is None and data.suffix.lower() in _C45_ROWS and data.with_suffix(".names").is_file():
        names = data.with_suffix(".names")
    files = {data.name: _read_bytes(data)}
    if names is not None:
        name = Path(names).name
        files[name if _is_names(name) else f"{name}.names"] = _read_bytes(Path(names))
    return files


def assign_roles(files: Files) -> Roles:
    names = [name for name in files if _is_names(name)]
    tables = [name for name in files if name not in names]
    tests = [name for name in tables if _is_test(name)] if len(tables) > 1 else []
    data = [name for name in tables if name not in tests]
    if not tables:
        raise InputError(
            f"{names[0]} only describes columns. Open it together with its .data file."
            if names
            else "No file was given."
        )
    if len(data) != 1 or len(tests) > 1 or len(names) > 1:
        raise InputError(
            f"Cannot tell which of {listed(list(files))} holds the data. Open one table, with its "
            '.names file and a file with "test" in its name if it has them.'
        )
    return Roles(data[0], names[0] if names else None, tests[0] if tests else None)


def read_cells(
    files: Files, source: str, options: ReadOptions, wanted: tuple[str, ...] = ()
) -> Steps[Cells]:
    """`wanted` are a model's column names, which help to find the header."""
    data, expected = files[source], Expected(options.header, wanted)
    check_bytes(source, len(data))
    if is_workbook(data):
        return (yield from read_workbook(source, data, options.sheet, expected))
    refuse_foreign_bytes(source, data)
    text, notes = decode(source, data, options.encoding)
    schema = None
    for name in filter(_is_names, files):
        check_bytes(name, len(files[name]))
        try:
            schema = read_names(name, decode(name, files[name], options.encoding)[0])
        except NotNames as error:
            advice = f"It is prose or another dialect, so {source} is read as a plain table."
            notes.append(Note("file", f"Not a C4.5 names file ({error}). {advice}", warning=True))
    if arff.is_arff(text):
        steps = arff.read_arff(source, text)
    elif schema is not None:
        steps = c45.read_rows(source, text, schema, class_optional=bool(wanted))
    else:
        if PurePath(source).suffix.lower() in _C45_ROWS and c45.looks_like_rows(text):
            text = c45.plain_text(text)
        steps = read_delimited(source, text, options.separator, expected)
    del text
    try:
        cells = yield from steps
    except InputError as error:
        raise InputError(with_causes(notes, str(error))) from None
    return replace(cells, notes=(*notes, *cells.notes))


def _read_bytes(path: Path) -> bytes:
    try:
        check_bytes(path.name, path.stat().st_size)
        with path.open("rb") as file:
            return file.read() if path.is_file() else file.read(MAX_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(f"Cannot open {path}: {error.strerror}.") from None


def _is_names(name: str) -> bool:
    return name.lower().endswith((".names", ".names.txt"))


def _is_test(name: str) -> bool:
    return "test" in name.lower().replace("latest", "") and not name.lower().endswith(".data")
