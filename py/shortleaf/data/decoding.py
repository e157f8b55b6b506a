"""Bytes to lines of text."""

import io

from shortleaf.data.foreign import refuse_foreign_text
from shortleaf.data.notes import Note, quoted
from shortleaf.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(source: str, data: bytes, encoding: str | None = None) -> tuple[str, list[Note]]:
    from charset_normalizer import from_bytes

    # Tables are not prose. A sample of one byte leaves only validity to choose by, UTF-8 first.
    allowed = _ENCODINGS if encoding is None else [encoding]
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=allowed, preemptive_behaviour=False
    ).best()
    if match is None:
        tried = "UTF-8, UTF-16 or Windows-1252" if encoding is None else quoted(encoding)
        raise InputError(
            f"{source} is not text in {tried}. Save it as CSV in UTF-8, or give its encoding."
        )
    text, notes = str(match).lstrip("\ufeff"), []
    refuse_foreign_text(source, text)
    if encoding is None and match.encoding == "cp1252":
        advice = "If letters look wrong, give its encoding or save it as UTF-8."
        notes.append(Note("file", f"Read in the code page cp1252. {advice}"))
    return text.replace("\0", "").rstrip("\x1a"), notes


class Lines:
    """The lines of a text, with their ends. StringIO would take four bytes for every character."""

    def __init__(self, text: str) -> None:
        data = text.encode(errors="replace")
        self._size = max(len(data), 1)
        self._buffer = io.BytesIO(data)
        self.stream = io.TextIOWrapper(self._buffer, encoding="utf-8", newline="")

    def share_read(self) -> float:
        return self._buffer.tell() / self._size
