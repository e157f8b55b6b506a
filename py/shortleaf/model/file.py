"""The model file: strict JSON that every later release must open. docs/model-file.md describes it.

Loading runs no code. A reader ignores keys that it does not know, so adding one needs no new
version; changing what a key means does.
"""

import json
from dataclasses import fields as fields_of
from os import PathLike
from pathlib import Path
from typing import Any

from shortleaf.data.table import Column
from shortleaf.errors import InputError
from shortleaf.model.graphs import plain_mixture, plain_tree, read_mixture, read_tree
from shortleaf.model.model import Model, Report
from shortleaf.model.plain import Fields, parse_json, plain_number, require
from shortleaf.model.settings import Settings
from shortleaf.saving import write_atomically

FORMAT = "shortleaf-model"
VERSION = 1


def dumps(model: Model, **extras: object) -> str:
    """One line for each top-level key, so that the file's head can be read by eye."""
    report = vars(model.report).items()
    document = {
        "format": FORMAT,
        "version": VERSION,
        "target": model.target.as_dict(),
        "columns": [column.as_dict() for column in model.columns],
        "settings": model.settings.to_plain(),
        "report": {key: plain_number(v) if isinstance(v, float) else v for key, v in report},
        **extras,
        "tree": plain_tree(model.tree),
        "mixture": None if model.mixture is None else plain_mixture(model.mixture),
    }
    write = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode
    return "{\n" + ",\n".join(f'"{key}":{write(v)}' for key, v in document.items()) + "\n}\n"


def loads(text: str | bytes, name: str = "This file") -> Model:
    return read_model(parse(text, name), name)


def save(model: Model, path: str | PathLike[str], **extras: object) -> None:
    write_atomically(path, dumps(model, **extras))


def load(path: str | PathLike[str]) -> Model:
    return loads(Path(path).read_bytes(), str(path))


def parse(text: str | bytes, name: str) -> dict[str, Any]:
    """The file's JSON, if it is a model of a version that this release knows."""
    foreign = f"{name} is not a Shortleaf model file."
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "replace")
    require(f'"{FORMAT}"' in text, foreign)
    try:
        document = parse_json(text.removeprefix("\ufeff"))
    except ValueError:
        raise InputError(f"{name} is a model file that has been cut short or damaged.") from None
    require(isinstance(document, dict) and document.get("format") == FORMAT, foreign)
    version = document.get("version")
    require(type(version) is int and version > 0, f"{name} is damaged: it has no version.")
    require(
        version <= VERSION,
        f"{name} comes from a newer Shortleaf (model format {version}). Upgrade to open it.",
    )
    return dict(document)


def read_model(document: dict[str, Any], name: str) -> Model:
    try:
        return _read_model(Fields(document, ""))
    except (InputError, OverflowError) as fault:
        raise InputError(f"{name} is damaged: {str(fault).rstrip('.')}.") from None


def _read_model(fields: Fields) -> Model:
    listed = enumerate(fields.get("columns", list))
    columns = tuple(_read_column(Fields(plain, f"columns[{i}]")) for i, plain in listed)
    target = _read_column(fields.child("target"))
    fields.check("target", target.categories, "has no classes")
    n_classes = len(target.categories)
    known = {field.name for field in fields_of(Settings)}
    settings = {key: value for key, value in fields.get("settings", dict).items() if key in known}
    has_mixture = fields.has("mixture")
    return Model(
        columns=columns,
        target=target,
        settings=Settings.from_plain({"edition": 1, **settings}),
        tree=read_tree(fields.child("tree"), columns, n_classes),
        report=_read_report(fields.child("report")),
        mixture=read_mixture(fields.child("mixture"), columns, n_classes) if has_mixture else None,
    )


def _read_column(fields: Fields) -> Column:
    try:
        column = Column.from_dict(fields.plain)
    except InputError:
        raise InputError(f"{fields.path} does not describe a column") from None
    categories = column.categories
    fields.check("categories", column.kind == "categorical" or not categories)
    fields.check("categories", len(set(categories)) == len(categories), "repeats a value")
    return column


def _read_report(fields: Fields) -> Report:
    return Report(
        unit=fields.get("unit", str),
        tree_cost=fields.number("tree_cost"),
        data_cost=fields.number("data_cost"),
        lower_bound=fields.number("lower_bound"),
        proven=fields.get("proven", bool),
        claim=fields.get("claim", str),
        work=fields.get("work", int),
        proven_depth=fields.get("proven_depth", int) if fields.has("proven_depth") else None,
        alpha=fields.number("alpha") if fields.has("alpha") else None,
        head_start=fields.number("head_start") if fields.has("head_start") else None,
    )
