"""Every decision made while reading is recorded, so that none is silent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Topic = Literal["file", "header", "class", "use", "type", "missing", "spelling", "decimal", "dates"]

_LONGEST_QUOTE = 40
_MOST_LISTED = 5


@dataclass(frozen=True)
class Note:
    """`topic` says which switch changes the decision; a warning is one to check."""

    topic: Topic
    text: str
    column: str | None = None
    warning: bool = False

    def __str__(self) -> str:
        return self.text if self.column is None else f"Column {quoted(self.column)}: {self.text}"


def with_causes(notes: Sequence[Note], message: str) -> str:
    """An error's text after the warnings that may explain it, which would else be lost."""
    return " ".join([*(str(note) for note in notes if note.warning), message])


def quoted(text: str) -> str:
    """A user's text as a message shows it: on one line, short, and without control codes."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'


def listed(texts: Sequence[str], most: int = _MOST_LISTED) -> str:
    shown = ", ".join(quoted(text) for text in texts[:most])
    return f"{shown} and {len(texts) - most:,} more" if len(texts) > most else shown


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
