"""The labels that a program gives, as classes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Ints
from shortleaf.data.classes import class_fault
from shortleaf.data.objects import cell_text
from shortleaf.data.series import Series
from shortleaf.data.table import NO_CLASS, Column
from shortleaf.errors import InputError


def class_column(y: Any) -> tuple[Column, Ints]:
    classes, labels = encode_labels(y)
    names = tuple(cell_text(value) for value in classes.tolist())
    # Whole numbers and text that a program calls classes are classes; fractions are not.
    measured = classes.dtype.kind == "f" and bool((classes != np.floor(classes)).any())
    if classes.dtype.kind == "f" and np.isinf(classes).any():
        raise InputError("y holds infinity, which cannot be a class.")
    fault = class_fault(names, int((labels != NO_CLASS).sum()), forced=not measured)
    if fault is not None:
        raise InputError(f"y cannot be the class{' (continuous)' if measured else ''}: {fault}.")
    name = getattr(y, "name", None)
    return Column(name if isinstance(name, str) and name else "class", "categorical", names), labels


def encode_labels(y: Any) -> tuple[NDArray[Any], Ints]:
    """The distinct labels as they were given, in order, and each row's index among them."""
    array = np.asarray(y)
    if array.dtype.kind == "U" and isinstance(y, list | tuple) and set(map(type, y)) != {str}:
        array = np.asarray(y, dtype=object)  # NumPy would turn NaN and 1 into "nan" and "1"
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise InputError(f"y should be a 1d array of classes, but it has shape {array.shape}.")
    if array.dtype.kind == "O":
        known = np.array([bool(text) for text in Series(array).texts()], dtype=np.bool_)
    else:
        known = array == array
    labels = np.full(len(array), NO_CLASS, dtype=np.int32)
    try:
        classes, labels[known] = np.unique(array[known], return_inverse=True)
    except TypeError:
        raise InputError("y mixes numbers and text. Give all its classes one type.") from None
    return classes, labels
