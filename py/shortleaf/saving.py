"""Writes files so that a crash or a full disk never leaves half of one in place of the old one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """A UTF-8 stream whose text takes the place of `path` once all of it is written."""
    if Path(path).exists() and not Path(path).is_file():  # a pipe or a device is not replaced
        with open(path, "w", encoding="utf-8", newline="") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".shortleaf-{os.urandom(6).hex()}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    with replacing(path) as stream:
        stream.write(text)
