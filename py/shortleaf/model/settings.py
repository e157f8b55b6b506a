"""Every setting of a fit. The Python class, the command line and the page all pass these."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Real
from typing import Any, Literal, NoReturn, get_args

import numpy as np

from shortleaf.errors import InputError
from shortleaf.model.editions import EDITIONS, LATEST

Method = Literal["mdl", "consensus", "errors", "gain", "quinlan-rivest", "wallace-patrick"]
CodeName = Literal["auto", "uniform", "half", "quinlan-rivest", "wallace-patrick"]
SearchName = Literal["auto", "depth-first", "breadth-first"]
Criterion = Literal["gain", "gain-ratio"]
Sharing = Literal["by-class", "class-blind"]
Pruning = Literal["total", "added"]
Device = Literal["bound", "limit", "order", "caps", "memo"]

ALL_DEVICES: tuple[Device, ...] = ("bound", "limit", "order", "caps", "memo")

CHOICES: dict[str, tuple[str, ...]] = {
    "method": get_args(Method),
    "code": get_args(CodeName),
    "search": get_args(SearchName),
    "criterion": get_args(Criterion),
    "sharing": get_args(Sharing),
    "pruning": get_args(Pruning),
}

# Beyond these, costs would overflow the integers that the searches count in.
_LEAST_ALPHA, _MOST_ALPHA = 1e-9, 1e6
_MOST_PENALTY = 1e6

_MOST_LOOKAHEAD = 7


@dataclass(frozen=True)
class Settings:
    """Checked when made, and held as plain Python values whatever types they came in."""

    method: Method = "mdl"
    code: CodeName = "auto"
    alpha: float | Literal["auto", "quinlan-rivest"] = "auto"
    search: SearchName = "auto"
    max_depth: int | None = None
    penalty: float = 1.0
    effort: float | None = 1.0
    seconds: float | None = None
    average: bool = False
    balanced: bool = False  # weigh the classes equally when deciding
    merge: bool = False  # merge sibling leaves that have one label
    devices: tuple[Device, ...] = ALL_DEVICES  # of the depth-first search
    lookahead: int = 2  # further levels that "wallace-patrick" looks at
    criterion: Criterion = "gain"
    sharing: Sharing = "by-class"
    pruning: Pruning = "total"
    edition: int = LATEST  # of the choices that "auto" makes

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            object.__setattr__(self, name, _checked(name, value))
        if self.average and self.method not in ("mdl", "consensus"):
            raise InputError(f"average needs the method mdl or consensus, not {self.method}.")

    def to_plain(self) -> dict[str, object]:
        return {**vars(self), "devices": list(self.devices)}

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "Settings":
        """Settings that are left out keep their defaults."""
        for name in plain.keys() - {field.name for field in fields(cls)}:
            raise InputError(f'There is no setting named "{name}".')
        return cls(**plain)


def _checked(name: str, value: Any) -> object:
    def refuse(wanted: str) -> NoReturn:
        raise InputError(f"{name} must be {wanted}, not {value!r}.")

    if name in CHOICES:
        if not (isinstance(value, str) and value in CHOICES[name]):
            refuse(f"one of {', '.join(CHOICES[name])}")
        return str(value)
    if value is None and name in ("max_depth", "effort", "seconds"):
        return None
    match name:
        case "alpha":
            if isinstance(value, str) and value in ("auto", "quinlan-rivest"):
                return str(value)
            if not _within(value, _LEAST_ALPHA, _MOST_ALPHA):
                refuse("auto, quinlan-rivest or a number from 1e-9 to 1e6")
            return float(value)
        case "lookahead":
            if not (_within(value, 0, _MOST_LOOKAHEAD) and value % 1 == 0):
                refuse(f"a whole number from 0 to {_MOST_LOOKAHEAD}")
            return int(value)
        case "edition":
            if not (_within(value, 1, LATEST) and value in EDITIONS):
                refuse(" or ".join(map(str, EDITIONS)))
            return int(value)
        case "max_depth":
            if not (_within(value, 0, 2**31 - 1) and value % 1 == 0):
                refuse("a whole number, 0 or more")
            return int(value)
        case "penalty":
            if not _within(value, 0, _MOST_PENALTY):
                refuse("a number from 0 to 1e6")
            return float(value)
        case "effort" | "seconds":
            if not _within(value, 0, math.inf):
                refuse("a number, 0 or more")
            return None if value > 1e300 else float(value)
        case "devices":
            if not isinstance(value, list | tuple) or any(d not in ALL_DEVICES for d in value):
                refuse(f"a list drawn from {', '.join(ALL_DEVICES)}")
            return tuple(device for device in ALL_DEVICES if device in value)
        case _:
            if not isinstance(value, bool | np.bool_):
                refuse("True or False")
            return bool(value)


def _within(value: Any, least: float, most: float) -> bool:
    return (
        isinstance(value, Real)
        and not isinstance(value, bool)
        and value <= most
        and not value < least
    )
