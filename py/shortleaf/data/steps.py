"""Reading is a generator that reports the share done, so that a page can show it and stop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[float, None, T]


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


def stage(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The same steps, as the part of a longer job that runs from `start` to `end`."""
    while True:
        try:
            share = next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + share * (end - start)
