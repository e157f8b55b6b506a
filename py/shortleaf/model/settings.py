"""Every setting of a fit. The Python class, the command line and the page all pass these."""

from dataclasses import dataclass
from typing import Literal

Method = Literal["mdl", "consensus", "errors", "gain", "quinlan-rivest", "wallace-patrick"]
CodeName = Literal["auto", "uniform", "half", "quinlan-rivest", "wallace-patrick"]
SearchName = Literal["auto", "depth-first", "breadth-first"]
Device = Literal["bound", "limit", "order", "caps", "memo"]

ALL_DEVICES: tuple[Device, ...] = ("bound", "limit", "order", "caps", "memo")


@dataclass(frozen=True)
class Settings:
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
    criterion: Literal["gain", "gain-ratio"] = "gain"
    sharing: Literal["by-class", "class-blind"] = "by-class"
    pruning: Literal["total", "added"] = "total"
