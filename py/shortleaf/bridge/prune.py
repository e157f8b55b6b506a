"""The prune panel. The unpruned tree is grown once and kept, so a new value needs no growth."""

import io
import zipfile
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from shortleaf.bridge import held_out, scoring, session
from shortleaf.bridge.result import result_data, tree_data
from shortleaf.data.table import Table
from shortleaf.experiments.coursework import course_files, course_name
from shortleaf.gain.growth import Growth
from shortleaf.gain.learner import pruned_model
from shortleaf.gain.pruning import collapsed, prune
from shortleaf.gain.sweep import Point, sweep
from shortleaf.gain.text import before_and_after
from shortleaf.model.model import class_weights
from shortleaf.model.settings import Settings
from shortleaf.tree.tree import Tree

T = TypeVar("T")
Quietly: TypeAlias = Generator[None, None, T]


class _Growing:
    """One growth that several calls can advance, so that a call that is dropped loses no work."""

    def __init__(self, table: Table, settings: Settings) -> None:
        self._growth = Growth(table, settings)
        self._steps = self._growth.steps()
        self._outcome: Tree | Exception | None = None

    def tree(self) -> Quietly[Tree]:
        while self._outcome is None:
            try:
                if next(self._steps, None) is None:
                    self._outcome = self._growth.tree()
            except Exception as fault:  # every caller must get it, not half a tree
                self._outcome = fault
            yield
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome


_kept: WeakKeyDictionary[Table, tuple[object, _Growing]] = WeakKeyDictionary()


def result(settings: Mapping[str, Any]) -> Quietly[dict[str, object]]:
    """What a fit with these settings would give."""
    wanted, table = Settings.from_plain(settings), session.table()
    return result_data(pruned_model(table, wanted, (yield from _grown(table, wanted))))


def unpruned(settings: Mapping[str, Any]) -> Quietly[dict[str, object]]:
    """The tree as it was grown, and the nodes that pruning makes leaves of."""
    wanted, table = Settings.from_plain(settings), session.table()
    tree = yield from _grown(table, wanted)
    gone = collapsed(tree, wanted.penalty, wanted.pruning)
    labels = pruned_model(table, wanted, tree).decide(tree.probabilities)
    return {
        "tree": tree_data(tree, table.columns, table.target, labels),
        "collapsed": np.flatnonzero(gone & tree.surviving(gone)),
    }


def curve(
    settings: Mapping[str, Any], values: Sequence[float], check: scoring.Check
) -> Quietly[list[dict[str, object]]]:
    """Size and training error are the shown tree's. Held-out error is as in the page's scores."""
    wanted, table = Settings.from_plain(settings), session.table()
    grown = yield from _grown(table, wanted)
    none = table.take(np.zeros(0, np.intp))
    own = yield from _sweep(grown, table, none, values, wanted)
    wrong, tested = np.zeros(len(values)), 0
    for rows, test in held_out.parts(check):
        tree = grown if rows is None else (yield from _Growing(table.take(rows), wanted).tree())
        points = yield from _sweep(tree, none, test, values, wanted)
        wrong += [point.held_out_errors for point in points]
        tested += test.n_rows
    return [
        {
            "value": point.value,
            "leaves": point.leaves,
            "training_error": point.training_errors / table.n_rows,
            "held_out_error": errors / tested if tested else None,
        }
        for point, errors in zip(own, wrong.tolist(), strict=True)
    ]


def printout(settings: Mapping[str, Any]) -> Quietly[str]:
    wanted, table = Settings.from_plain(settings), session.table()
    tree = yield from _grown(table, wanted)
    pruned = prune(tree, wanted.penalty, wanted.pruning)
    return "\n".join(before_and_after(tree, pruned, table.columns, wanted.penalty)) + "\n"


def course_archive(file_name: str) -> Quietly[dict[str, object]]:
    """What `shortleaf pairs` writes, as one zip file."""
    name, content = course_name(file_name), io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file, text in course_files(session.table(), name):
            archive.writestr(file, text, zipfile.ZIP_DEFLATED, compresslevel=1)
            yield
    return {"name": name, "bytes": content.getvalue()}


def _grown(table: Table, settings: Settings) -> Quietly[Tree]:
    key = (settings.criterion, settings.sharing, settings.max_depth)
    if table not in _kept or _kept[table][0] != key:
        _kept[table] = key, _Growing(replace(table), settings)  # a copy lets the key be freed
    return _kept[table][1].tree()


def _sweep(
    tree: Tree, seen: Table, unseen: Table, values: Sequence[float], settings: Settings
) -> Quietly[list[Point]]:
    weights, points = class_weights(tree.counts[0], settings), []
    for point in sweep(tree, seen, unseen, values, settings.pruning, weights):
        points.append(point)
        yield
    return points
