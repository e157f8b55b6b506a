"""The terminal: notes, aligned text, and one clear message in place of a traceback."""

import codecs
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn, TextIO
from unicodedata import combining, east_asian_width

from shortleaf.errors import InputError
from shortleaf.saving import replacing

MISTAKE, USAGE, OWN_FAULT, INTERRUPTED, PIPE_CLOSED = 1, 2, 70, 130, 141

_IN_ASCII = {"≥": ">=", "≤": "<=", "→": "->", "├": "|", "│": "|", "└": "`", "─": "-", "α": "alpha"}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(USAGE, f"{self.prog}: {message} (see {self.prog} --help)\n")


def guarded(command: Callable[[], object]) -> int:
    """Runs a command, and gives its exit code."""
    _prepare_streams()
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        note("Stopped.")
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except OSError as fault:
        _abandon_output()
        return _fail(": ".join(map(str, filter(None, [fault.filename, fault.strerror or fault]))))
    except InputError as fault:
        return _fail(str(fault))
    except MemoryError:
        return _fail("There is not enough memory. Try fewer rows or columns, or less effort.")
    except Exception as fault:
        if os.environ.get("SHORTLEAF_TRACEBACK"):
            raise
        note(f"Shortleaf met a fault of its own: {fault!r}. SHORTLEAF_TRACEBACK=1 shows where.")
        return OWN_FAULT
    return 0


def note(text: str) -> None:
    with suppress(OSError):  # a closed stderr must not cost the result
        print(text, file=sys.stderr, flush=True)


def columns(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Aligned text: the first `left` columns to the left, and the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        pairs = enumerate(zip(row, gaps, strict=True))
        lines.append("  ".join(cell + gap if i < left else gap + cell for i, (cell, gap) in pairs))
    return "\n".join(line.rstrip() for line in lines)


def check_output(path: str | None, *inputs: str | None) -> None:
    """Refuses a path that cannot be written or would destroy an input, before any work is done."""
    if path is None or path == "-":
        return
    target = Path(path)
    if target.is_dir() or path.endswith(("/", os.sep)):
        raise InputError(f"{path} is a folder. Name a file to write.")
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {target.parent}.")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise InputError(f"Cannot write {path}: permission denied.")
    if target.is_file() and any(p and Path(p).exists() and target.samefile(p) for p in inputs):
        raise InputError(f"{path} is an input of this command. Write to another file.")


@contextmanager
def output(path: str | None) -> Iterator[TextIO]:
    """The named file, written whole or not at all; or else stdout."""
    if path is None or path == "-":
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(newline="")
        yield sys.stdout
    else:
        with replacing(path) as stream:
            yield stream


def _prepare_streams() -> None:
    """What is piped is UTF-8 everywhere. A terminal gets the nearest thing that it can show."""
    codecs.register_error("shortleaf", _nearest_ascii)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the shell
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="shortleaf")


def _nearest_ascii(fault: UnicodeError) -> tuple[str, int]:
    assert isinstance(fault, UnicodeEncodeError)
    character = fault.object[fault.start]
    return _IN_ASCII.get(character, ascii(character)[1:-1]), fault.start + 1


def _abandon_output() -> None:
    """Python flushes stdout again as it exits, and would report the same fault with a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> int:
    note(f"Error: {message}")
    return MISTAKE


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 1 + (east_asian_width(c) in "WF") for c in text)
