"""The switches that overrule the reader's decisions. The same ones serve all three front doors."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from os import PathLike
from typing import Any

from shortleaf.data.notes import listed, quoted
from shortleaf.data.table import KINDS, Kind
from shortleaf.errors import InputError

_LISTS = ("use", "ignore", "missing", "not_missing")
_TYPES: dict[str, type] = {
    "target": str,
    "header": int,
    "sheet": str,
    "separator": str,
    "encoding": str,
    "decimal": str,
    "day_first": bool,
    "keep_case": bool,
    "keep_all": bool,
    "names": str,
    "any_target": bool,
}


@dataclass(frozen=True)
class ReadOptions:
    """None leaves a decision to the reader."""

    target: str | None = None
    types: Mapping[str, Kind] = field(default_factory=dict)
    use: tuple[str, ...] = ()  # columns to put back
    ignore: tuple[str, ...] = ()
    header: int | None = None  # the line that names the columns, from 1; 0 if none does
    sheet: str | None = None
    separator: str | None = None
    encoding: str | None = None
    missing: tuple[str, ...] = ()  # more marks for a missing value
    not_missing: tuple[str, ...] = ()  # usual marks that are values here
    decimal: str | None = None
    day_first: bool | None = None
    keep_case: bool = False  # "Yes" and "yes" stay apart
    keep_all: bool = False  # no column is left out for its values
    names: str | None = None  # the path of a C4.5 .names file
    any_target: bool = False  # if the default class column cannot serve, take another and warn

    def __post_init__(self) -> None:
        for name in ("target", "sheet"):
            if type(getattr(self, name)) is int:
                raise InputError(f'The switch {name} takes a name, or a number from "1" as text.')
        if isinstance(self.names, PathLike):
            object.__setattr__(self, "names", str(self.names))
        for name in _LISTS:
            given = getattr(self, name)
            items = (given,) if isinstance(given, str | int | float) else given
            if not isinstance(items, list | tuple | set | frozenset):
                raise InputError(f"The switch {name} takes a list of texts.")
            object.__setattr__(self, name, tuple(map(str, items)))
        for name, expected in _TYPES.items():
            if not isinstance(getattr(self, name), expected | None):
                raise InputError(f"The switch {name} takes a value of type {expected.__name__}.")
        if not isinstance(self.types, Mapping) or any(k not in KINDS for k in self.types.values()):
            raise InputError(f"A column's type is one of {listed(KINDS)}.")
        if self.header is not None and self.header < 0:
            raise InputError("The header is a line number, or 0 for a file that has none.")
        if self.decimal not in (None, ".", ","):
            raise InputError('The decimal mark is "." or ",".')
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n'):
            raise InputError("The separator is one character, other than a quote or a line end.")

    def as_dict(self) -> dict[str, Any]:
        """The switches that were set, as plain data."""
        default = ReadOptions()
        chosen = {f.name: getattr(self, f.name) for f in fields(self)}
        return {name: value for name, value in chosen.items() if value != getattr(default, name)}

    @classmethod
    def from_dict(cls, switches: Mapping[str, Any]) -> "ReadOptions":
        known = [f.name for f in fields(cls)]
        for name in switches:
            if name not in known:
                raise InputError(f"There is no switch {quoted(name)}. Use {', '.join(known)}.")
        return cls(**{name: value for name, value in switches.items() if value is not None})


DEFAULT_OPTIONS = ReadOptions()
