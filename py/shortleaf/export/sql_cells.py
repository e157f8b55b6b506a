"""Names, values and cells in SQL. Users' text is only ever written inside quotes."""

import math
import re

from shortleaf.data.categories import other_truths
from shortleaf.data.missing import Marks
from shortleaf.data.printing import format_value
from shortleaf.data.table import Column
from shortleaf.errors import InputError

_EXACT_DIGITS = 15  # a decimal this short becomes the same float everywhere


def name_sql(name: str) -> str:
    return _quoted(name, '"')


def text_sql(text: str) -> str:
    return _quoted(text, "'")


def number_sql(number: float) -> str:
    """With an exponent it is floating-point; without, a database may take it as a decimal."""
    return repr(number) if "e" in repr(number) else f"{number!r}e0"


def cut_sql(column: Column, cut: float) -> str:
    """Dates are compared as ISO text, whose order is theirs in every database."""
    text = format_value(column, cut) if column.kind == "date" else repr(cut)
    if math.isinf(cut) or (column.kind == "date" and text[4:5] != "-"):
        raise InputError(f'SQL cannot express the cut at {text} in the column "{column.name}".')
    if column.kind == "date":
        return text_sql(text.rstrip("0") if "." in text else text)
    return text if len(text) <= _EXACT_DIGITS else number_sql(cut)


def cell_sql(column: Column) -> str:
    """A cell as the tree sees it. A table loaded from a file may hold text, with marks for NULL."""
    if column.clock:
        raise InputError(
            f'SQL has no common form for the hours and minutes in the column "{column.name}". '
            "Export Python instead, or train with that column as a number."
        )
    value = f"source.{name_sql(column.name)}"
    text = f"TRIM(CAST({value} AS TEXT))"
    marks = Marks(column.missing)
    if column.kind == "categorical":
        return _category_sql(column.categories, value, marks.anywhere)
    read = (
        f"REPLACE({text}, 'T', ' ')"
        if column.kind == "date"
        else f"CAST({value} AS DOUBLE PRECISION)"
    )
    listed = ", ".join(map(text_sql, marks.lower_among_numbers()))
    return f"CASE WHEN LOWER({text}) NOT IN ({listed})\n      THEN {read} END"


def unreadable_sql(column: Column) -> str:
    """Whether a number or date is not plain. SQLite would take 1,5 for 1 without a word."""
    name = name_sql(column.name)
    test = (
        f"cell.{name} NOT LIKE '____-__-__%'"
        if column.kind == "date"
        else f"LTRIM(CAST(source.{name} AS TEXT), ' +-.0123456789eEInfity') <> ''"
    )
    return f"cell.{name} IS NOT NULL AND {test}"


def _category_sql(categories: tuple[str, ...], value: str, marks: frozenset[str]) -> str:
    """Case and outer spaces are ignored, unless they are all that tells two values apart."""
    values = marks.union(categories)
    loosened = [name.strip().lower() for name in values]
    keys = {name.strip().lower() for name in categories}
    loose = sum(key in keys for key in loosened) == len(keys)
    wrap = "LOWER(TRIM({}))" if loose else "{}"
    cases = [
        f"WHEN {wrap.format(text_sql(spelling))} THEN {text_sql(name)}"
        for name in categories
        for spelling in _spellings(name, categories, values)
    ]
    subject = wrap.format(f"CAST({value} AS TEXT)")
    return "\n      ".join([f"CASE {subject}", *cases]) + " END" if cases else "CAST(NULL AS TEXT)"


def _spellings(name: str, categories: tuple[str, ...], taken: frozenset[str]) -> list[str]:
    """A database may hold the category 1 as 1.0, and true as 1."""
    spellings = [*other_truths(categories).get(name, ()), name]
    wholes = [f"{each}.0" for each in spellings if re.fullmatch(r"-?[0-9]+", each)]
    return [name, *dict.fromkeys(each for each in (*spellings, *wholes) if each not in taken)]


def _quoted(text: str, mark: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise InputError(f"SQL cannot express the characters in {text!r}.")
    return mark + text.replace(mark, mark * 2) + mark
