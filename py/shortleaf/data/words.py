"""A column as its distinct texts, so that each is examined once however often it occurs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Bools, Ints, Longs
from shortleaf.data.cells import JOINT


@dataclass(frozen=True, eq=False)
class Words:
    texts: list[str]  # without outer white space, in order of appearance
    codes: Ints  # each row's index into `texts`
    counts: Longs
    padded: bool  # whether some texts differed only in outer white space

    @classmethod
    def of(cls, joined: str) -> "Words":
        cells = joined.split(JOINT)
        index: dict[str, int] = {}
        code_of = {raw: index.setdefault(raw.strip(), len(index)) for raw in dict.fromkeys(cells)}
        codes = np.fromiter(map(code_of.__getitem__, cells), np.int32, len(cells))
        counts = np.bincount(codes, minlength=len(index)).astype(np.int64)
        return cls(list(index), codes, counts, len(index) < len(code_of))

    def where(self, test: Callable[[str], bool]) -> Bools:
        return np.fromiter(map(test, self.texts), np.bool_, len(self.texts))

    def pick(self, chosen: Bools) -> list[str]:
        return [self.texts[code] for code in np.flatnonzero(chosen).tolist()]

    def cells_in(self, chosen: Bools) -> int:
        return int(self.counts[chosen].sum())

    def first_row(self, chosen: Bools) -> int:
        return int(np.argmax(chosen[self.codes]))
