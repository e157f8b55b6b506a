"""Why this question first? The gain of the weather's columns, and of the penguins' cuts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from shortleaf.arrays import Bools
from shortleaf.bridge.lessons.tables import column_named, example, weather
from shortleaf.bridge.result import tree_data
from shortleaf.bridge.scatter import scatter_data
from shortleaf.data.table import Table
from shortleaf.gain.curve import gain_curve
from shortleaf.tree.cuts import shortest_cut
from shortleaf.tree.question import Form, Question
from shortleaf.tree.tree import Node, Tree

_AXES = {"flipper_length_mm": "flipper", "bill_length_mm": "bill"}


def days(file: bytes) -> dict[str, Any]:
    table = weather(file)
    columns = [
        {
            "name": column.name,
            "answers": column.categories,
            "by_day": table.values[index].astype(np.int32),
            "gain": gain_curve(table, index).gains[0],
        }
        for index, column in enumerate(table.columns)
    ]
    return {"classes": table.classes, "labels": table.labels, "columns": columns}


@dataclass(eq=False)
class _Region:
    node: Node
    inside: Bools
    low: list[float]  # by axis
    high: list[float]

    @property
    def errors(self) -> float:
        return float(self.node.counts.sum() - self.node.counts.max())


def penguins(file: bytes, cuts: Sequence[tuple[int, float]]) -> dict[str, Any]:
    """Each (axis, cut) divides the region with the most errors. The last is on trial."""
    table = _measured(example(file))
    root = _region(table, np.ones(table.n_rows, np.bool_), [-math.inf] * 2, [math.inf] * 2)
    regions, trial = [root], {}
    for axis, wanted in cuts:
        divisible = [region for region in regions if _divisible(table, region)]
        if not divisible:
            break
        region = max(divisible, key=lambda region: region.errors)
        trial = _trial(table, region, axis, wanted)
        regions.remove(region)
        regions += _divide(table, region, trial["axis"], trial["cut"])
    tree = Tree.from_root(root.node)
    return {
        "tree": tree_data(tree, table.columns, table.target),
        "scatter": scatter_data(tree, table, 0, 1),
        "errors": sum(region.errors for region in regions),
        "more": any(_divisible(table, region) for region in regions),
        "trial": trial,
    }


def _measured(table: Table) -> Table:
    axes = [column_named(table, name) for name in _AXES]
    columns = (
        replace(table.columns[a], name=name) for a, name in zip(axes, _AXES.values(), strict=True)
    )
    table = Table(tuple(columns), table.values[axes], table.target, table.labels)
    return table.take(np.flatnonzero(~np.isnan(table.values).any(axis=0)))


def _region(table: Table, inside: Bools, low: list[float], high: list[float]) -> _Region:
    counts = table.take(np.flatnonzero(inside)).class_counts()
    return _Region(Node(counts, counts / counts.sum()), inside, low, high)


def _divisible(table: Table, region: _Region) -> bool:
    return region.errors > 0 and bool(np.ptp(table.values[:, region.inside], axis=1).all())


def _trial(table: Table, region: _Region, axis: int, wanted: float) -> dict[str, Any]:
    """The offered cut nearest to the wanted one, among all that the region offers."""
    curves = [gain_curve(table, a, region.inside.astype(np.float64)) for a in range(len(_AXES))]
    cuts, gains = curves[axis]
    nearest = int(np.abs(cuts - wanted).argmin())
    values = table.values[axis, region.inside]
    below, above = values[values < cuts[nearest]].max(), values[values > cuts[nearest]].min()
    best_gain = max(curve.gains.max() for curve in curves)
    return {
        "axis": axis,
        "cut": shortest_cut(float(below), float(above)),
        "position": nearest,
        "curve": np.stack([cuts, gains], axis=1),
        "low": region.low,
        "high": region.high,
        "middles": [np.median(curve.cuts) for curve in curves],
        "best_gain": best_gain,
        "is_best": math.isclose(gains[nearest], best_gain),
    }


def _divide(table: Table, region: _Region, axis: int, cut: float) -> list[_Region]:
    def moved(corner: list[float]) -> list[float]:
        return [cut if a == axis else edge for a, edge in enumerate(corner)]

    above = table.values[axis] >= cut
    parts = [
        _region(table, region.inside & ~above, region.low, moved(region.high)),
        _region(table, region.inside & above, moved(region.low), region.high),
    ]
    region.node.question = Question(Form.CUT, axis, cut)
    region.node.children = [part.node for part in parts]
    return parts
