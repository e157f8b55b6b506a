"""Dates and times of day, as seconds. A date with no zone is taken as written, in UTC."""

import math
import re
from collections.abc import Sequence
from datetime import UTC, datetime

import numpy as np

from shortleaf.arrays import Floats

EPOCH = datetime(1970, 1, 1)
DAY = 86_400

_MONTH_NAMES = (  # in English, German, French, Spanish, Italian, Portuguese and Dutch
    "january januar janvier enero gennaio janeiro januari",
    "february februar février febrero febbraio fevereiro februari",
    "march märz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august août agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dicembre dezembro",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, start=1)
    for name in names.split()
    for length in (3, 4, 5, len(name))
    if name[:length] != "jui"
}
_CENTURY_PIVOT = 40  # 39 is 2039 and 40 is 1940. strptime's 69 would put many births in the future.
_LONGEST = 64

_CLOCK = r"(?P<h>\d{1,3}):(?P<min>[0-5]\d)(?::(?P<s>[0-5]\d(?:[.,]\d+)?))?\s?(?P<half>[ap]\.?m\.?)?"
_ZONE = r"\s?(?:z|utc|[a-z]{2,3}t)?(?:(?P<east>[-+])(?P<zh>\d\d?):?(?P<zm>\d\d)?)?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+)?"
_DAY_NUMBER = r"(?P<d>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<m>[a-zäçéû]{3,10})"
_YEAR = r"(?P<y>\d{4}|\d\d)"
_FORMS = [
    re.compile(rf"{_WEEKDAY}{form}(?:(?:[t:]|,?\s+){_CLOCK}{_ZONE})?", re.ASCII)
    for form in (
        r"(?P<y>\d{4})(?P<mark>[-/.])(?P<m>\d\d?|[a-z]{3})(?P=mark)(?P<d>\d\d?)",
        rf"(?P<a>\d\d?)(?P<mark>[-/])(?P<b>\d\d?)(?P=mark){_YEAR}",
        r"(?P<a>\d\d?)\. ?(?P<b>\d\d?)\. ?(?P<y>\d{4})",
        r"(?P<a>\d\d)\.(?P<b>\d\d)\.(?P<y>\d\d)",  # 1.2.10 is a version
        rf"{_DAY_NUMBER}\.?(?: de |[-/ ])?{_MONTH}\.?,?(?: de |[-/ ])?{_YEAR}",
        rf"{_MONTH}\.?[-/ ]{_DAY_NUMBER}(?:, ?|[-/ ]){_YEAR}",
        rf"{_MONTH}\.?,?[- ](?P<y>\d{{4}})",
        r"(?P<y>[12]\d{3})[-/](?P<m>\d\d)",
        r"(?P<m>\d\d)/(?P<y>[12]\d{3})",
        r"(?P<y>\d{4})[年년] ?(?P<m>\d\d?)[月월] ?(?P<d>\d\d?)[日일]",
        r"(?P<y>19\d\d|20\d\d)(?P<m>\d\d)(?P<d>\d\d)",  # a number, unless a date is expected
    )
]
_CLOCK_ALONE = re.compile(_CLOCK, re.ASCII)


def seconds_of(moment: datetime) -> float:
    return (
        moment - (EPOCH if moment.tzinfo is None else EPOCH.replace(tzinfo=UTC))
    ).total_seconds()


def parse_dates(texts: Sequence[str]) -> tuple[Floats, Floats]:
    """Each text's moment, or NaN: read with the day first, and with the month first."""
    both = np.array([parse_date(text) for text in texts], dtype=np.float64).reshape(-1, 2)
    return both[:, 0], both[:, 1]


def parse_date(text: str) -> tuple[float, float]:
    if text[4:5] == "-" == text[7:8]:
        try:
            moment = seconds_of(datetime.fromisoformat(text))
            return moment, moment
        except ValueError:
            pass
    if len(text) <= _LONGEST:
        lower = text.lower()
        for form in _FORMS:
            if match := form.fullmatch(lower):
                return _moments(match.groupdict())
    return math.nan, math.nan


def is_date(text: str) -> bool:
    return not all(map(math.isnan, parse_date(text.strip())))


def parse_clock(text: str) -> float:
    """A time of day or a duration, such as 9:30, 9:30 pm or 102:15:07."""
    match = _CLOCK_ALONE.fullmatch(text.lower())
    return math.nan if match is None else _clock(match.groupdict())


def _moments(parts: dict[str, str]) -> tuple[float, float]:
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 2000 if year < _CENTURY_PIVOT else 1900
    time = _clock(parts) if parts["h"] else 0.0
    if parts["east"]:
        time -= int(parts["east"] + "1") * (int(parts["zh"]) * 3600 + int(parts["zm"] or 0) * 60)
    if "a" in parts:
        first, second = int(parts["a"]), int(parts["b"])
        return _midnight(year, second, first) + time, _midnight(year, first, second) + time
    month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS.get(parts["m"], 0)
    moment = _midnight(year, month, int(parts.get("d", 1))) + time
    return moment, moment


def _midnight(year: int, month: int, day: int) -> float:
    try:
        return seconds_of(datetime(year, month, day))
    except ValueError:
        return math.nan


def _clock(parts: dict[str, str]) -> float:
    hours = int(parts["h"])
    if parts["half"]:
        hours = hours % 12 + (12 if parts["half"].startswith("p") else 0)
    return hours * 3600 + int(parts["min"]) * 60 + float((parts["s"] or "0").replace(",", "."))
