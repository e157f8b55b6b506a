"""Bytes to lines of text."""

import io

from shortleaf.data.notes import Note, quoted
from shortleaf.errors import InputError

# With every code page allowed, short Western files are mistaken for others.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]


def decode(source: str, data: bytes, encoding: str | None = None) -> tuple[str, list[Note]]:
    from charset_normalizer import from_bytes

    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS if encoding is None else [encoding],
        threshold=0.2 if encoding is None else 100.0,
        preemptive_behaviour=False,
    ).best()
    text = "" if match is None else str(match)
    if match is None or 10 * text.count("\0") > len(text):
        if encoding is not None:
            raise InputError(f"{source} is not text in the encoding {quoted(encoding)}.")
        raise InputError(
            f"{source} is not text in a known encoding, nor a workbook. "
            "Save it as CSV in UTF-8, or give its encoding."
        )
    notes = []
    if encoding is None and match.encoding.startswith("cp") and not text.isascii():
        advice = "If letters look wrong, give its encoding or save it as UTF-8."
        notes.append(Note("file", f"Read in the Windows code page {match.encoding[2:]}. {advice}"))
    return text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a"), notes


class Lines:
    """The lines of a text, with their ends. StringIO would take four bytes for every character."""

    def __init__(self, text: str) -> None:
        data = text.encode(errors="replace")
        self._size = max(len(data), 1)
        self._buffer = io.BytesIO(data)
        self.stream = io.TextIOWrapper(self._buffer, encoding="utf-8", newline="")

    def share_read(self) -> float:
        return self._buffer.tell() / self._size
