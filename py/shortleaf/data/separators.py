"""Chooses a text file's separator and quote: those that give steady rows of clean cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from shortleaf.data.decoding import Lines
from shortleaf.data.numbers import is_number

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = "\t;|,"  # the rarer in ordinary text, the likelier it is meant
_ANY_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_SAMPLE_CHARACTERS = 250_000
_SAMPLE_ROWS = 100
_SINGLE_QUOTED = re.compile(r"(?:^|[,;\t|]) ?'[^'\r\n]*'(?=[,;\t|\r\n]|$)", re.MULTILINE)
_DOUBLE_QUOTED = re.compile(r'(?:^|[,;\t|]) ?"', re.MULTILINE)


class Dialect(NamedTuple):
    separator: str
    quote: str

    def reader(self, lines: Iterable[str], strict: bool = False) -> "Reader":
        return csv.reader(
            lines,
            delimiter=self.separator,
            quotechar=self.quote,
            skipinitialspace=True,
            strict=strict,
        )


def choose_dialect(text: str, separator: str | None, names: tuple[str, ...] = ()) -> Dialect:
    sample = text[:_SAMPLE_CHARACTERS]
    quoted = 2 * len(_SINGLE_QUOTED.findall(sample))
    single = quoted and quoted >= 0.95 * sample.count("'") and not _DOUBLE_QUOTED.search(sample)
    quote = "'" if single else '"'
    if separator is not None:
        return Dialect(separator, quote)
    if sample.lstrip().partition("\n")[0].strip() in names:
        return Dialect("\t", quote)  # one column, whatever its cells hold
    scores = {mark: _score(sample, Dialect(mark, quote)) for mark in _SEPARATORS if mark in sample}
    best = max(scores, key=scores.__getitem__, default=",")
    if scores.get(best, 0) < 0.3 and _score(sample, Dialect(" ", quote)) > 0.45:
        best = " "
    return Dialect(best, quote)


def _score(sample: str, dialect: Dialect) -> float:
    """The share of rows with the usual width, halved if their cells hold other separators."""
    lines = (line.strip(" \r\n") + "\n" for line in Lines(sample).stream if line[:2] != "# ")
    rows: list[list[str]] = []
    with suppress(csv.Error):  # the rows so far are kept, and the full reading names the line
        rows.extend(islice(filter(None, dialect.reader(lines)), _SAMPLE_ROWS))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0.0
    width, count = widths.most_common(1)[0]
    if dialect.separator == "\t":  # which no text holds by chance
        return count / len(rows)
    cells = [text for row in [row for row in rows if len(row) == width][:20] for text in row[:50]]
    clean = sum(not _ANY_SEPARATOR.search(text) or is_number(text) for text in cells)
    return count / len(rows) * (1 + clean / len(cells)) / 2
