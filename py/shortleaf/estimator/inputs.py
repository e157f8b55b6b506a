"""Whatever `fit` and `predict` are given, as the engine's Table and values."""

import inspect
import warnings
from collections.abc import Collection, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Floats
from shortleaf.data.conforming import conform
from shortleaf.data.frames import table_from_data, values_for_model
from shortleaf.data.inference import Context
from shortleaf.data.labels import encode_labels
from shortleaf.data.limits import MAX_COLUMNS
from shortleaf.data.notes import Note
from shortleaf.data.rereading import reread_classes
from shortleaf.data.series import Series, as_matrix, is_frame, with_named_columns
from shortleaf.data.table import NO_CLASS, Column, Table
from shortleaf.errors import InputError
from shortleaf.estimator.conventions import as_scikit_learn_knows
from shortleaf.model.columns import needed_columns
from shortleaf.model.model import Model


class Layout(NamedTuple):
    """The columns that `fit` was given, of which the model may have kept only some."""

    width: int
    kept: list[int]
    names: list[str] | None

    @classmethod
    def of(cls, columns: Sequence[Column]) -> "Layout":
        names = [column.name for column in columns]
        from_array = names == [f"x{index}" for index in range(len(names))]
        return cls(len(names), list(range(len(names))), None if from_array else names)

    @classmethod
    def read(cls, plain: object, columns: Sequence[Column]) -> "Layout":
        """From a model file, which has a layout only if Python wrote it."""
        match plain:
            case {"width": int(width), "kept": list(kept), "names": list() | None as names}:
                within = all(type(at) is int and 0 <= at < width <= MAX_COLUMNS for at in kept)
                if within and len(kept) == len(columns):
                    return cls(width, kept, names)
        return cls.of(columns)


def training_table(X: Any, y: Any) -> tuple[Table, NDArray[Any], Layout]:
    """With the classes as they were given."""
    if _is_table(X, y):
        if (X.labels == NO_CLASS).any():
            X = X.take(np.flatnonzero(X.labels != NO_CLASS))
        if not X.n_rows:
            raise InputError("The table has no row with a class.")
        _pass_on(X.notes)
        return X, np.array(X.classes, object), Layout.of(X.columns)
    X, y = with_named_columns(X), _flat(y)
    table = table_from_data(X, y)
    left_out = [field.name for field in table.fields if field.role == "ignored"]
    _pass_on(table.notes, about=left_out)
    if not table.fields:
        return table, encode_labels(y)[0], Layout.of(table.columns)
    kept = [at for at, field in enumerate(table.fields) if field.role == "used"]
    named = all(
        isinstance(label, str) for label in getattr(X, "column_names", getattr(X, "columns", X))
    )
    names = [field.name for field in table.fields] if named else None
    return table, encode_labels(y)[0], Layout(len(table.fields), kept, names)


def values_of(X: Any, model: Model, layout: Layout) -> Floats:
    if _is_table(X, None):
        return _conformed(X, model, classes_matter=False).values
    X = with_named_columns(X)
    if not is_frame(X):
        X = as_matrix(X)
        if X.shape[1] != layout.width:
            raise InputError(
                f"X has {X.shape[1]} features, but TreeClassifier is expecting "
                f"{layout.width} features as input."
            )
        X = X if len(layout.kept) == layout.width else X[:, layout.kept]
    values, notes = values_for_model(X, model.columns, needed_columns(model))
    _pass_on(notes)
    return values


def labelled_table(X: Any, y: Any, model: Model, classes: NDArray[Any], layout: Layout) -> Table:
    if _is_table(X, y):
        return _conformed(X, model, classes_matter=True)
    values, given = values_of(X, model, layout), np.asarray(_flat(y))
    given = given[:, 0] if given.shape[1:] == (1,) else given
    if given.shape != values.shape[1:]:
        raise InputError(f"X has {values.shape[1]:,} rows, but y has the shape {given.shape}.")
    index = {label: at for at, label in enumerate(classes.tolist())}
    labels = np.array([index.get(label, NO_CLASS) for label in given.tolist()], np.int32)
    if (labels != NO_CLASS).all():
        return Table(model.columns, values, model.target, labels)
    # As in a file, some labels are missing, new, or written another way.
    target, labels, notes = reread_classes(model.target, Series(given).joined(), Context())
    _pass_on(notes)
    return Table(model.columns, values, target, labels)


def warn(message: str, kind: type[Warning] = UserWarning) -> None:
    """Points at the caller's line, however deep in this package the warning arose."""
    package, level, frame = str(Path(__file__).parent), 1, inspect.currentframe()
    while frame is not None and frame.f_code.co_filename.startswith(package):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, kind, stacklevel=level)


def _pass_on(notes: Iterable[Note], about: Collection[str] = ()) -> None:
    """The reader's warnings, which a script would else never show, and notes `about` columns."""
    for note in notes:
        if note.warning or note.column in about:
            warn(str(note))


def _conformed(table: Table, model: Model, classes_matter: bool) -> Table:
    table = conform(table, model.columns, model.target, needed_columns(model))
    _pass_on(note for note in table.notes if classes_matter or note.topic != "class")
    return table


def _is_table(X: Any, y: Any) -> bool:
    if isinstance(X, str | PathLike):
        raise InputError("X looks like a path. Pass read_table(path, target=...) instead.")
    if isinstance(X, Table) and y is not None:
        raise InputError("A Table holds its own classes, so y must be left out.")
    return isinstance(X, Table)


def _flat(y: Any) -> Any:
    if y is None:
        raise InputError("TreeClassifier requires y to be passed, but the target y is None.")
    if isinstance(y, str):
        raise InputError(f"y is the classes, not a name: fit(X.drop(columns={y!r}), X[{y!r}]).")
    if getattr(y, "ndim", 1) == 2 and y.shape[1] == 1:
        kind = as_scikit_learn_knows("DataConversionWarning", UserWarning)
        warn("A column-vector y was passed when a 1d array was expected.", kind)
    return y
