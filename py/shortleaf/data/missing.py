"""Which cells stand for a missing value."""

from collections.abc import Iterable

_SPREADSHEET_ERRORS = ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!", "#NV")

# Case matters here: "Na" is sodium, "Nan" a name and "None" an answer.
IN_ANY_COLUMN = frozenset(
    ("", "?", "NA", "N/A", "n/a", "NaN", "nan", "NaT", "NULL", "null", "<NA>", "\\N")
).union(_SPREADSHEET_ERRORS)

# These could be categories, but not among numbers or dates. They are compared in lower case.
_AMONG_NUMBERS = frozenset(
    ("na", "n/a", "n.a.", "n.a", "nan", "null", "none", "nil", "missing")
).union(("-", "--", "---", "–", "—", ".", "..", "...", "??", '=""'))


class Marks:
    """The usual marks, with those that the user added or took away."""

    def __init__(self, added: Iterable[str] = (), removed: Iterable[str] = ()) -> None:
        self.added = tuple(mark.strip() for mark in added)
        self._removed = frozenset(removed) - {""}
        self.anywhere = (IN_ANY_COLUMN - self._removed).union(self.added)

    def among_numbers(self, text: str) -> bool:
        return text in self.anywhere or (
            text.lower() in _AMONG_NUMBERS and text not in self._removed
        )

    def lower_among_numbers(self) -> list[str]:
        """What `among_numbers` takes, for an exported program. A database may hold 999 as 999.0."""
        whole = (f"{mark}.0" for mark in self.added if mark.lstrip("-").isdecimal())
        return sorted({mark.lower() for mark in (*self.anywhere, *_AMONG_NUMBERS, *whole)})


USUAL_MARKS = Marks()
