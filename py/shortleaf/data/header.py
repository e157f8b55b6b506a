"""Tells a row of names from a row of data, and both from the titles above them."""

from collections.abc import Sequence
from typing import TypeAlias

from shortleaf.data.categories import fold
from shortleaf.data.dates import is_date, parse_clock
from shortleaf.data.missing import USUAL_MARKS
from shortleaf.data.numbers import is_number

Row: TypeAlias = Sequence[str]

COMMENT_STARTS = ("#", "//", "```")

_COLUMNS_TRIED = 200
_CELLS_TRIED = 12


def filled(row: Row) -> int:
    return sum(1 for text in row if text.strip())


def is_quantity(text: str) -> bool:
    return is_number(text) or is_date(text) or parse_clock(text.strip()) >= 0


def is_word(text: str) -> bool:
    return not USUAL_MARKS.among_numbers(text.strip()) and not is_quantity(text)


def holds_quantities(column: int, body: Sequence[Row]) -> bool:
    texts = _present(column, body)[:_CELLS_TRIED]
    return 3 * sum(map(is_quantity, texts)) > 2 * len(texts)


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Names are words above numbers, or words that never recur among their column's categories."""
    body = [other for other in below if other != row and len(other) == len(row)]
    if len(row) > 2 and [text.strip() for text in row] == [str(n) for n in range(len(row))]:
        return True  # pandas' default names
    words_above_numbers = recurring = novel = 0
    numbers: list[str] = []
    tried = range(len(row)) if len(row) <= _COLUMNS_TRIED else range(-50, _COLUMNS_TRIED - 50)
    for column in tried:
        name = row[column].strip()
        if not name or name == "?":
            continue
        if holds_quantities(column, body):
            words_above_numbers += is_word(name)
            numbers += [name] if is_quantity(name) else []
            continue
        texts = _present(column, body)
        levels = set(map(fold, set(texts)))
        recurring += fold(name) in levels
        novel += fold(name) not in levels and 2 * len(levels) <= len(texts)
    if words_above_numbers:  # unless it is one stray word in a row that is otherwise data
        return words_above_numbers > 1 or novel >= recurring or not numbers
    if numbers:  # years or wavelengths as names
        ordered = len(set(numbers)) == len(numbers) and all(text.isdigit() for text in numbers)
        return novel > 0 and not recurring and ordered and numbers == sorted(numbers, key=int)
    return 2 * recurring <= novel or (not recurring and not body)


def is_units(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row under the header has words, and no number, in the columns of numbers."""
    body = [other for other in below if len(other) == len(row)]
    numeric = [c for c in range(min(len(row), _COLUMNS_TRIED)) if holds_quantities(c, body)]
    words = sum(is_word(row[column]) for column in numeric)
    return (
        len(body) >= 3
        and words >= max(2, len(numeric) / 2)
        and not any(is_quantity(row[column]) for column in numeric)
    )


def is_title(row: Row, below: Sequence[Row], width: int) -> bool:
    """Whether a row above the table is a title, a remark, or a heading over several columns."""
    count = filled(row)
    if not below or width == 1:
        return False
    if len(row) != width and (count == 1 or row[0].lstrip().startswith(COMMENT_STARTS)):
        return True
    if count >= width or (len(row) == width and row[-1].strip() and 2 * count > width):
        return False
    # What is left may be a row with gaps, so it is a title only if a true header follows.
    for index, later in enumerate(below[:_CELLS_TRIED]):
        if filled(later) > count and abs(len(later) - width) <= 1:
            named = not any(map(is_quantity, later)) or 2 * count <= width
            if named and is_header(later, below[index + 1 :]):
                return True
    return count == 1 and width > 2 and is_word(row[0]) and " " in row[0].strip()


def _present(column: int, body: Sequence[Row]) -> list[str]:
    texts = (row[column].strip() for row in body)
    return [text for text in texts if not USUAL_MARKS.among_numbers(text)]
