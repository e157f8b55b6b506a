"""The best single cut for many sets of rows, found a word at a time.

Fix the labels a and b of the two leaves. Then a cut's correct rows are all of b, plus the a's,
minus the b's, that come before it: a running sum. Popcounts give that sum at every word's end,
and it cannot pass the sum at a word's start by more than the word's a's. So only the few words
that might hold a record are opened.
"""

from collections.abc import Generator

import numpy as np

from shortleaf.arrays import Indices, Ints, Longs, Words
from shortleaf.search import bitsets
from shortleaf.search.intervals.orders import Orders

WORDS_AT_ONCE = 1 << 16

_PLACE_BITS = 32
_NO_PLACE = (1 << _PLACE_BITS) - 1


class Stumps:
    """A *score* is correct rows and then a cut's place, so that one maximum finds both."""

    def __init__(self, orders: Orders) -> None:
        self._orders = orders
        self._cut_inside = orders.is_cut.reshape(-1, 64).astype(np.int32)
        self._has_cut = self._cut_inside.any(axis=1)
        self._ends_at_cut = self._cut_inside[:, -1].copy()
        self._pairs = np.triu_indices(len(orders.classes), 1)

    def beating(
        self, masks: Words, counts: Ints, to_beat: Longs
    ) -> Generator[int, None, tuple[Longs, Ints]]:
        """Each set's most correct rows, and the question for them if they exceed `to_beat`."""
        scores = to_beat << _PLACE_BITS | _NO_PLACE
        a, b = self._pairs
        both = counts[:, a] + counts[:, b]  # no stump with these labels gets more right
        sets, likeliest = np.arange(len(masks)), both.argmax(axis=1)
        yield self._scan(masks, counts, scores, sets, a[likeliest], b[likeliest])
        if len(a) > 1:
            both[sets, likeliest] = -1
            sets, pairs = np.nonzero(both > (scores >> _PLACE_BITS)[:, None])
            at_once = 1 + WORDS_AT_ONCE // masks[0].size
            for start in range(0, len(sets), at_once):
                some, pair = sets[start : start + at_once], pairs[start : start + at_once]
                yield self._scan(masks[some], counts, scores, some, a[pair], b[pair])
        places = (scores & _NO_PLACE).clip(max=self._orders.question.size).astype(np.intp)
        return scores >> _PLACE_BITS, self._orders.question.take(places, mode="clip")

    def _scan(
        self, masks: Words, counts: Ints, scores: Longs, sets: Indices, a: Indices, b: Indices
    ) -> int:
        """Raises the sets' scores by stumps with the labels a and b, and returns the work."""
        labels = np.stack([a, b])
        words = self._orders.classes.take(labels, axis=0, mode="clip")  # [a or b, set, chain, word]
        words &= masks
        sizes = np.bitwise_count(words).astype(np.int32)
        # Along the first axis, a and b now take turns as the label before the cut.
        lead = np.empty_like(sizes)
        np.cumsum(sizes[0] - sizes[1], axis=-1, out=lead[0])
        np.negative(lead[0], out=lead[1])
        lead, sizes = lead.reshape(2, len(sets), -1), sizes.reshape(2, len(sets), -1)
        after = counts[sets, labels[::-1]].astype(np.int64).ravel()
        owner, n_words = np.concatenate([sets, sets]), lead.shape[-1]

        at_ends = (lead * self._ends_at_cut).reshape(-1, n_words)
        _record(scores, owner, after, at_ends, 63, 64)

        lead += sizes[::-1]  # the most that it can be within each word
        to_beat = ((scores[owner] >> _PLACE_BITS) - after).astype(np.int32)
        hopeful = np.flatnonzero(lead.reshape(-1, n_words) > to_beat[:, None])
        hopeful = hopeful[self._has_cut.take(hopeful % n_words, mode="clip")]
        if len(hopeful):
            line, word = np.divmod(hopeful, n_words)
            rival = (hopeful + masks.size) % words.size
            bits = bitsets.unpack(words.take([hopeful, rival], mode="clip")[..., None], 64)
            inside = (bits[0].view(np.int8) - bits[1].view(np.int8)).astype(np.int32)
            inside[:, 0] += lead.take(hopeful, mode="clip") - sizes.take(hopeful, mode="clip")
            np.cumsum(inside, axis=1, out=inside)
            inside *= self._cut_inside.take(word, axis=0, mode="clip")
            _record(scores, owner[line], after[line], inside, 64 * word, 1)
        return 250 + masks.size // 60 + len(hopeful) // 3


def _record(
    scores: Longs, sets: Indices, after: Longs, leads: Ints, first: Indices | int, step: int
) -> None:
    """A lead of 0 stands where there is no cut. It scores what a leaf would, and so never wins."""
    best = leads.argmax(axis=1)
    correct = after + leads[np.arange(len(best)), best]
    np.maximum.at(scores, sets, correct << _PLACE_BITS | first + step * best)
