"""The columns of an array or a data frame, found without importing any data frame library."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Floats
from shortleaf.data.cells import JOINT, distinct_names
from shortleaf.data.objects import cell_text
from shortleaf.errors import InputError

NUMERIC_DTYPES = "biuf"


@dataclass(frozen=True, eq=False)
class Series:
    array: NDArray[Any]
    categories: tuple[str, ...] = ()  # in their declared order, for a categorical column

    @classmethod
    def of(cls, column: Any) -> "Series":
        if getattr(getattr(column, "dtype", None), "name", None) != "category":
            return cls(np.asarray(column))
        names = (cell_text(value).strip() for value in column.dtype.categories)
        return cls(np.asarray(column), tuple(dict.fromkeys(filter(None, names))))

    def numbers(self) -> Floats | None:
        """Numbers as they are, and dates and durations in seconds; None for anything else."""
        array = self.array
        if array.dtype.kind in "mM":
            micros = array.astype(f"{array.dtype.kind}8[us]").astype(np.int64)
            return np.where(np.isnat(array), np.nan, micros / 1e6)
        return array.astype(np.float64, copy=False) if array.dtype.kind in NUMERIC_DTYPES else None

    def joined(self) -> str:
        texts = self.texts()
        joined = JOINT.join(texts)
        return joined if joined.count(JOINT) < len(texts) else JOINT.join(map(cell_text, texts))

    def texts(self) -> list[str]:
        array = self.array
        if array.dtype.kind in "mM":
            array = array.astype(f"{array.dtype.kind}8[us]")
        return [value if type(value) is str else cell_text(value) for value in array.tolist()]


def with_named_columns(data: Any) -> Any:
    """Records, or one case, as a dict of columns. Anything else is returned as it is."""
    if names := getattr(getattr(data, "dtype", None), "names", None):
        return {name: data[name] for name in names}
    if isinstance(data, dict) and is_frame(data) and not any(map(np.ndim, data.values())):
        data = [data]
    if isinstance(data, list) and data and all(isinstance(row, dict) for row in data):
        names = dict.fromkeys(name for row in data for name in row)
        return {name: [row.get(name) for row in data] for name in names}
    return data


def is_frame(data: object) -> bool:
    return hasattr(data, "columns") or (isinstance(data, dict) and not hasattr(data, "toarray"))


def frame_columns(frame: Any) -> tuple[tuple[str, ...], list[Series]]:
    """For pandas, polars and their like, and for a dict of columns."""
    labels = list(
        frame if isinstance(frame, dict) else getattr(frame, "column_names", frame.columns)
    )
    if hasattr(frame, "iloc"):
        series = [Series.of(column) for _, column in frame.items()]
    else:
        series = [Series.of(frame[label]) for label in labels]
    if len({each.array.shape for each in series}) > 1 or any(s.array.ndim != 1 for s in series):
        raise InputError("The columns of X must be flat and of one length.")
    return distinct_names([cell_text(label) for label in labels])[0], series


def as_matrix(data: Any) -> NDArray[Any]:
    """A two-dimensional array of rows. Lists that mix numbers and text keep both as they are."""
    if hasattr(data, "toarray"):
        raise InputError("X is a sparse matrix. Pass X.toarray().")
    # Naming np.ma would import it, which takes longer than a small fit.
    if hasattr(data, "filled") and data.dtype.kind in NUMERIC_DTYPES:
        data = np.where(data.mask, np.nan, data.data)
    try:
        matrix = np.asarray(data)
    except ValueError:
        raise InputError("The rows of X differ in length.") from None
    if matrix.dtype.kind in "US" and not isinstance(data, np.ndarray):
        matrix = np.asarray(data, dtype=object)
    if matrix.ndim != 2:
        raise InputError(
            f"Expected a 2D array of rows and columns, but X has shape {matrix.shape}. "
            "Reshape your data: X.reshape(-1, 1) is one column, and X.reshape(1, -1) one row."
        )
    if matrix.dtype.kind == "c":
        raise InputError("Complex data not supported.")
    return matrix
