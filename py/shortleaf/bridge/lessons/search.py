"""How a proof is found: every step of the thesis's searches on a table of four attributes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Any

from shortleaf.bridge.lessons.tables import as_csv
from shortleaf.codes.ticks import TICKS
from shortleaf.data.generators import generate
from shortleaf.data.table import Table
from shortleaf.experiments.comparison import THESIS
from shortleaf.model.settings import ALL_DEVICES, Device
from shortleaf.search.posing import pose
from shortleaf.search.record import Record
from shortleaf.search.thesis import breadth_first, depth_first
from shortleaf.search.thesis.contexts import Path
from shortleaf.search.thesis.trace import Trace

_FREE = "-"


def steps(search: str, devices: Sequence[Device]) -> dict[str, Any]:
    """A context is written with one symbol for each column: 0, 1 or "-" where it is not fixed."""
    table = _table()
    trace, record = _traced(search, tuple(devices))
    contexts = ["".join(symbols) for symbols in product("01" + _FREE, repeat=len(table.columns))]
    return {
        "rows": table.n_rows,
        "columns": [column.name for column in table.columns],
        "layers": [
            [context for context in contexts if len(context.replace(_FREE, "")) == depth]
            for depth in range(len(table.columns) + 1)
        ],
        "events": [
            {
                "kind": kind,
                "route": [_written(path[:depth], table) for depth in range(len(path) + 1)],
                "lower": interval.lower / TICKS,
                "upper": interval.upper / TICKS,
            }
            for kind, path, interval in trace.events
        ],
        "bits": record.cost / TICKS,
        "opened": trace.counts["open"],
        "with_all": _traced("depth-first", ALL_DEVICES)[0].counts["open"],
        "with_none": _traced("depth-first", ())[0].counts["open"],
    }


def csv() -> bytes:
    return as_csv(_table())


def _table() -> Table:
    """A sample on which each of the five devices saves some work."""
    table, kept = generate("led", 40, seed=0), 4
    return replace(table, columns=table.columns[:kept], values=table.values[:kept])


@cache
def _traced(search: str, devices: tuple[Device, ...]) -> tuple[Trace, Record]:
    problem, trace = pose(_table(), THESIS), Trace(keep_events=True)
    record = Record(problem)
    if search == "breadth-first":
        list(breadth_first.search(problem, record, trace))
    else:
        list(depth_first.search(problem, record, devices, trace))
    return trace, record


def _written(path: Path, table: Table) -> str:
    answers = dict(path)
    return "".join(str(answers.get(column, _FREE)) for column in range(len(table.columns)))
