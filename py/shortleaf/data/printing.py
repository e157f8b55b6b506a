"""A column's values and cuts as text, written once for trees, rules, exports and the page."""

import math
from datetime import timedelta

import numpy as np

from shortleaf.data.dates import DAY, EPOCH
from shortleaf.data.numbers import number_text
from shortleaf.data.table import Column

_YEARS_1_TO_9999 = (-62_135_596_800, 253_402_300_799)


def format_value(column: Column, value: float) -> str:
    """Text that reads back as the same value. A missing one is the empty text."""
    if math.isnan(value):
        return ""
    if column.kind == "categorical":
        return column.categories[int(value)]
    if column.kind == "date" and _in_calendar(value):
        moment = EPOCH + timedelta(seconds=float(value))
        if value % DAY == 0:
            return moment.date().isoformat()
        return moment.isoformat(" ", "minutes" if value % 60 == 0 else "auto")
    if column.clock and 0 <= value < math.inf:
        minutes, seconds = divmod(float(value), 60)
        text = f"{int(minutes // 60):02}:{int(minutes % 60):02}"
        return f"{text}:{seconds:09.6f}".rstrip("0").rstrip(".") if seconds else text
    return number_text(value)


def round_moment(below: float, above: float) -> float:
    """The cut between two moments: the roundest that is after `below` and not after `above`.

    That is the start of a year if one lies there, else of a month, a day, an hour, and so on.
    """
    if not (_in_calendar(below) and _in_calendar(above)):
        return above
    middle = np.datetime64(math.floor(below / 2 + above / 2), "s")
    for unit in "YMDhms":
        start = middle.astype(f"datetime64[{unit}]")
        ends = np.array([start, start + np.timedelta64(1, unit)])  # type: ignore[call-overload]
        for cut in ends.astype("datetime64[s]").astype(np.int64).tolist():
            if below < cut <= above:
                return float(cut)
    return above


def _in_calendar(seconds: float) -> bool:
    return _YEARS_1_TO_9999[0] <= seconds <= _YEARS_1_TO_9999[1]
