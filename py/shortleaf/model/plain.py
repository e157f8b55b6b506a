"""Reads parsed JSON that anyone may have written, trusting neither its types nor its sizes."""

import json
import math
import re
from itertools import chain
from typing import Any, TypeVar

import numpy as np

from shortleaf.arrays import Floats, Ints
from shortleaf.errors import InputError

T = TypeVar("T")

_INFINITIES = {"inf": math.inf, "-inf": -math.inf}
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DEEPEST = 50


def parse_json(text: str) -> Any:
    """Nesting is measured first: in the browser, too much of it kills Python instead of raising."""
    brackets = _STRING.sub(b"", text.encode(errors="replace")).translate(None, _NOT_BRACKETS)
    steps = np.where(np.isin(np.frombuffer(brackets, np.uint8), list(b"[{")), 1, -1)
    require(np.cumsum(steps, dtype=np.int32).max(initial=0) <= _DEEPEST, "It is nested too deeply")
    return json.loads(text)


def require(holds: object, fault: str) -> None:
    if not holds:
        raise InputError(fault)


def plain_number(value: float) -> float | str | None:
    """Strict JSON has no word for NaN or infinity."""
    return float(value) if math.isfinite(value) else None if math.isnan(value) else str(value)


class Fields:
    """A JSON object, whose faults are named by their path."""

    def __init__(self, plain: object, path: str) -> None:
        if not isinstance(plain, dict):
            raise InputError(f"{path} is not an object")
        self.plain: dict[str, Any] = plain
        self.path = path

    def has(self, name: str) -> bool:
        return self.plain.get(name) is not None

    def check(self, name: str, holds: object, fault: str = "is not valid") -> None:
        require(holds, f"{self.path}.{name} {fault}".lstrip("."))

    def get(self, name: str, kind: type[T]) -> T:
        self.check(name, name in self.plain, "is absent")
        self.check(name, type(self.plain[name]) is kind, "has the wrong type")
        value: T = self.plain[name]
        return value

    def child(self, name: str) -> "Fields":
        return Fields(self.get(name, dict), f"{self.path}.{name}".lstrip("."))

    def number(self, name: str) -> float:
        self.check(name, name in self.plain, "is absent")
        return float(self._numbers(name, [self.plain[name]])[0])

    def numbers(self, name: str, size: int) -> Floats:
        """These may be infinite or NaN, as `plain_number` writes them."""
        return self._numbers(name, self._cells(name, (size,)))

    def weights(self, name: str, shape: tuple[int, ...]) -> Floats:
        """These are finite and not negative."""
        weights = np.array(self._only(name, self._cells(name, shape), int, float), np.float64)
        self.check(name, ((weights >= 0) & (weights < 1e100)).all(), "holds an impossible weight")
        return weights.reshape(shape)

    def integers(self, name: str, shape: tuple[int, ...], least: int, stop: int) -> Ints:
        cells = self._only(name, self._cells(name, shape), int)
        self.check(name, not cells or least <= min(cells) <= max(cells) < stop, "is out of range")
        return np.array(cells, np.int32).reshape(shape)

    def _cells(self, name: str, shape: tuple[int, ...]) -> list[Any]:
        cells = self.get(name, list)
        self.check(name, len(cells) == shape[0], "has the wrong length")
        if len(shape) == 1:
            return cells
        widths = set(map(len, self._only(name, cells, list)))
        self.check(name, widths <= {shape[1]}, "has a row of the wrong length")
        return list(chain.from_iterable(cells))

    def _numbers(self, name: str, cells: list[Any]) -> Floats:
        cells = [_INFINITIES.get(cell, cell) if type(cell) is str else cell for cell in cells]
        return np.array(self._only(name, cells, int, float, type(None)), np.float64)

    def _only(self, name: str, cells: list[Any], *kinds: type) -> list[Any]:
        self.check(name, set(map(type, cells)) <= set(kinds), "holds a value of the wrong type")
        return cells
