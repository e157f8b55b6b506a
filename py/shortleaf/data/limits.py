"""The largest input that is read. Each limit is checked before the memory for it is spent."""

from shortleaf.errors import InputError

MAX_BYTES = 200_000_000
MAX_CELLS = 25_000_000
MAX_COLUMNS = 5_000
MAX_CLASSES = 256


def check_bytes(source: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{source} is larger than the limit of {MAX_BYTES // 1_000_000} MB. "
            "Use a sample of its rows."
        )


def check_shape(source: str, n_rows: int, n_columns: int) -> None:
    if n_columns > MAX_COLUMNS:
        raise InputError(f"{source} has {n_columns:,} columns; the limit is {MAX_COLUMNS:,}.")
    if n_rows * n_columns > MAX_CELLS:
        raise InputError(
            f"{source} has more than the limit of {MAX_CELLS:,} cells. Use a sample of its rows."
        )
