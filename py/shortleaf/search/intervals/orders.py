"""Holds a set of rows as bits once for each chain of cuts, in that chain's order.

Such a *mask* makes every cut a prefix, so that a popcount passes over 64 cuts at a time. The catch
is that a cut must itself be turned into a mask for all the other orders. That is done from a
stored mask nearby, plus the few rows in between.
"""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints, Words
from shortleaf.search import bitsets
from shortleaf.search.bounded.chains import Chain, chains_of
from shortleaf.search.bounded.rows import sorting, stably_sorting
from shortleaf.search.problem import Problem

_MOST_STORED_WORDS = 1 << 22
_LEAST_STRIDE = 8
_MOST_STORED_TO_A_CHAIN = 128
_BITS_AT_ONCE = 1 << 19


@dataclass(frozen=True, eq=False)
class Orders:
    """A mask is `words[chain, word]`. A cut's *place* is that of the last row that says no."""

    classes: Words  # a mask for each class
    is_cut: Bools  # [chain, place]
    question: Ints  # [chain, place]
    cuts: Indices  # by question: chain * places + place
    first: Indices  # chain c owns the questions from first[c] up to first[c + 1]
    rows: Indices  # [chain, place]
    word: Indices  # [row, chain]: where in a flattened mask the row's bit lies
    bit: Words  # [row, chain]
    stride: int
    stored: Words  # [j, chain]: the mask of the chain's first j * stride rows

    @property
    def everything(self) -> Words:
        mask: Words = np.bitwise_or.reduce(self.classes, axis=0)
        return mask

    def counts(self, masks: Words) -> Ints:
        """Rows by [mask, class]."""
        return bitsets.count(masks[:, None, 0] & self.classes[:, 0])

    def saying_no(self, questions: Indices) -> Words:
        cuts = self.cuts[questions]
        chain, place = np.divmod(cuts, self.rows.shape[1])
        step, rest = np.divmod(place + 1, self.stride)
        stored = self.stored.reshape(-1, *self.classes.shape[1:])
        masks: Words = stored.take(step * self.rows.shape[0] + chain, axis=0, mode="clip")
        owner = np.repeat(np.arange(len(cuts)), rest)
        back = np.arange(len(owner)) - (np.cumsum(rest) - rest - cuts)[owner]
        self.add_rows(masks, owner, self.rows.take(2 * cuts[owner] - back, mode="clip"))
        return masks

    def add_rows(self, masks: Words, owner: Indices, rows: Indices) -> None:
        words = self.word.take(rows, axis=0, mode="clip")
        words += (owner * self.classes[0].size)[:, None]
        # The bits are new, so adding sets them; and NumPy's `add.at` is its quick one.
        np.add.at(
            masks.reshape(-1), words.ravel(), self.bit.take(rows, axis=0, mode="clip").ravel()
        )


def ordering(problem: Problem) -> Generator[int, None, Orders]:
    n_rows, n_words = problem.n_rows, bitsets.n_words(problem.n_rows)
    by_content = (yield from sorting(problem)).order
    chains: list[Chain] = list(chains_of(problem))
    rows = np.zeros((len(chains), 64 * n_words), np.intp)
    question = np.full(rows.shape, -1, np.int32)
    classes = np.empty((problem.n_classes, len(chains), n_words), np.uint64)
    word, bit = np.empty((n_rows, len(chains)), np.intp), np.empty((n_rows, len(chains)), np.uint64)
    places = np.arange(n_rows)
    bits = np.uint64(1) << (places & 63).astype(np.uint64)
    for c, chain in enumerate(chains):
        order = rows[c, :n_rows] = yield from stably_sorting(by_content, chain.level)
        n_no = np.cumsum(np.bincount(chain.level))[: len(chain.questions)]
        question[c, n_no - 1] = np.arange(chain.questions.start, chain.questions.stop)
        classes[:, c] = bitsets.pack(problem.labels[order] == np.arange(len(classes))[:, None])
        yield 30 + n_rows * (15 + 4 * len(classes)) // 1000
        word[order, c], bit[order, c] = (places >> 6) + c * n_words, bits
        yield 10 + n_rows // 50
    n_stored = min(_MOST_STORED_TO_A_CHAIN, _MOST_STORED_WORDS // (len(chains) * classes[0].size))
    stride = max(_LEAST_STRIDE, n_rows // max(n_stored, 1) + 1)
    stored = np.zeros((n_rows // stride + 1, len(chains), *classes.shape[1:]), np.uint64)
    first = np.array([*(chain.questions.start for chain in chains), problem.n_questions], np.intp)
    is_cut = question >= 0
    cuts = np.flatnonzero(is_cut)
    orders = Orders(classes, is_cut, question, cuts, first, rows, word, bit, stride, stored)

    covered, at_once = (len(stored) - 1) * stride, 1 + _BITS_AT_ONCE // len(chains) ** 2
    for start in range(0, covered, at_once):
        some = places[start : min(start + at_once, covered)]
        owner = (some // stride + 1) * len(chains) + np.arange(len(chains))[:, None]
        orders.add_rows(stored, owner.ravel(), rows[:, some[0] : some[-1] + 1].ravel())
        yield 20 + owner.size * len(chains) // 100
    for step in range(1, len(stored)):
        stored[step] |= stored[step - 1]
    yield len(stored) * 2 + stored.size // 1000
    return orders
