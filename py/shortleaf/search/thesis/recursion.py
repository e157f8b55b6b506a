"""Lets a search be written as plain recursion, yet pause often and go deeper than Python's stack.

A *call* is a generator. It yields a number to count work, and `yield from deeper(call)` to recurse.
"""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar, cast

from shortleaf.model.learner import STEP

Result = TypeVar("Result")
Call: TypeAlias = Generator["int | Call[Any]", Any, Result]


def deeper(call: Call[Result]) -> Call[Result]:
    return cast(Result, (yield call))


def stepped(call: Call[Result]) -> Generator[int, None, Result]:
    """Runs a call on a stack of its own, and gathers its work into steps."""
    stack: list[Call[Any]] = [call]
    result, work = None, 0
    while stack:
        try:
            request, result = stack[-1].send(result), None
        except StopIteration as returned:
            stack.pop()
            result = returned.value
            continue
        if isinstance(request, int):
            work += request
        else:
            stack.append(request)
        if work >= STEP // 2:
            yield work
            work = 0
    yield work
    return cast(Result, result)
