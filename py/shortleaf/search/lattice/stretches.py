"""Long arrays are worked through in stretches, which bounds both memory and the time to Stop."""

from collections.abc import Iterator


def stretches(length: int, most: int) -> Iterator[slice]:
    stride = max(most, 1)
    return (slice(start, start + stride) for start in range(0, length, stride))
