"""Tells a row of names from a row of data, and both from the titles above them."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from shortleaf.data.dates import is_date, parse_clock
from shortleaf.data.missing import USUAL_MARKS
from shortleaf.data.numbers import is_number

Row: TypeAlias = Sequence[str]

CLASS_NAME = re.compile(r"class|label|target|outcome|diagnosis|species", re.IGNORECASE)

_RULE = re.compile(r"[ :+]*(?:--|==)[-= :+]*")  # as Markdown and database shells draw it
_END_COLUMNS = 100  # a wide table is judged by this many at each end
_CELLS_TRIED = 12


def filled(row: Row) -> int:
    return sum(1 for text in row if text.strip())


def label_of(row: Row) -> str:
    return next((text.strip() for text in row if text.strip()), "")


def is_quantity(text: str) -> bool:
    return is_number(text) or is_date(text) or parse_clock(text.strip()) >= 0


def is_word(text: str) -> bool:
    return not USUAL_MARKS.among_numbers(text.strip()) and not is_quantity(text)


def is_comment(row: Row) -> bool:
    """Not a row that starts with a cell such as #ff0000."""
    first = row[0].lstrip()
    return first.startswith(("#", "//", "```")) and (len(row) == 1 or not first[1:2].isalnum())


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Names are words above numbers, or words that never recur among their column's categories."""
    names = [text.strip() for text in row]
    if len(row) > 2 and names == [str(n) for n in range(len(row))]:
        return True  # pandas' default names
    words, numbers, recurring, novel = _evidence(row, [other for other in below if other != row])
    distinct = len(set(names)) == len(names)
    if CLASS_NAME.fullmatch(names[-1]) and len(row) - 1 in novel:
        return True
    if words:  # unless it is one stray word in a row that is otherwise data
        return words > 1 or len(novel) >= recurring or not numbers
    if numbers:  # years or wavelengths as names
        rising = numbers == sorted(numbers, key=lambda text: (len(text), text))
        whole = len(numbers) > 2 or all(map(str.isdigit, numbers))
        return bool(novel) and not recurring and distinct and rising and whole
    return 2 * recurring <= len(novel) or (distinct and len(row) - 1 in novel)


def is_units(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row under the header is a rule, or has only words above the columns of numbers."""
    if _RULE.fullmatch("".join(row)) and len(row) > 2:
        return not any(_RULE.fullmatch("".join(other)) for other in below)
    words, numbers, recurring, _ = _evidence(row, below)
    return len(below) >= 3 and words >= 2 and not numbers and not recurring


class _Evidence(NamedTuple):
    words: int  # in columns of quantities
    numbers: list[str]  # in columns of quantities
    recurring: int  # cells that are found again in their column
    novel: list[int]  # columns of few categories, in which the cell is not found again


def _evidence(row: Row, below: Sequence[Row]) -> _Evidence:
    body = [other for other in below if len(other) == len(row)]
    words, numbers, recurring, novel = 0, [], 0, []
    for column, name in enumerate(map(str.strip, row)):
        if name in ("", "?") or _END_COLUMNS <= column < len(row) - _END_COLUMNS:
            continue
        cells = (other[column].strip() for other in body)
        texts = [text for text in cells if not USUAL_MARKS.among_numbers(text)]
        tried = texts[:_CELLS_TRIED]
        if 3 * sum(map(is_quantity, tried)) > 2 * len(tried):
            words += is_word(name)
            numbers += [name] if is_quantity(name) else []
        elif name in texts:
            recurring += 1
        elif 2 * len(set(texts)) <= len(texts):
            novel.append(column)
    return _Evidence(words, numbers, recurring, novel)


def is_title(row: Row, below: Sequence[Row], width: int) -> bool:
    """Whether a row above the table is a title, a remark, or a heading over several columns."""
    count = filled(row)
    if not below or width == 1:
        return False
    if len(row) != width and (count == 1 or is_comment(row)):
        return True
    if count >= width or (len(row) == width and row[-1].strip() and 2 * count > width):
        return False
    # What is left may be a row with gaps, so it is a title only if a true header follows.
    sparse = 2 * count <= width and not any(map(is_quantity, row)) and not filled(row[width - 1 :])
    for index, later in enumerate(below[:_CELLS_TRIED]):
        fuller = filled(later) > count and abs(len(later) - width) <= 1
        worded = fuller and (sparse or not any(map(is_quantity, later)))
        if worded and is_header(later, below[index + 1 :]):
            return True
    return count == 1 and width > 2 and is_word(row[0]) and " " in row[0].strip()
