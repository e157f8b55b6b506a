"""Reads Weka's ARFF files, dense or sparse."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from shortleaf.data.cells import Cells, CellsBuilder, Declared, block_rows
from shortleaf.data.decoding import Lines
from shortleaf.data.limits import check_shape
from shortleaf.data.notes import counted, quoted
from shortleaf.data.steps import Steps
from shortleaf.errors import InputError

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_OPENING = re.compile(r"(?:\s*+%[^\r\n]*+)*+\s*+@(?:relation|attribute)\s", re.IGNORECASE)
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_UP_TO_COMMENT = re.compile(rf"(?:{_QUOTED}|[^%])*+")
_VALUE = re.compile(rf"\s*+(?:({_QUOTED})\s*+|([^,]*+))(,|$)")
_SPACED_VALUE = re.compile(rf"{_QUOTED}|\S+")
_SPARSE_ENTRY = re.compile(rf"\s*+(\d{{1,9}})\s+({_QUOTED}|[^,]*+)\s*+(?:,|$)", re.ASCII)
_WEIGHT = re.compile(r",\s*\{\s*[\d.]+\s*\}$")
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}
_JAVA_FIELD = re.compile(r"'([^']*)'|([a-zA-Z])\2*|%")
_STRPTIME = {"yy": "%y", "y": "%Y", "MMM": "%b", "MMMM": "%B", "M": "%m", "d": "%d", "H": "%H"}
_STRPTIME |= {"h": "%I", "m": "%M", "s": "%S", "S": "%f", "a": "%p", "Z": "%z", "X": "%z"}


def is_arff(text: str) -> bool:
    return _OPENING.match(text) is not None


def read_arff(source: str, text: str) -> Steps[Cells]:
    stream = Lines(text)
    lines = _meaningful(stream)
    names: list[str] = []
    declared: list[Declared] = []
    date_formats: dict[int, str] = {}
    for number, line in lines:
        if line.lower().startswith("@data"):
            break
        if line.lower().startswith("@relation"):
            continue
        match = _ATTRIBUTE.fullmatch(line)
        if match is None:
            raise InputError(f"{source}, line {number}: expected @attribute, not {quoted(line)}.")
        check_shape(f"{source}, by line {number},", 0, len(names) + 1)
        names.append(_unquoted(match[1]))
        declared.append(_declaration(f"{source}, line {number}", match[2]))
        if declared[-1].kind == "date" and (pattern := match[2][len("date") :].strip()):
            date_formats[len(names) - 1] = _JAVA_FIELD.sub(_strptime_field, _unquoted(pattern))
    if not names:
        raise InputError(f"{source} declares no attributes.")
    builder = CellsBuilder(source, len(names))
    check_shape(source, text.count("\n{"), len(names))  # a small sparse file can be a vast table
    omitted = [each.categories[0] if each.categories else "0" for each in declared]
    numbers, rows = [], []
    for number, line in lines:
        where = f"{source}, line {number}"
        row = _row(where, line, omitted)
        for column, pattern in date_formats.items():
            row[column] = _iso_date(where, names[column], row[column], pattern)
        numbers.append(number)
        rows.append(row)
        if len(rows) == block_rows(len(names)):
            builder.add(numbers, rows)
            numbers, rows = [], []
            yield stream.share_read()
    builder.add(numbers, rows)
    return replace(builder.build(names), declared=dict(enumerate(declared)), decimal=".")


def _meaningful(lines: Lines) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines.stream, start=1):
        if "%" in line and (before := _UP_TO_COMMENT.match(line)):
            line = before[0]
        if line := line.strip():
            yield number, line


def _declaration(where: str, text: str) -> Declared:
    if text.startswith("{") and text.endswith("}"):
        values = (value.strip() for value in _values(text[1:-1]))
        return Declared("categorical", tuple(dict.fromkeys(filter(None, values))))
    word = re.split(r"[\s\[(]", text.lower(), maxsplit=1)[0]
    if word in ("numeric", "real", "integer"):
        return Declared("numeric")
    if word in ("string", "date"):
        return Declared("date" if word == "date" else "categorical")
    raise InputError(f"{where}: the attribute type {quoted(text)} is not supported.")


def _row(where: str, line: str, omitted: list[str]) -> list[str]:
    if line.endswith("}") and _WEIGHT.search(line):
        raise InputError(f"{where}: row weights are not supported.")
    if line.startswith("{"):
        return _sparse_row(where, line, omitted)
    row = _values(line)
    if len(row) == 1 < len(omitted):
        row = [_value(token) for token in _SPACED_VALUE.findall(line)]
    if len(row) == len(omitted) + 1 and line.endswith(","):
        row.pop()
    if len(row) != len(omitted):
        raise InputError(
            f"{where}: the row has {counted(len(row), 'value')}, "
            f"but {counted(len(omitted), 'attribute')} are declared."
        )
    return row


def _sparse_row(where: str, line: str, omitted: list[str]) -> list[str]:
    row, entries, position = omitted.copy(), line[1:-1].strip(), 0
    while position < len(entries) or not line.endswith("}"):
        match = _SPARSE_ENTRY.match(entries, position)
        if match is None or int(match[1]) >= len(row):
            raise InputError(f"{where}: {quoted(entries[position:])} is not a sparse entry.")
        row[int(match[1])], position = _value(match[2].strip()), match.end()
    return row


def _values(line: str) -> list[str]:
    if "'" not in line and '"' not in line:
        cells = line.split(",")
        return [_value(text.strip()) for text in cells] if "?" in line else cells
    values = []
    for match in _VALUE.finditer(line):
        values.append(_value(match[1] or match[2].strip()))
        if not match[3]:
            break
    return values


def _value(token: str) -> str:
    """Only a bare ? is missing. It becomes a blank, so that '?' can stay a value."""
    return "" if token == "?" else _unquoted(token)


def _unquoted(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"" or token[-1] != token[0]:
        return token
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), token[1:-1])


def _strptime_field(match: re.Match[str]) -> str:
    if match[1] is not None or match[0] == "%":
        return (match[1] or match[0]).replace("%", "%%")
    return _STRPTIME.get(match[0]) or _STRPTIME.get(match[2], match[0])


def _iso_date(where: str, name: str, text: str, pattern: str) -> str:
    try:
        return text and datetime.strptime(text.strip(), pattern).isoformat(" ")
    except (ValueError, re.error):
        raise InputError(
            f"{where}: {quoted(text)} is not a date in the format declared for {quoted(name)}."
        ) from None
