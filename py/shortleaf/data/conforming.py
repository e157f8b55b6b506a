"""Reads another file, or another Table, with a model's columns and types."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.data.categories import match_names
from shortleaf.data.cells import Cells, default_name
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


def conform(table: Table, columns: Sequence[Column], target: Column) -> Table:
    """The same rows in a model's columns. Its guessed types play no part if it has its text."""
    if table.columns == tuple(columns) and table.target == target:
        return table
    if table.cells is not None and table.rows is not None:
        return finish(conform_cells(table.cells, columns, target, rows=table.rows))
    own = (*table.columns, table.target)
    labels = np.where(table.labels == NO_CLASS, np.nan, table.labels.astype(np.float64))
    held = [*table.values, labels]
    places = find_needed("The table", [column.name for column in own], columns)
    found = [
        Reread(held[at])
        if own[at].kind == column.kind and own[at].categories == column.categories
        else reread(column, _texts(own[at], held[at]), Context())
        for at, column in zip(places, columns, strict=True)
    ]
    classes, codes, notes = reread_classes(target, _texts(table.target, labels), Context())
    return _assemble(columns, found, classes, codes, notes)


def conform_cells(
    cells: Cells,
    columns: Sequence[Column],
    target: Column,
    options: ReadOptions = DEFAULT_OPTIONS,
    rows: Ints | None = None,
) -> Steps[Table]:
    places, class_place, notes = _places(cells, columns, target)
    kept = np.arange(cells.n_rows, dtype=np.int32) if rows is None else rows
    context = Context(
        cells.source,
        lambda row: cells.line_of(int(kept[row])),
        Marks(options.missing, options.not_missing),
        convention_of(cells, options.decimal, options.day_first),
    )
    found = []
    for place, column in zip(places, columns, strict=True):
        found.append(reread(column, cells.texts(place, rows), context))
        yield len(found) / len(columns)
    texts = [""] * len(kept) if class_place is None else cells.texts(class_place, rows)
    classes, labels, class_notes = reread_classes(target, texts, context)
    table = _assemble(columns, found, classes, labels, [*cells.notes, *notes, *class_notes])
    return replace(table, cells=cells, rows=kept)


def find_needed(source: str, names: Sequence[str], columns: Sequence[Column]) -> list[int]:
    """Where each of a model's columns is among `names`."""
    wanted = [column.name for column in columns]
    places, exact = match_names(names, wanted), set(wanted)
    absent = [
        name
        for name, at in zip(wanted, places, strict=True)
        if at is None or (names[at] != name and names[at] in exact)  # "x" cannot also serve as "X"
    ]
    if absent:
        raise InputError(
            f"{source} lacks {counted(len(absent), 'column')} that the model needs: "
            f"{listed(absent, 10)}. It has {listed(names, 10)}."
        )
    return [at for at in places if at is not None]


def _places(
    cells: Cells, columns: Sequence[Column], target: Column
) -> tuple[list[int], int | None, list[Note]]:
    nameless = all(c.place and c.name == default_name(c.place[0]) for c in columns)
    if cells.named and not (nameless and columns and columns[0].name not in cells.names):
        places = find_needed(cells.source, cells.names, columns)
        (class_place,) = match_names(cells.names, [target.name])
        if class_place is None or class_place in places:
            class_place = cells.target
        return places, None if class_place in places else class_place, []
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
        unseen={c.name: each.unseen for c, each in zip(columns, found, strict=True) if each.unseen},
    )


def _texts(column: Column, values: Floats) -> list[str]:
    levels, codes = np.unique(values, return_inverse=True)
    texts = [format_value(column, level) for level in levels.tolist()]
    return list(map(texts.__getitem__, codes.tolist()))
