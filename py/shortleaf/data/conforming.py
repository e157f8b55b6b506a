"""Reads another file, or another Table, with a model's columns and types."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.data.categories import match_names
from shortleaf.data.cells import JOINT, Cells, default_name
from shortleaf.data.inference import Context
from shortleaf.data.missing import Marks
from shortleaf.data.notes import Note, counted, listed
from shortleaf.data.options import DEFAULT_OPTIONS, ReadOptions
from shortleaf.data.printing import format_value
from shortleaf.data.quantities import convention_of
from shortleaf.data.rereading import Reread, reread, reread_classes
from shortleaf.data.steps import Steps, finish
from shortleaf.data.table import NO_CLASS, Column, Table
from shortleaf.errors import InputError

Needed: TypeAlias = Collection[int] | None
"""The model's columns that must be there, by index; None for all. Others may be left missing."""


def conform(
    table: Table, columns: Sequence[Column], target: Column, needed: Needed = None
) -> Table:
    """The same rows in a model's columns. Its guessed types play no part if it has its text."""
    if not table.n_rows:
        return _assemble(columns, [_absent(0)] * len(columns), target, table.labels, [])
    same = table.columns == tuple(columns) and table.target == target
    if same and all(map(_written_alike, table.columns, columns)):
        return table
    if table.cells is not None and table.rows is not None:
        steps = conform_cells(table.cells, columns, target, needed=needed, rows=table.rows)
        return finish(steps)
    own = (*table.columns, table.target)
    labels = np.where(table.labels == NO_CLASS, np.nan, table.labels.astype(np.float64))
    held = [*table.values, labels]
    places = find_needed("The table", [column.name for column in own], columns, needed)
    found = []
    for at, column in zip(places, columns, strict=True):
        if at is None:
            found.append(_absent(table.n_rows))
        elif (own[at].kind, own[at].categories) == (column.kind, column.categories):
            found.append(Reread(held[at]))
        else:
            found.append(reread(column, _joined(own[at], held[at]), Context()))
    classes, codes, notes = reread_classes(target, _joined(table.target, labels), Context())
    return _assemble(columns, found, classes, codes, notes)


def conform_cells(
    cells: Cells,
    columns: Sequence[Column],
    target: Column,
    options: ReadOptions = DEFAULT_OPTIONS,
    needed: Needed = None,
    rows: Ints | None = None,
) -> Steps[Table]:
    places, class_place, notes = _places(cells, columns, target, needed)
    kept = np.arange(cells.n_rows, dtype=np.int32) if rows is None else rows
    context = Context(
        cells.source,
        lambda row: cells.line_of(int(kept[row])),
        Marks(options.missing, options.not_missing),
        convention_of(cells, options.decimal, options.day_first),
    )
    found = []
    for at, column in zip(places, columns, strict=True):
        found.append(
            _absent(len(kept)) if at is None else reread(column, cells.joined(at, rows), context)
        )
        yield len(found) / len(columns)
    joined = JOINT * (len(kept) - 1) if class_place is None else cells.joined(class_place, rows)
    classes, labels, class_notes = reread_classes(target, joined, context)
    table = _assemble(columns, found, classes, labels, [*cells.notes, *notes, *class_notes])
    return replace(table, cells=cells, rows=kept)


def find_needed(
    source: str, names: Sequence[str], columns: Sequence[Column], needed: Needed
) -> list[int | None]:
    """Where each of a model's columns is among `names`."""
    wanted = [column.name for column in columns]
    exact = set(wanted)
    places = [  # "x" cannot also serve as "X"
        None if at is None or (names[at] != name and names[at] in exact) else at
        for name, at in zip(wanted, match_names(names, wanted), strict=True)
    ]
    absent = [
        wanted[at]
        for at in sorted(range(len(wanted)) if needed is None else needed)
        if places[at] is None
    ]
    if absent:
        raise InputError(
            f"{source} lacks {counted(len(absent), 'column')} that the model needs: "
            f"{listed(absent, 10)}. It has {listed(names, 10)}."
        )
    return places


def _written_alike(a: Column, b: Column) -> bool:
    return (a.missing, a.day_first, a.unit) == (b.missing, b.day_first, b.unit)


def _absent(n_rows: int) -> Reread:
    return Reread(np.full(n_rows, np.nan, dtype=np.float64))


def _places(
    cells: Cells, columns: Sequence[Column], target: Column, needed: Needed
) -> tuple[Sequence[int | None], int | None, list[Note]]:
    nameless = all(c.place and c.name == default_name(c.place[0]) for c in columns)
    if cells.named and not (nameless and columns and columns[0].name not in cells.names):
        found = find_needed(cells.source, cells.names, columns, needed)
        (class_place,) = match_names(cells.names, [target.name])
        if class_place is None or class_place in found:
            class_place = cells.target
        return found, None if class_place in found else class_place, []
    # With no names on one side, only the order of the columns can match them.
    if all(column.place for column in (*columns, target)):
        places, (class_place, width) = [column.place[0] for column in columns], target.place
    else:
        places, class_place, width = list(range(len(columns))), len(columns), len(columns) + 1
    notes = [Note("header", "Columns are matched by their order, since their names are not known.")]
    if len(cells.names) == width:
        return places, class_place, notes
    if len(cells.names) == width - 1:
        return [at - (at > class_place) for at in places], None, notes
    raise InputError(
        f"{cells.source} cannot be matched by name, and it has "
        f"{counted(len(cells.names), 'column')} where the training data had {width}, with the "
        f"class. Give it a header that names {listed([column.name for column in columns])}."
    )


def _assemble(
    columns: Sequence[Column], found: list[Reread], target: Column, labels: Ints, notes: list[Note]
) -> Table:
    values = np.array([each.values for each in found], dtype=np.float64)
    return Table(
        tuple(columns),
        values.reshape(len(columns), len(labels)),
        target,
        labels,
        notes=(*notes, *(note for each in found for note in each.notes)),
    )


def _joined(column: Column, values: Floats) -> str:
    levels, codes = np.unique(values, return_inverse=True)
    texts = [format_value(column, level) for level in levels.tolist()]
    return JOINT.join(map(texts.__getitem__, codes.tolist()))
