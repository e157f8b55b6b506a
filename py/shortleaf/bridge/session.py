"""What the worker holds between calls: the user's table, and nothing that cannot be sent again.

A model is named by the text of its file, so any worker can serve any result.
"""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypedDict

from shortleaf.bridge.result import result_data
from shortleaf.bridge.tracing import Search
from shortleaf.data.options import ReadOptions
from shortleaf.data.reading import model_reading_steps, reading_steps
from shortleaf.data.table import Table
from shortleaf.errors import InputError
from shortleaf.model import file
from shortleaf.model.columns import needed_columns
from shortleaf.model.model import Model


class File(TypedDict):
    name: str
    bytes: bytes


@dataclass
class Session:
    table: Table | None = None
    test: Table | None = None
    search: Search | None = None


current = Session()
_staged: dict[int, Session] = {}


def table() -> Table:
    if current.table is None:
        raise InputError("This needs a table, and only a model file is open.")
    return current.table


def test_table() -> Table:
    if current.test is None:
        raise InputError("Choose a test file with the same columns.")
    return current.test


@lru_cache(maxsize=8)
def model(text: str) -> Model:
    return file.loads(text)


def named(files: Sequence[File]) -> dict[str, bytes]:
    return {each["name"]: each["bytes"] for each in files}


def read(
    ticket: int, files: Sequence[File], test: Sequence[File], options: Mapping[str, Any]
) -> Generator[float, None, dict[str, object]]:
    """Reads a table or a model file. The present one stays in use until `adopt` is called."""
    data, tests, fresh = named(files), named(test), Session()
    name = next((name for name in data if _is_model_file(name, data[name])), None)
    saved = None if name is None else file.loads(data.pop(name), name)
    if saved is None:
        switches = ReadOptions.from_dict(options)
        switches = replace(switches, any_target=switches.target is None)
        fresh.table = yield from reading_steps(data, switches)
        fresh.test = fresh.table.test
        columns, target, needed = fresh.table.columns, fresh.table.target, None
    else:
        columns, target, needed = saved.columns, saved.target, needed_columns(saved)
        tests = tests or data
    if tests:
        fresh.test = yield from model_reading_steps(tests, columns, target, needed=needed)
    for older in [each for each in _staged if each < ticket - 1]:  # never adopted
        del _staged[older]
    _staged[ticket] = fresh
    return {
        "dataset": None if fresh.table is None else dataset_data(fresh.table),
        "result": None if saved is None else result_data(saved),
        "test_rows": 0 if fresh.test is None else fresh.test.n_rows,
    }


def adopt(ticket: int) -> None:
    global current
    current = _staged.pop(ticket)


def dataset_data(table: Table) -> dict[str, object]:
    return {
        "rows": table.n_rows,
        "target": table.target.name,
        "classes": table.classes,
        "class_counts": table.class_counts(),
        "columns": [
            {"name": each.name, "kind": each.kind, "categories": len(each.categories)}
            for each in table.columns
        ],
        "fields": table.fields,
        "notes": [{**vars(note), "text": str(note)} for note in table.notes],
    }


def _is_model_file(name: str, content: bytes) -> bool:
    head = content[:200].removeprefix(b"\xef\xbb\xbf").lstrip()
    return head.startswith(b"{") and (file.FORMAT.encode() in head or name.endswith(".json"))
