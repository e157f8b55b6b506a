"""Python values, from a workbook or a data frame, as the text that a file would hold."""

from datetime import date, datetime, time, timedelta

import numpy as np

from shortleaf.data.cells import JOINT
from shortleaf.data.numbers import number_text
from shortleaf.data.printing import format_value
from shortleaf.data.table import Column

_DURATION = Column("", "numeric", clock=True)


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.replace(JOINT, " ")
    if isinstance(value, float | np.floating):
        return "" if value != value else number_text(float(value))
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return format_value(_DURATION, value.total_seconds())
    return cell_text(value.decode(errors="replace") if isinstance(value, bytes) else str(value))
