"""Recursion for stepped work, on a stack of its own that no depth of tree overflows."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Task: TypeAlias = Generator[Any, Any, T]
"""Yields work done, or another task, whose result it is sent in return."""


def running(task: Task[T]) -> Generator[int, None, tuple[T, int]]:
    """Returns the result and the work that it took."""
    stack: list[Task[Any]] = [task]
    result: Any = None
    work = 0
    while stack:
        try:
            step = stack[-1].send(result)
        except StopIteration as done:
            stack.pop()
            result = done.value
            continue
        result = None
        if isinstance(step, int):
            work += step
            yield step
        else:
            stack.append(step)
    return result, work
