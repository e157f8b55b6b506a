"""Turns a file's cells into a Table to learn from."""

from dataclasses import replace

import numpy as np

from shortleaf.arrays import Ints
from shortleaf.data.cells import Cells, Declared, default_name
from shortleaf.data.classes import UnfitTarget, find_column, read_classes
from shortleaf.data.header import CLASS_NAME
from shortleaf.data.inference import Context, Typed, as_declared, infer
from shortleaf.data.missing import Marks
from shortleaf.data.notes import Note, counted, listed, quoted, with_causes
from shortleaf.data.options import ReadOptions
from shortleaf.data.quantities import convention_of
from shortleaf.data.steps import Steps
from shortleaf.data.table import Field, Table
from shortleaf.data.usefulness import (
    Verdict,
    judge,
    kept,
    left_out,
    notes_of,
    tally,
    with_something_to_use,
)
from shortleaf.errors import InputError


def build_table(cells: Cells, options: ReadOptions) -> Steps[Table]:
    builder = _Builder(cells, options)
    if options.target is not None:
        target = builder.find(options.target)
    else:
        target = len(cells.names) - 1 if cells.target is None else cells.target
    try:
        return (yield from builder.table(target))
    except UnfitTarget as error:
        others = yield from builder.possible_targets(target)
        if not (options.any_target and others):
            advice = f" These could be the target: {listed(others, 8)}." if others else ""
            raise UnfitTarget(
                with_causes(cells.notes, f"{cells.source}: {error}{advice}")
            ) from None
        text = f"{error} {quoted(others[0])} is the class instead; choose another if that is wrong."
    table = yield from builder.table(cells.names.index(others[0]))
    return replace(table, notes=(Note("class", text, warning=True), *table.notes))


class _Builder:
    def __init__(self, cells: Cells, options: ReadOptions) -> None:
        self.cells = cells
        self.options = options
        self.kinds = {self.find(name): kind for name, kind in options.types.items()}
        self.use = set(map(self.find, options.use))
        self.ignore = set(map(self.find, options.ignore))
        self.context = Context(
            cells.source,
            cells.line_of,
            Marks(options.missing, options.not_missing),
            convention_of(cells, options.decimal, options.day_first),
            options.keep_case,
        )

    def find(self, name: str) -> int:
        return find_column(self.cells.source, self.cells.names, str(name))

    def table(self, target: int) -> Steps[Table]:
        cells, width, marks = self.cells, len(self.cells.names), self.context.marks.added
        if width == 1:
            raise InputError(
                f"{cells.source} has only one column, {quoted(cells.names[0])}. A table needs a "
                "class and something to predict it from, parted by commas, semicolons or tabs."
            )
        classes = read_classes(
            cells.names[target],
            cells.joined(target),
            self.context,
            cells.declared.get(target, Declared()),
            forced=self.kinds.get(target) == "categorical",
        )
        rows = np.flatnonzero(~np.isnan(classes.values)).astype(np.int32)
        others = [index for index in range(width) if index != target]
        values = np.empty((len(others), len(rows)), dtype=np.float64)
        columns, verdicts = [], []
        for slot, index in enumerate(others):
            typed = self._typed(index, rows)
            values[slot] = typed.values
            columns.append(typed.remembered((index, width), marks))
            verdicts.append(self._verdict(typed, index))
            yield (slot + 1) / len(others)
        verdicts = with_something_to_use(verdicts)
        used = [slot for slot, verdict in enumerate(verdicts) if verdict.field.role == "used"]
        for place, slot in enumerate(used):  # in place: a copy would double the memory
            values[place] = values[slot]
        fields = [verdict.field for verdict in verdicts]
        fields.insert(target, _class_field(classes, len(rows)))
        notes = [*cells.notes, *self._class_notes(classes, len(rows))]
        return Table(
            tuple(columns[slot] for slot in used),
            values[: len(used)],
            classes.remembered((target, width), marks),
            classes.values[rows].astype(np.int32),
            (*notes, *(note for verdict in verdicts for note in notes_of(verdict))),
            tuple(fields),
            cells,
            rows,
        )

    def possible_targets(self, excluded: int) -> Steps[list[str]]:
        """Likeliest first: by a telling name, then by having few values and none missing."""
        rows = np.arange(self.cells.n_rows, dtype=np.int32)
        fields = []
        for index in range(len(self.cells.names)):
            if index != excluded and index not in self.ignore:
                fields.append(judge(self._typed(index, rows), first=index == 0).field)
                yield 0.0
        ranked = sorted(
            (field for field in fields if field.can_be_class),
            key=lambda f: (not CLASS_NAME.search(f.name), f.missing > 0, f.distinct > 10),
        )
        return [field.name for field in ranked]

    def _typed(self, index: int, rows: Ints) -> Typed:
        cells, name = self.cells, self.cells.names[index]
        joined = cells.joined(index, None if len(rows) == cells.n_rows else rows)
        context = replace(self.context, locate=lambda row: cells.line_of(int(rows[row])))
        declared = cells.declared.get(index, Declared())
        kind = self.kinds.get(index, declared.kind)
        if kind == declared.kind:
            return as_declared(name, joined, context, declared)
        return infer(name, joined, context, kind)

    def _verdict(self, typed: Typed, index: int) -> Verdict:
        unnamed = self.cells.named and typed.column.name == default_name(index)
        verdict = judge(typed, first=index == 0, unnamed=unnamed)
        if index in self.ignore:
            return left_out(verdict, "you chose so")
        if index in self.use:
            return kept(verdict)
        if self.cells.declared.get(index, Declared()).ignored:
            return left_out(verdict, "the .names file says so")
        return kept(verdict) if self.options.keep_all else verdict

    def _class_notes(self, classes: Typed, n_rows: int) -> list[Note]:
        notes = list(classes.notes)
        if dropped := self.cells.n_rows - n_rows:
            line = self.cells.line_of(int(np.argmax(np.isnan(classes.values))))
            text = f"left out {counted(dropped, 'row')} with no class, the first on {line}."
            notes.append(Note("class", text, warning=10 * dropped > n_rows))
        return [replace(note, column=classes.column.name) for note in notes]


def _class_field(classes: Typed, n_rows: int) -> Field:
    distinct = len(tally(classes.values)[0])
    missing = len(classes.values) - n_rows
    return Field(classes.column.name, "categorical", "class", distinct, missing, True)
