"""Remembers bounds by key, in a table where a newcomer simply takes its slot.

Forgetting costs only time, so memory stays fixed however long the search runs. Whole keys are
compared, never hashes alone, so that a proof does not rest on luck.
"""

import numpy as np

from shortleaf.arrays import Bools, Indices, Longs, Words
from shortleaf.codes.ticks import NEVER
from shortleaf.model.learner import Steps

LEAF = -1

_EMPTY = 0  # no state is 0
_FIRST_FRACTION = 4**3
_WORDS_AT_ONCE = 1 << 19
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


class Known:
    """By node: no tree costs less than `lower`, and one with `choice` on top costs `upper`."""

    def __init__(self, values: Longs) -> None:
        self.values = values
        self.lower, self.upper, self.choice = values[:, 0], values[:, 1], values[:, 2]

    def take(self, nodes: Indices | slice) -> "Known":
        if isinstance(nodes, slice):
            return Known(self.values[nodes])
        return Known(self.values.take(nodes, axis=0, mode="clip"))

    def put(self, nodes: Indices, known: "Known") -> None:
        _put_rows(self.values, nodes, known.values)


class Memo:
    def __init__(self, width: int, most_bytes: int) -> None:
        self._most_slots = max(1, most_bytes // (8 * (width + 4)))
        mixed = np.arange(1, width + 1, dtype=np.uint64) * _GOLDEN
        self._multipliers = (mixed ^ mixed >> _HALF) * _GOLDEN | np.uint64(1)
        self._all_words = np.ones(width, np.bool_)
        self._allocate(self._most_slots // _FIRST_FRACTION or self._most_slots)
        self._keys[:, -1] = _EMPTY

    def distinct(self, keys: Words) -> tuple[Indices, Indices]:
        """Which keys to keep, and each key's place among those. A few repeats may remain."""
        slots, own = self._slots(keys, 8 * len(keys)), np.arange(len(keys))
        holder = np.empty(8 * len(keys), np.intp)
        holder[slots] = own
        twin = holder.take(slots, mode="clip")
        twin = np.where(self._differ(keys, keys.take(twin, axis=0, mode="clip")), own, twin)
        is_kept = twin == own
        place = np.cumsum(is_kept.astype(np.intp)) - 1
        return np.flatnonzero(is_kept), place.take(twin, mode="clip")

    def read(self, keys: Words) -> Known:
        slots = self._slots(keys, len(self._keys))
        absent = self._differ(keys, self._keys.take(slots, axis=0, mode="clip"))
        entries = np.where(absent, len(self._keys), slots)
        return Known(self._values.take(entries, axis=0, mode="clip"))

    def write(self, keys: Words, known: Known) -> None:
        slots = self._slots(keys, len(self._keys))
        _put_rows(self._keys, slots, keys)
        _put_rows(self._values, slots, known.values)
        self._written += len(keys)

    def growing(self) -> Steps:
        """Moves to a table four times as large, if this one is crowded and there is room."""
        keys, values, width = self._keys, Known(self._values), len(self._multipliers)
        if 2 * self._written < len(keys) or 4 * len(keys) > self._most_slots:
            return
        self._allocate(4 * len(keys))
        stride = 1 + _WORDS_AT_ONCE // (width + 10)
        for start in range(0, len(self._keys), stride):
            self._keys[start : start + stride, -1] = _EMPTY
            yield 5 + min(stride, len(self._keys)) * width // 500
        for start in range(0, len(keys), stride):
            used = start + np.flatnonzero(keys[start : start + stride, -1] != _EMPTY)
            self.write(keys.take(used, axis=0, mode="clip"), values.take(used))
            yield 20 + len(used) * (width + 20) // 150

    def _allocate(self, n_slots: int) -> None:
        """The last values are a stranger's. A fourth word pads them to a size that copies fast."""
        self._keys = np.empty((n_slots, len(self._multipliers)), np.uint64)
        self._values = np.empty((n_slots + 1, 4), np.int64)
        self._values[-1] = 0, NEVER, LEAF, 0
        self._written = 0

    def _slots(self, keys: Words, n_slots: int) -> Indices:
        mixed = keys @ self._multipliers
        mixed = (mixed ^ mixed >> _HALF) * _GOLDEN >> _HALF
        slots: Indices = (mixed * np.uint64(n_slots) >> _HALF).astype(np.intp)
        return slots

    def _differ(self, keys: Words, others: Words) -> Bools:
        differ: Bools = (keys != others) @ self._all_words  # quicker than `any` along short rows
        return differ


def _put_rows(table: Indices, places: Indices, rows: Indices) -> None:
    """`table[places] = rows`, but with each row copied in one piece."""
    whole_row = np.dtype((np.void, table.strides[0]))
    table.view(whole_row).put(places, rows.view(whole_row), mode="clip")
