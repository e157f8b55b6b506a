"""A column as its distinct texts, so that each is examined once however often it occurs."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress, count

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
        index: defaultdict[str, int] = defaultdict(count().__next__)
        codes = np.fromiter(map(index.__getitem__, cells), np.int32, len(cells))
        texts = raw = list(index)
        stripped = list(map(str.strip, raw))
        if stripped != raw:
            index = defaultdict(count().__next__)
            codes = np.fromiter(map(index.__getitem__, stripped), np.int32, len(raw))[codes]
            texts = list(index)
        counts = np.bincount(codes, minlength=len(texts)).astype(np.int64)
        return cls(texts, codes, counts, len(texts) < len(raw))

    def where(self, test: Callable[[str], bool]) -> Bools:
        return np.fromiter(map(test, self.texts), np.bool_, len(self.texts))

    def pick(self, chosen: Bools) -> list[str]:
        return list(compress(self.texts, chosen.tolist()))

    def cells_in(self, chosen: Bools) -> int:
        return int(self.counts[chosen].sum())

    def first_row(self, chosen: Bools) -> int:
        return int(np.argmax(chosen[self.codes]))
