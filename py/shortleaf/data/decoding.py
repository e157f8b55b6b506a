"""Bytes to lines of text."""

import io
import re
from typing import TYPE_CHECKING

from shortleaf.data.notes import Note, quoted
from shortleaf.errors import InputError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# With every code page allowed, short Western files are mistaken for others.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "cp932", "gb18030"]
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0e-\x1a]")


def decode(source: str, data: bytes, encoding: str | None = None) -> tuple[str, list[Note]]:
    from charset_normalizer import from_bytes

    allowed = _ENCODINGS if encoding is None else [encoding]
    matches = from_bytes(data, cp_isolation=allowed, threshold=100.0, preemptive_behaviour=False)
    match = min(matches, key=_rank, default=None)
    text = "" if match is None else str(match)
    if match is None or _is_binary(text[:10_000]):
        if encoding is not None:
            raise InputError(f"{source} is not text in the encoding {quoted(encoding)}.")
        raise InputError(
            f"{source} is not text in a known encoding, nor a workbook. "
            "Save it as CSV in UTF-8, or give its encoding."
        )
    notes = []
    if encoding is None and not match.encoding.startswith("utf") and not text.isascii():
        advice = "If letters look wrong, give its encoding or save it as UTF-8."
        notes.append(Note("file", f"Read in the code page {match.encoding}. {advice}"))
    return text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a"), notes


def _rank(match: "CharsetMatch") -> tuple[bool, bool]:
    """The library ranks by likeness to prose, and so takes a column of "€12" for Cyrillic."""
    names = match.could_be_from_charset
    return "utf_8" not in names, "cp1252" not in names


def _is_binary(text: str) -> bool:
    return len(_CONTROL_CODE.findall(text)) > 2 + len(text) / 20


class Lines:
    """The lines of a text, with their ends. StringIO would take four bytes for every character."""

    def __init__(self, text: str) -> None:
        data = text.encode(errors="replace")
        self._size = max(len(data), 1)
        self._buffer = io.BytesIO(data)
        self.stream = io.TextIOWrapper(self._buffer, encoding="utf-8", newline="")

    def share_read(self) -> float:
        return self._buffer.tell() / self._size
