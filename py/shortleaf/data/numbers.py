"""Numbers as people write them: 1,234.5 and 1.234,5, $12, 12 %, (12) and 12 kg.

A column of a million numbers has only a few shapes (the text with each digit made a 9), so the
patterns are matched against shapes, and each cell is then only sliced and converted.
"""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.data.cells import JOINT

_TO_SHAPE = str.maketrans("012345678０１２３４５６７８９．，－", "9" * 19 + ".,-")
_GAPS = " \u00a0\u202f\u2009'’"
_MINUS = r"\-−–"
_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹₽₩₪₺₫฿¢]|(?:USD|EUR|GBP|CHF|JPY|INR|CAD|AUD|Rs\.?)(?=\s))"
_LONGEST = 400


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    grouped = rf"9{{1,3}}(?:[{group}{_GAPS}]999)+|99?(?:{group}99)+{group}999"  # also 12,34,567
    return re.compile(
        rf"""(?:'|=")?(?P<open>\()?(?P<sign>[+{_MINUS}])?\s?(?P<before>{_CURRENCY})?\s?"""
        rf"(?P<inner>[+{_MINUS}(])?"
        rf"(?P<digits>(?:(?:{grouped}|9+)(?:[{decimal}]9*)?|[{decimal}]9+)(?:[eE][-+]?9+)?)"
        rf"(?P<last>-)?"
        rf"""(?:\s?(?P<after>%|{_CURRENCY}|°[CF]?|[^\W\d_]{{1,8}}))?(?P<close>\))?"?"""
    )


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", r"\.")}
_TO_PLAIN = {
    ".": str.maketrans("．－", ".-", ",，" + _GAPS),
    ",": str.maketrans(",，－", "..-", ".．" + _GAPS),
}
_INFINITIES = {
    sign + word: -math.inf if sign == "-" else math.inf
    for sign in ("", "+", "-")
    for word in ("inf", "infinity", "∞")
}
_ZERO_THEN_MARK = re.compile(r"(?<![\d.,])0([.,])\d")


class _Form(NamedTuple):
    digits: slice
    sign: float
    unit: str


@lru_cache(maxsize=4096)
def _form(shape: str, decimal: str) -> _Form | None:
    match = _PATTERNS[decimal].fullmatch(shape) if len(shape) <= _LONGEST else None
    if match is None:
        return None
    signs = "".join(filter(None, match.group("open", "sign", "inner", "last")))
    if len(signs) > 1 or (signs == "(") != bool(match["close"]):
        return None
    unit = (match["before"] or "") + (match["after"] or "")
    return _Form(slice(*match.span("digits")), 1.0 if signs in "+" else -1.0, unit)


def is_number(text: str) -> bool:
    """Whether the text is a number under either decimal mark, with no word after it."""
    shape = text.strip().translate(_TO_SHAPE)
    form = _form(shape, ".") or _form(shape, ",")
    return text.lower() in _INFINITIES if form is None else not form.unit[-1:].isalpha()


class Numerals:
    """Texts that may be numbers."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._joined = JOINT.join(texts)
        self._shapes = self._joined.translate(_TO_SHAPE).split(JOINT) if texts else []
        self._kinds = set(self._shapes)

    def proven_decimal(self) -> str | None:
        """The decimal mark that more of the texts need, if any does."""
        needs = {
            shape: "." if _form(shape, ".") else ","
            for shape in self._kinds
            if (_form(shape, ".") is None) != (_form(shape, ",") is None)
        }
        votes = [needs[shape] for shape in self._shapes if shape in needs]
        if not votes and self.ambiguous() and (zero := _ZERO_THEN_MARK.search(self._joined)):
            return zero[1]  # nobody writes 0,123 for 123
        return max(".,", key=votes.count) if votes else None

    def ambiguous(self) -> list[str]:
        """Texts such as 1,234, which are numbers under both marks, but different ones."""
        open_shapes = {
            shape
            for shape in self._kinds
            if ("." in shape or "," in shape) and _form(shape, ".") and _form(shape, ",")
        }
        pairs = zip(self._texts, self._shapes, strict=True)
        return [text for text, shape in pairs if shape in open_shapes] if open_shapes else []

    def any_number(self) -> bool:
        return any(_form(shape, mark) for shape in self._kinds for mark in ".,")

    def has(self, mark: str, decimal: str) -> bool:
        return any(mark in shape and _form(shape, decimal) for shape in self._kinds)

    def parse(self, decimal: str) -> tuple[Floats, list[str]]:
        """Each text's value, or NaN, and the sign or word that came with it."""
        forms = {shape: _form(shape, decimal) for shape in self._kinds}
        plain = _TO_PLAIN[decimal]
        found = list(map(forms.__getitem__, self._shapes))
        values = [
            _INFINITIES.get(text.lower(), math.nan)
            if form is None
            else form.sign * float(text[form.digits].translate(plain))
            for text, form in zip(self._texts, found, strict=True)
        ]
        units = ["" if form is None else form.unit for form in found]
        return np.array(values, dtype=np.float64), units


def plain_numbers(joined: str, blanks: Iterable[str]) -> Floats | None:
    """The usual case, with no Python code per cell: all are bare numbers or one of `blanks`."""
    if "_" in joined:  # float() would take 1_2 for 12
        return None
    as_nan = dict.fromkeys(blanks, "nan")
    opening = joined[:2000].split(JOINT)[:-1]
    try:
        for text in opening:
            float(as_nan.get(text, text))
        if opening:
            with suppress(ValueError):  # twice as fast, but it fails at a blank not yet seen
                return _load_numbers(joined, as_nan.keys() & opening)
        texts = joined.split(JOINT)
        return np.fromiter(map(float, map(as_nan.get, texts, texts)), np.float64, len(texts))
    except ValueError:
        return None


def _load_numbers(joined: str, blanks: Iterable[str]) -> Floats:
    for blank in blanks:
        cell, nan = JOINT + blank + JOINT, f"{JOINT}nan{JOINT}"
        # Twice, since two blanks in a row share the joint between them.
        joined = (JOINT + joined + JOINT).replace(cell, nan).replace(cell, nan)[1:-1]
    if "\n" in joined or "\r" in joined:
        raise ValueError("NumPy would end the line there")
    return np.loadtxt([joined], dtype=np.float64, comments=None, delimiter=JOINT)


def number_text(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(value) + 0.0).removesuffix(".0")
