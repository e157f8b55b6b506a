"""Finds columns that name rows and do not describe them: row numbers, ids, names, free text.

A tree could learn such a column by heart, or read the class from the order of a sorted file.
The tests look at the set of values, never at their order, so shuffling the rows changes nothing.
A column's name alone never leaves it out; it only settles values that could be either.
"""

import re

import numpy as np

from shortleaf.arrays import Floats, Longs

_ID_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uid|key|idx|index)$|^id[\W_]|^(?:no|nr|row|#)\.?$|^unnamed: ?\d+$)"
    r"|[a-z]I[dD]$"
    r"|(?i:(?:row|serial|ticket|account|customer|order|invoice|phone|record|case|code|sample"
    r"|cust|client|member|patient|employee|emp|student|policy|kunden)"
    r"[\W_]*(?:id|number|num|no|nr)\.?$)"
)
_FEWEST_ROWS = 5
_ENOUGH_ROWS = 20  # to tell chance from design
# Years, dates written as 20240131, and Unix times in seconds and milliseconds.
_CALENDARS = ((1700, 2100), (19_000_101, 21_001_231), (10**9, 2 * 10**9), (10**12, 2 * 10**12))
_SENTENCE_WORDS = 5


def is_id_name(name: str) -> bool:
    return _ID_NAME.search(name) is not None


def numeric_identifier(
    levels: Floats, present: int, n_rows: int, first: bool, suspect: bool
) -> str | None:
    """Why a column with these sorted, distinct values identifies rows, if it does.

    `first` says that it is the first column, and `suspect` that its name is an id's or empty.
    """
    count = len(levels)
    if count < _FEWEST_ROWS or present < 0.9 * n_rows or count < 0.9 * present:
        return None
    low, high = float(levels[0]), float(levels[-1])
    if low < 0 or high > 1e20 or (levels != np.floor(levels)).any():
        return None
    unique, span = count == present, high - low + 1
    if suspect and (unique or count >= _ENOUGH_ROWS):
        return "it numbers the rows" if span == count else "it gives each row its own number"
    if not unique or any(start <= low and high <= end for start, end in _CALENDARS):
        return None
    if span == count and (low <= 1 or low >= 1000 or (first and max(low, count) >= 100)):
        return "it numbers the rows"
    if count < _ENOUGH_ROWS:
        return None
    if np.gcd.reduce(np.diff(levels).clip(max=2**53).astype(np.int64)) > 1:
        return None  # a regular grid, or rounded amounts
    digits = len(str(int(low)))
    same_length = digits == len(str(int(high)))
    # Measured values this close together would have repeated: the birthday problem.
    assigned = count * count / (2 * span) >= 10
    if (first and assigned and 2 * count >= span > 100) or (
        same_length and (digits >= 9 or (digits >= 5 and assigned))
    ):
        return "it gives each row its own number"
    return None


def text_identifier(names: tuple[str, ...], counts: Longs) -> str | None:
    """Why a column whose categories have these counts identifies rows, if it does."""
    count, present = len(names), int(counts.sum())
    singles = int((counts == 1).sum())
    unique = count == present and count >= _FEWEST_ROWS
    mostly_unique = count >= _ENOUGH_ROWS and count > present / 2
    long_tailed = count >= 100 and count > present / 5 and singles > count / 2
    if not (unique or mostly_unique or long_tailed):
        return None
    wordy = " ".join(names).count(" ") + 1 >= _SENTENCE_WORDS * count
    what = "free text" if wordy else "names or identifiers"
    return f"it looks like {what} ({count:,} different values in {present:,} cells)"
