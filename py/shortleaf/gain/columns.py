"""Sorts a table's columns into groups that are scored alike, so that none slows the others."""

from collections import defaultdict
from collections.abc import Generator
from typing import TypeAlias

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.data.table import Table
from shortleaf.gain.frontier import blocks
from shortleaf.gain.information import Sharing
from shortleaf.gain.numeric import SortedColumns
from shortleaf.gain.tallied import CategoryColumns, LevelColumns, TalliedColumns

Group: TypeAlias = SortedColumns | TalliedColumns

MOST_TALLIED = 64
"""Tallying beats sorting up to this many values times classes squared, as measured."""


def column_groups(table: Table, sharing: Sharing) -> Generator[int, None, list[Group]]:
    """A column that cannot ask anything is in no group."""
    values, most = np.ascontiguousarray(table.values), MOST_TALLIED // len(table.classes) ** 2
    by_gaps: dict[bool, list[int]] = defaultdict(list)
    by_categories: dict[int, list[int]] = defaultdict(list)
    by_levels: dict[int, dict[int, Floats]] = defaultdict(dict)
    for block in blocks(*values.shape):
        for index, column in enumerate(table.columns[block], block.start):
            if column.kind == "categorical":
                if len(column.categories) > 1:
                    by_categories[_size_class(len(column.categories))].append(index)
            elif (levels := _few_levels(values[index], most)) is None:
                by_gaps[bool(np.isnan(values[index]).any())].append(index)
            elif len(levels) > 1:
                by_levels[_size_class(len(levels))][index] = levels
        yield values[block].size // 50

    groups: list[Group] = []
    for columns in by_gaps.values():
        groups.append(SortedColumns(values, np.array(columns, np.intp), sharing))
    for columns in by_categories.values():
        width = max(len(table.columns[index].categories) for index in columns)
        groups.append(CategoryColumns(values, np.array(columns, np.intp), width, sharing))
    for found in by_levels.values():
        padded = np.full((len(found), max(map(len, found.values()))), np.nan)
        for line, levels in zip(padded, found.values(), strict=True):
            line[: len(levels)] = levels
        groups.append(LevelColumns(values, np.array([*found], np.intp), padded, sharing))
    return groups


def _size_class(width: int) -> int:
    """Columns of one class are padded to the widest, which at most doubles their work."""
    return (width - 1).bit_length()


def _few_levels(cells: Floats, most: int) -> Floats | None:
    """The distinct known values, in order, unless there are more than `most`."""
    rest = cells[~np.isnan(cells)]
    levels: list[float] = []
    if len(set(rest[: 2 * most + 1].tolist())) > most:
        return None
    while len(rest):
        if len(levels) == most:
            return None
        levels.append(rest[0])
        rest = rest.compress(rest != rest[0])
    return np.sort(np.array(levels, np.float64))
