"""A file's cells as text, before any is given a type.

A string object for each cell would take ten times the file's size. So rows are kept in blocks,
with each column of a block joined into one string.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from shortleaf.arrays import Indices, Ints
from shortleaf.data.limits import check_shape
from shortleaf.data.notes import Note, counted, listed
from shortleaf.data.table import Kind
from shortleaf.errors import InputError

JOINT = "\0"  # decoding removes it from every text

_BLOCK_CELLS = 20_000
_FEWEST_BLOCK_ROWS = 64


@dataclass(frozen=True)
class Declared:
    """What an ARFF or .names file says of a column."""

    kind: Kind | None = None
    categories: tuple[str, ...] = ()
    ignored: bool = False


@dataclass(frozen=True, eq=False)
class Cells:
    source: str
    names: tuple[str, ...]
    blocks: Sequence[Sequence[str]]
    block_starts: Ints
    lines: Ints  # where each row begins in the file, from 1
    notes: tuple[Note, ...] = ()
    named: bool = True  # False if the file gave no names
    declared: Mapping[int, Declared] = field(default_factory=dict)
    target: int | None = None  # the declared class column
    decimal: str | None = None  # where the format fixes it
    separator: str | None = None
    header_line: int | None = None  # 0 for none; None where the format has no header line
    sheets: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def n_rows(self) -> int:
        return len(self.lines)

    def joined(self, column: int, rows: Indices | None = None) -> str:
        """A column as one string, which is how columns are handed to those that type them."""
        if rows is not None:
            return JOINT.join(self.texts(column, rows))
        return JOINT.join([block[column] for block in self.blocks])

    def texts(self, column: int, rows: Indices | None = None) -> list[str]:
        texts = self.joined(column).split(JOINT)
        return texts if rows is None else list(map(texts.__getitem__, rows.tolist()))

    def records(self, rows: Indices, columns: Sequence[int] | None = None) -> Iterator[list[str]]:
        """The cells of these rows. Only the blocks that hold them are unpacked."""
        wanted = range(len(self.names)) if columns is None else columns
        homes = np.searchsorted(self.block_starts, rows, side="right") - 1
        offsets = rows - self.block_starts[homes]
        unpacked: list[list[str]] = []
        current = -1
        for home, offset in zip(homes.tolist(), offsets.tolist(), strict=True):
            if home != current:
                current, unpacked = home, [self.blocks[home][c].split(JOINT) for c in wanted]
            yield [texts[offset] for texts in unpacked]

    def without(self, rows: Sequence[int]) -> "Cells":
        kept = np.ones(self.n_rows, np.bool_)
        kept[rows] = False
        blocks, sizes = [], [0]
        for block, keep in zip(self.blocks, np.split(kept, self.block_starts[1:]), strict=True):
            if not keep.all():
                block = [JOINT.join(compress(each.split(JOINT), keep.tolist())) for each in block]
            if keep.any():
                blocks.append(block)
                sizes.append(int(keep.sum()))
        starts = np.cumsum(sizes[:-1], dtype=np.int32)
        return replace(self, blocks=blocks, block_starts=starts, lines=self.lines[kept])

    def line_of(self, row: int) -> str:
        return f"{'line' if self.sheet is None else 'row'} {self.lines[row]}"


class CellsBuilder:
    """Collects rows of one width, within the limits."""

    def __init__(self, source: str, width: int) -> None:
        check_shape(source, 0, width)
        self.source = source
        self.width = width
        self._blocks: list[list[str]] = []
        self._lines: list[Ints] = []
        self._n_rows = 0

    def add(self, lines: Sequence[int], rows: Sequence[Sequence[str]]) -> None:
        if rows:
            self.add_joined(lines, list(map(JOINT.join, zip(*rows, strict=True))))

    def add_joined(self, lines: Sequence[int], columns: list[str]) -> None:
        self._n_rows += len(lines)
        check_shape(self.source, self._n_rows, self.width)
        self._blocks.append(columns)
        self._lines.append(np.array(lines, dtype=np.int32))

    def is_empty(self, column: int) -> bool:
        return not any(block[column].strip(JOINT + " \t") for block in self._blocks)

    def remove(self, column: int) -> None:
        self.width -= 1
        for block in self._blocks:
            del block[column]

    def build(self, names: Sequence[str], notes: Sequence[Note] = ()) -> Cells:
        if not self._blocks:
            raise InputError(f"{self.source} has no rows of data.")
        unique, name_notes = distinct_names(names)
        sizes = np.array([0, *map(len, self._lines[:-1])], dtype=np.int32)
        starts = np.cumsum(sizes, dtype=np.int32)
        lines = np.concatenate(self._lines)
        return Cells(self.source, unique, self._blocks, starts, lines, (*notes, *name_notes))


def block_rows(width: int) -> int:
    return max(_FEWEST_BLOCK_ROWS, _BLOCK_CELLS // max(width, 1))


def default_name(index: int) -> str:
    return f"column {index + 1}"


def distinct_names(given: Sequence[str]) -> tuple[tuple[str, ...], list[Note]]:
    """Names on one line, with none empty and no two alike."""
    tidy = [" ".join(name.replace("\ufeff", "").split()) for name in given]
    taken, seen = set(tidy), set[str]()
    names, blank, repeated = [], list[str](), list[str]()
    for index, name in enumerate(tidy):
        if not name or name in seen:
            changed = repeated if name else blank
            name = unused_name(name or default_name(index), taken)
            changed.append(name)
            taken.add(name)
        seen.add(name)
        names.append(name)
    notes = [
        Note("header", f"{counted(len(changed), 'column')} with {fault}: now {listed(changed)}.")
        for changed, fault in ((blank, "an empty name"), (repeated, "a duplicate name"))
        if changed
    ]
    return tuple(names), notes


def unused_name(name: str, taken: set[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate
