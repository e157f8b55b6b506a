"""Runs a bridge function for the page's worker, in slices so that the worker can be interrupted.

The page names `module.function`. A plain function ends in its first slice. A generator function
goes on over many: what it yields is progress, unless None, and what it returns is the result.
"""

import importlib
import time
import traceback
from collections.abc import Generator
from typing import Any

from shortleaf.bridge.plain import from_page, to_page
from shortleaf.errors import InputError

OUT_OF_MEMORY = (
    "This needs more memory than the browser gives a page. "
    "Try fewer rows or columns, or use the command line."
)


class Job:
    def __init__(self, name: str, args: dict[str, Any], null: object = None) -> None:
        self._null = null
        self._steps = _steps(name, args, null)

    def advance(self, seconds: float) -> dict[str, object]:
        """Works for about that long. The reply's `state` says whether and how the job ended."""
        progress: list[object] = []
        try:
            outcome = self._slice(time.monotonic() + seconds, progress)
        except InputError as error:
            outcome = {"state": "refused", "message": str(error)}
        except MemoryError:
            outcome = {"state": "refused", "message": OUT_OF_MEMORY}
        except Exception as error:
            self.close()
            outcome = {
                "state": "failed",
                "message": f"{type(error).__name__}: {error}",
                "trace": traceback.format_exc(),
                # The worker installs some libraries only when they are first missed.
                "missing": error.name if isinstance(error, ModuleNotFoundError) else self._null,
            }
        return {**outcome, "progress": progress}

    def close(self) -> None:
        self._steps.close()

    def _slice(self, deadline: float, progress: list[object]) -> dict[str, object]:
        while True:
            try:
                step = next(self._steps)
            except StopIteration as end:
                return {"state": "done", "value": to_page(end.value, self._null)}
            if step is not None:
                progress.append(to_page(step, self._null))
            if time.monotonic() >= deadline:
                return {"state": "running"}


def _steps(name: str, args: dict[str, Any], null: object) -> Generator[object, None, object]:
    module, _, function = name.rpartition(".")
    call = getattr(importlib.import_module(f"shortleaf.bridge.{module}"), function)
    result = call(**{key: from_page(value, null) for key, value in args.items()})
    if isinstance(result, Generator):
        return (yield from result)
    return result
