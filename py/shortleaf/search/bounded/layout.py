"""The table as bits, laid out so that a popcount per word gives class counts and conflicts.

A node's *key* is its rows as bits, then one word for its state. Each class has words of its own.
Rows outvoted by their equals have further words, each with one charge for all its rows.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Indices, Ints, Longs, Words
from shortleaf.search import bitsets
from shortleaf.search.bounded.chains import chains_of
from shortleaf.search.bounded.states import ROOT_STATE
from shortleaf.search.problem import Problem

_CELLS_AT_ONCE = 1 << 14
_CHARGES_TO_A_CLASS = 8
_BITS_AT_ONCE = 1 << 20
_MOST_ROWS_IN_A_PART = 64 * 1023  # so that its counts fit two bytes


class Part(NamedTuple):
    label: int
    words: slice
    charge: int  # for each row, from the bound of equivalent rows


class _ChainBits(NamedTuple):
    questions: range
    yes: Words


@dataclass(frozen=True, eq=False)
class Layout:
    """Questions are numbered anew, chain by chain, without those that repeat a cheaper one."""

    root: Words  # the key of all rows
    sides: Words  # [2 * question + side, word]; side 0 says no, and grows along a chain
    side_one: Words  # [word, question], with all rows as a last question
    questions: Ints  # the problem's numbers
    chain: Ints
    chained: bool  # whether any chain has two questions
    parts: list[Part]
    n_classes: int
    support: int  # the fewest rows of one class that a side must hold

    def count(self, keys: Words) -> tuple[Ints, Longs | None]:
        """Counts by [class, side, node, question] and, if there are any, the sides' conflicts."""
        shape = len(keys), self.side_one.shape[1]
        counts = np.zeros((self.n_classes, 2, *shape), np.int32)
        conflicts = None
        for label, words, charge in self.parts:
            size = _count_common(keys[:, words].T, self.side_one[words])
            counts[label, 1] += size
            if charge:
                conflicts = np.zeros((2, *shape), np.int64) if conflicts is None else conflicts
                conflicts[1] += size * np.int64(charge)
        np.subtract(counts[:, 1, :, -1:], counts[:, 1], out=counts[:, 0])
        if conflicts is not None:
            np.subtract(conflicts[1, :, -1:], conflicts[1], out=conflicts[0])
        return counts, conflicts


def _count_common(first: Words, second: Words) -> Indices:
    """The rows that sets have in common, by [i, j], from `first[word, i]` and `second[word, j]`."""
    if first.shape[1] > second.shape[1]:  # NumPy is quick only along a long last axis
        return _count_common(second, np.ascontiguousarray(first)).T
    n_words, shape = len(first), (first.shape[1], second.shape[1])
    n_cells = shape[0] * shape[1]
    sizes = np.zeros((3, -(-n_words // 3), -(-n_cells // 8) * 8), np.uint8)
    by_word = sizes.reshape(-1, sizes.shape[2])[:n_words, :n_cells].reshape(n_words, *shape)
    stride = 1 + _CELLS_AT_ONCE // n_cells
    for start in range(0, n_words, stride):
        some = slice(start, start + stride)
        np.bitwise_count(first[some, :, None] & second[some, None], out=by_word[some])
    # Small counts are added a whole word of them at a time: three fit a byte, the rest two bytes.
    total: Indices = sizes.view(np.uint64).sum(axis=0).view(np.uint8)
    if len(total) > 1:
        total = total.astype(np.uint16).view(np.uint64).sum(axis=0).view(np.uint16)
    return total.ravel()[:n_cells].reshape(shape)


def laying_out(
    problem: Problem, order: Indices, charges: Longs, support: int
) -> Generator[int, None, Layout]:
    rows, parts = _places(problem.labels[order], charges)
    present = rows >= 0
    rows, everything = order[rows], bitsets.pack(present)
    yield 100 + len(rows) // 10
    chains: list[_ChainBits] = []
    for chain in chains_of(problem):
        level = chain.level.take(rows, mode="clip") * present
        steps = np.arange(len(chain.questions), dtype=np.int32)[:, None]
        stride, yes = 1 + _BITS_AT_ONCE // len(rows), []
        for start in range(0, len(steps), stride):
            yes.append(bitsets.pack(level > steps[start : start + stride]))
            yield 20 + len(rows) * (len(yes[-1]) + 2) // 250
        chains.append(_ChainBits(chain.questions, np.concatenate(yes)))
    chains = _worth_asking(problem, chains, everything, support)
    yes_rows = np.concatenate([*(chain.yes for chain in chains), everything[None]])
    sides = np.zeros((len(yes_rows) - 1, 2, len(everything) + 1), np.uint64)
    sides[:, 0, :-1], sides[:, 1, :-1] = everything ^ yes_rows[:-1], yes_rows[:-1]
    yield 5 * len(chains) + sides.size // 200
    lengths = [len(chain.questions) for chain in chains]
    questions = (
        np.arange(n, dtype=np.int32) + chain.questions[0]
        for n, chain in zip(lengths, chains, strict=True)
    )
    return Layout(
        root=np.append(everything, np.uint64(ROOT_STATE)),
        sides=sides.reshape(-1, len(everything) + 1),
        side_one=np.ascontiguousarray(yes_rows.T),
        questions=np.concatenate([np.zeros(0, np.int32), *questions]),
        chain=np.repeat(np.arange(len(chains), dtype=np.int32), lengths),
        chained=sum(lengths) > len(chains),
        parts=parts,
        n_classes=problem.n_classes,
        support=support,
    )


def _places(labels: Ints, charges: Longs) -> tuple[Indices, list[Part]]:
    """Each bit's row, or -1, and the parts that the words form. A part takes its least charge."""
    order = np.argsort(labels.astype(np.uint16), kind="stable")
    blocks: list[tuple[Indices, int]] = []
    for rows in np.split(order, np.flatnonzero(np.diff(labels[order])) + 1):
        free, charged = rows[charges[rows] == 0], rows[charges[rows] > 0]
        charged = charged[np.argsort(charges[charged], kind="stable")]
        blocks += _in_blocks(free, _MOST_ROWS_IN_A_PART, charges)
        n_words = -(-bitsets.n_words(len(charged)) // _CHARGES_TO_A_CLASS)
        alike = len(charged) == 0 or charges[charged[0]] == charges[charged[-1]]
        blocks += _in_blocks(charged, _MOST_ROWS_IN_A_PART if alike else 64 * n_words, charges)
    bits = np.full(64 * sum(bitsets.n_words(len(rows)) for rows, _ in blocks), -1, np.intp)
    parts, start = [], 0
    for block, charge in blocks:
        bits[64 * start : 64 * start + len(block)] = block
        stop = start + bitsets.n_words(len(block))
        parts.append(Part(int(labels[block[0]]), slice(start, stop), charge))
        start = stop
    return bits, parts


def _in_blocks(rows: Indices, size: int, charges: Longs) -> list[tuple[Indices, int]]:
    return [(rows[i : i + size], int(charges[rows[i]])) for i in range(0, len(rows), size)]


def _worth_asking(
    problem: Problem, chains: list[_ChainBits], everything: Words, support: int
) -> list[_ChainBits]:
    """Drops lone questions that spend nothing, if they lack support or repeat a cheaper one."""
    kept, seen = [], set()
    for chain in sorted(chains, key=lambda chain: problem.price[chain.questions[0]]):
        if len(chain.questions) == 1 and not problem.spends[chain.questions[0]]:
            n_yes = int(bitsets.count(chain.yes[0]))
            if min(n_yes, problem.n_rows - n_yes) < support or chain.yes.tobytes() in seen:
                continue
            seen |= {chain.yes.tobytes(), (everything ^ chain.yes).tobytes()}
        kept.append(chain)
    return kept
