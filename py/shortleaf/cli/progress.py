"""Shows on stderr how a search is going."""

import math
import os
import sys
import time
from contextlib import suppress

from shortleaf.interruption import run_until_interrupted
from shortleaf.training import Progress, Training

_BAR_WIDTH = 20
_REDRAW_SECONDS = 0.1
_LOG_SECONDS = 5.0


def drain(training: Training, label: str) -> bool:
    """Runs a search under a progress bar. True if Ctrl-C ended it, with its best tree kept."""
    bar = _Bar(training, label)
    try:
        return run_until_interrupted(training, bar.show)
    finally:
        bar.clear()


class _Bar:
    """Redrawn in place on a terminal; in a log, a plain line now and then."""

    def __init__(self, training: Training, label: str) -> None:
        self.training, self.label = training, label
        self.in_place = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self.pause = _REDRAW_SECONDS if self.in_place else _LOG_SECONDS
        self.start = self.shown = time.monotonic()
        self.drawn = 0

    def show(self, progress: Progress) -> None:
        now = time.monotonic()
        if now - self.shown < self.pause:
            return
        self.shown = now
        line = f"{self.label} {self._describe(progress, now - self.start)}"
        if self.in_place:
            line = line[: (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1]
            _write(f"\r{line.ljust(self.drawn)}")
            self.drawn = len(line)
        else:
            _write(f"{line}\n")

    def clear(self) -> None:
        if self.drawn:
            _write(f"\r{' ' * (self.drawn + len('^C'))}\r")

    def _describe(self, progress: Progress, seconds: float) -> str:
        if not self.training.learner.ready:
            return f"{seconds:.0f} s, growing the first tree"
        best = progress.standing
        figures = f"{seconds:.0f} s, best {best.cost:,.1f}, bound {best.lower_bound:,.1f}"
        limit = self.training.settings.seconds
        if math.isinf(progress.budget) and not limit:
            return f"{figures} (Ctrl-C keeps the best tree)"
        part = max(progress.work / (progress.budget or 1), seconds / limit if limit else 0)
        filled = "#" * round(min(part, 1) * _BAR_WIDTH)
        return f"[{filled:.<{_BAR_WIDTH}}] {figures}"


def _write(text: str) -> None:
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
