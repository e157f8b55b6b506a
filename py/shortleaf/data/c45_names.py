"""Reads the .names file of C4.5, of C5.0 and of MLC++: the columns and the class."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from shortleaf.data.cells import Declared, unused_name
from shortleaf.data.notes import quoted
from shortleaf.errors import InputError

_TOKEN = re.compile(r"((?:\\.|\.(?![\s|]|$)|[^\\,:|.])*+)([,:|.\\]|$)")
_ESCAPE = re.compile(r"\\(.)")
_DISCRETE = re.compile(r"discrete( \d+)?")
_KEYWORDS = {
    "continuous": Declared("numeric"),
    "time": Declared("numeric"),
    "date": Declared("date"),
    "timestamp": Declared("date"),
    "ignore": Declared(ignored=True),
    "label": Declared(ignored=True),
}


class NotNames(InputError):
    """The file is prose, or in some other program's dialect."""


@dataclass(frozen=True)
class Schema:
    names: tuple[str, ...]
    declared: tuple[Declared, ...]
    target: int


def tokens(line: str) -> Iterator[tuple[str, str]]:
    """Each token of a line with the mark that ends it, which is empty at a comment or the end."""
    for match in _TOKEN.finditer(line.rstrip()):
        text, mark = " ".join(match[1].split()), match[2].strip("|\\")
        yield _ESCAPE.sub(r"\1", text) if "\\" in text else text, mark
        if not mark:
            return


def read_names(source: str, text: str) -> Schema:
    entries, target_name = _entries(source, text)
    classes: list[str] | None = None
    columns: dict[str, Declared] = {}
    for line, name, values in entries:
        if name is None and (columns or classes is not None):
            raise NotNames(f"{source}, line {line}: {quoted(values[0])} is not `name: type`")
        if name is None:
            classes = values
        elif name in ("attributes included", "attributes excluded"):
            raise InputError(f"{source}, line {line}: `{name}` is not supported.")
        elif name in columns:
            raise NotNames(f"{source}, line {line}: {quoted(name)} is declared twice")
        else:
            columns[name] = _declaration(f"{source}, line {line}", values)
    if classes is not None and len(classes) == 1 and classes[0] in columns:
        target_name = classes[0]
    if not columns or (classes is None and target_name is None):
        raise NotNames(f"{source} does not list the classes and then the attributes")
    if target_name not in columns:
        target_name = target_name or unused_name("class", set(columns))
        columns[target_name] = _declaration(source, classes or ["discrete"])
    return Schema(tuple(columns), tuple(columns.values()), list(columns).index(target_name))


def _entries(source: str, text: str) -> tuple[list[tuple[int, str | None, list[str]]], str | None]:
    """(line, name, values) of each entry, and the class column that an MLC++ block names."""
    entries: list[tuple[int, str | None, list[str]]] = []
    target, in_config, is_open = None, False, False
    for number, line in enumerate(text.splitlines(), start=1):
        code = line.partition("|")[0].strip()
        if ":=" in code:
            raise InputError(f"{source}, line {number}: `:=` formulas are not supported.")
        if code.startswith("//") or re.search(r"\.\s*//", code):
            raise InputError(
                f"{source}, line {number}: // comments belong to another dialect than C4.5's, "
                "where | starts a comment. Change them, or open the data without this file."
            )
        key, _, value = (part.strip() for part in code.partition(":"))
        if key == "case weight" or (in_config and key == "weight"):
            raise InputError(f"{source}, line {number}: row weights are not supported.")
        if in_config or code == "config":
            in_config = code != "endconfig"
            target = value.rstrip(".") if key == "label" else target
            continue
        for token, mark in tokens(line):
            if mark == ":":
                entries.append((number, token, []))
            elif token and is_open:
                entries[-1][2].append(token)
            elif token:
                entries.append((number, None, [token]))
            if token or mark:
                is_open = mark in (",", ":") and bool(entries)
    return entries, target


def _declaration(where: str, values: list[str]) -> Declared:
    if not values:
        raise NotNames(f"{where}: the attribute has no type")
    first = values[0].removeprefix("[ordered]").strip()
    if first.lower() == "continuous" and len(values) > 1:
        raise NotNames(f"{where}: `continuous` is followed by {quoted(values[1])}")
    if len(values) == 1 and first.lower() in _KEYWORDS:
        return _KEYWORDS[first.lower()]
    if len(values) == 1 and _DISCRETE.fullmatch(first):
        return Declared("categorical")
    listed = (value for value in (first, *values[1:]) if value not in ("", "?"))
    return Declared("categorical", tuple(dict.fromkeys(listed)))
