"""Counts what a search does and, for the lessons, keeps it in order."""

from collections import Counter
from typing import Literal, NamedTuple

from shortleaf.search.thesis.contexts import Context, Path
from shortleaf.search.thesis.interval import Interval

Kind = Literal[
    "open",  # its splits are counted and priced, which is the work that matters
    "leaf",  # no split can beat the leaf
    "recall",  # answered from the memo
    "give-up",  # it cannot come in under its cap
    "improve",  # a better subtree was found
    "close",  # its optimum is known
    "narrow",  # its interval is as tight as this horizon makes it
]


class Event(NamedTuple):
    kind: Kind
    path: Path
    interval: Interval


class Trace:
    def __init__(self, keep_events: bool = False) -> None:
        self.counts: Counter[Kind] = Counter()
        self.events: list[Event] = []
        self._keeps_events = keep_events

    def note(self, kind: Kind, context: Context, interval: Interval) -> Interval:
        """Hands the interval back, so that a search can note what it returns."""
        self.counts[kind] += 1
        if self._keeps_events:
            self.events.append(Event(kind, context.path, interval))
        return interval
