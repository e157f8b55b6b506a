"""Files that are opened by mistake. Naming what they are says more than a parse error would."""

import re

from shortleaf.errors import InputError

_SIGNATURES = {
    b"\x1f\x8b": "a gzip archive",
    b"BZh9": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
    b"PAR1\x15": "a Parquet file",
    b"ARROW1\0": "an Arrow file",
    b"$FL2": "an SPSS file",
    b"<stata_dta>": "a Stata file",
    b"SQLite format": "a SQLite database",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "rich text",
    b"version https://git-lfs": "a Git LFS pointer",
}
_OPENINGS = {
    re.compile(r'\s*(\[\s*)?\{\s*"|\s*\[\s*\['): "JSON",
    re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE): "a web page or XML",
    re.compile(r"(?:[^\x00-\x08]{0,8}[\x00-\x08]){8}"): "binary data",
}


def refuse_foreign_bytes(source: str, data: bytes) -> None:
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise _refusal(source, what)


def refuse_foreign_text(source: str, text: str) -> None:
    for opening, what in _OPENINGS.items():
        if opening.match(text):
            raise _refusal(source, what)


def _refusal(source: str, what: str) -> InputError:
    advice = "Unpack it" if what.endswith("archive") else "Save it as CSV in UTF-8"
    return InputError(f"{source} looks like {what}, not a table. {advice}.")
