"""Lets Ctrl-C end a search between two steps, where its best tree is whole and can be kept."""

import math
import signal
import time
from collections.abc import Callable

from shortleaf.training import Progress, Training

_TWICE_WITHIN_SECONDS = 2.0
_last_press = -math.inf


def run_until_interrupted(
    training: Training, watch: Callable[[Progress], object] | None = None
) -> bool:
    """Runs to the end, or to a Ctrl-C, which gives True.

    KeyboardInterrupt is raised as usual while there is no tree to keep, and on a second press soon
    after the first, which is the way out of a loop of many fits.
    """
    pressed = False

    def on_press(*_: object) -> None:
        global _last_press
        nonlocal pressed
        earlier, _last_press = _last_press, time.monotonic()
        if pressed or not training.learner.ready or _last_press - earlier < _TWICE_WITHIN_SECONDS:
            raise KeyboardInterrupt
        pressed = True

    listening = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    try:
        if listening:
            signal.signal(signal.SIGINT, on_press)
    except ValueError:  # only the main thread gets signals
        listening = False
    try:
        for progress in training.run():
            if pressed:
                break
            if watch is not None:
                watch(progress)
    finally:
        if listening:
            signal.signal(signal.SIGINT, signal.default_int_handler)
    return pressed
