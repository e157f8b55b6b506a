"""Which spellings are one category, within a column and between a model and another file."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence

from shortleaf.data.cells import JOINT
from shortleaf.data.numbers import number_text

_WHOLE_WITH_ZEROS = re.compile(r"(-?\d+)[.,](?:00?|0{4,})")  # 1,000 may be a thousand
_PLAIN_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_UNTIDY = re.compile(rf"[\t-\r\x1c-\x1f]|  |[.,]0*{JOINT}")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))
_SHORT_ANSWERS = frozenset(("y", "n", "t", "f", "m", "no", "ja", "si", "ok"))
_LONGEST_CODE = 2
_EXACT_DIGITS = 15
_TRUTH_SPELLINGS = (  # as databases, and spreadsheets in several languages, save them
    ("false", "0", "f", "falsch", "faux", "falso", "onwaar"),
    ("true", "1", "t", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"),
)
_TRUTH = {word: value for value, words in enumerate(_TRUTH_SPELLINGS) for word in words}


def tidy(text: str) -> str:
    """Without the differences that carry no meaning: spacing, composition, and 1.0 for 1."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    whole = text.endswith("0") and _WHOLE_WITH_ZEROS.fullmatch(text)
    return whole[1] if whole else " ".join(text.split())


def composed(texts: list[str]) -> list[str]:
    """With each accent joined to its letter. macOS stores them apart."""
    return unicodedata.normalize("NFC", JOINT.join(texts)).split(JOINT) if texts else []


def fold(text: str) -> str:
    """Also without case, full-width forms, or the period that ends a C4.5 row."""
    text = tidy(text if text.isascii() else unicodedata.normalize("NFKC", text)).casefold()
    return text.removesuffix(".") or text


def merged_spellings(texts: Sequence[str], keep_case: bool) -> list[list[int]]:
    """The groups of two or more texts that are one category, as indices."""
    joined = JOINT.join(texts) + JOINT
    plain = joined.isascii() and not _UNTIDY.search(joined)
    if plain and len(set(joined.lower().split(JOINT))) > len(texts):
        return []  # found with no Python code per text, which matters for a million ids
    groups = _grouped(texts, tidy if keep_case else fold)
    if len(groups) < len(texts) and _case_is_a_code(groups):
        groups = _grouped(texts, tidy)
    return [group for group in groups.values() if len(group) > 1]


def sort_categories(names: Sequence[str]) -> list[str]:
    """By value if all are numbers, so that 10 follows 9."""
    if all(map(_PLAIN_NUMBER.fullmatch, names)):
        return sorted(names, key=lambda name: (float(name.replace(",", ".")), name))
    return sorted(names)


def match_names(known: Sequence[str], texts: Sequence[str]) -> list[int | None]:
    """Each text's index among the known names: as written if possible, else more loosely."""
    exact = {name: index for index, name in enumerate(known)}
    found = [exact.get(text) for text in texts]
    for key in (tidy, fold, _loose):
        if None not in found:
            break
        sole = {name: group[0] for name, group in _grouped(known, key).items() if len(group) == 1}
        found = [
            sole.get(key(text)) if index is None else index
            for text, index in zip(texts, found, strict=True)
        ]
    return found


def truth_of(text: str) -> int | None:
    return _TRUTH.get(fold(text))


def other_truths(categories: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """The folded spellings of each category, if they are just a false and a true."""
    truths = [truth_of(name) for name in categories[:3]]
    if truths not in ([0, 1], [1, 0]):
        return {}
    return {name: _TRUTH_SPELLINGS[truths.index(1) == at] for at, name in enumerate(categories)}


def _loose(text: str) -> str:
    """Also without the `'` that guards a cell in a spreadsheet, and with 02134 as 2134."""
    text = fold(text).removeprefix("'").strip()
    digits = text.partition("e")[0].rstrip("0") if "e" in text else text
    if len(digits) <= _EXACT_DIGITS and _PLAIN_NUMBER.fullmatch(text):
        value = float(text.replace(",", "."))
        return number_text(value) if math.isfinite(value) else text
    return text


def _grouped(texts: Sequence[str], key: Callable[[str], str]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for index, text in enumerate(texts):
        groups[key(text)].append(index)
    return groups


def _case_is_a_code(groups: dict[str, list[int]]) -> bool:
    """As in the genotypes AA, Aa and aa, or the letters a to Z: short, and all in both cases."""
    lettered = {name: group for name, group in groups.items() if name.isalpha()}
    return not _SHORT_ANSWERS.issuperset(lettered) and all(
        len(name) <= _LONGEST_CODE and len(group) > 1 for name, group in lettered.items()
    )
