"""Turns a Table and Settings into the Problem that the searches solve."""

import math
from collections.abc import Generator
from dataclasses import replace

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.codes import shapes
from shortleaf.codes.leaves import DirichletCode, ErrorCount, LeafCode, QuinlanRivestCode, even_code
from shortleaf.codes.questions import Cuts, Sets, cuts_of, sets_of
from shortleaf.codes.ticks import to_ticks
from shortleaf.data.steps import finish
from shortleaf.data.table import Column, Table
from shortleaf.errors import InputError
from shortleaf.model.learner import STEP
from shortleaf.model.settings import Settings
from shortleaf.search.problem import Problem

_MOST_QUESTIONS = 2_000_000
_MOST_CODED_CUTS = 4095


def posing(table: Table, settings: Settings) -> Generator[int, None, Problem]:
    """Yields work, since sorting the columns of a large table takes a while."""
    counts_errors = settings.method == "errors"
    named = not counts_errors and settings.code != "auto"
    most_cuts = _MOST_QUESTIONS // max(len(table.columns), 1)
    if not counts_errors:
        most_cuts = min(most_cuts, _MOST_CODED_CUTS)
    columns, work = [], 0
    for column, values in zip(table.columns, table.values, strict=True):
        columns.append(_questions(column, values, table.labels, most_cuts, named))
        work += 40 + table.n_rows // (15 if len(columns[-1].bits) > 255 else 50)
        if work > STEP // 5:
            yield work
            work = 0

    sizes = np.array([len(offered.bits) for offered in columns], np.int32)
    if counts_errors:
        shape_code = shapes.leaf_penalty(settings.penalty)
    elif named:
        shape_code = shapes.thesis_code(settings.code, len(columns))
    else:
        shape_code = shapes.default_code(int(np.count_nonzero(sizes)))
    bits = np.concatenate([np.zeros(0), *(offered.bits for offered in columns)])
    return Problem(
        labels=table.labels,
        n_classes=len(table.classes),
        columns=columns,
        first=np.cumsum([0, *sizes], dtype=np.int32),
        column=np.repeat(np.arange(len(columns), dtype=np.int32), sizes),
        price=to_ticks(bits * (not counts_errors)),
        spends=np.repeat((sizes == 1) & named, sizes),
        leaf_code=_leaf_code(table, settings),
        shape_code=shape_code,
        max_depth=settings.max_depth,
    )


def pose(table: Table, settings: Settings) -> Problem:
    return finish(posing(table, settings))


def _questions(
    column: Column, values: Floats, labels: Ints, most_cuts: int, named: bool
) -> Cuts | Sets:
    offered = (
        sets_of(values, labels) if column.kind == "categorical" else cuts_of(values, most_cuts)
    )
    if len(offered.bits) or not named:
        return offered
    # The thesis's codes count a constant attribute, and splitting on it can pay.
    if isinstance(offered, Sets):
        return replace(offered, members=[()], bits=np.zeros(1))
    # A column of ones has 0 as its other value. Any other constant gets one above it, if it can.
    value = float(offered.distinct[0]) if offered.n_known else math.nan
    other = 0.0 if value == 1 else value + max(1.0, abs(value))
    if math.isfinite(other):
        cuts = cuts_of(np.append(values, other), most_cuts=1)
    else:  # it can still be asked whether it is missing
        cuts = cuts_of(np.append(values, math.nan if offered.n_known else 0.0), most_cuts=1)
    return replace(cuts, bins=cuts.bins[:-1])


def _leaf_code(table: Table, settings: Settings) -> LeafCode:
    n_classes = len(table.classes)
    if settings.method == "errors":
        return ErrorCount()
    if settings.alpha == "quinlan-rivest":
        if n_classes != 2:
            raise InputError(f"Quinlan and Rivest's leaf code needs two classes, not {n_classes}.")
        return QuinlanRivestCode(table.n_rows)
    class_counts = [int(count) for count in table.class_counts()]
    if settings.alpha == "auto" and settings.code == "auto":
        return even_code(1.0, class_counts)
    alpha = 0.5 if settings.alpha == "auto" else settings.alpha
    return DirichletCode([alpha] * n_classes, class_counts)
