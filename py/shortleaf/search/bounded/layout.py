"""The table as bits, laid out so that a popcount per word gives class counts and conflicts.

A node's *key* is its rows as bits, then one word for its state. Each class has words of its own.
Rows outvoted by their equals have further words, each with one charge for all its rows.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from shortleaf.arrays import Bools, Indices, Ints, Longs, Words
from shortleaf.search import bitsets
from shortleaf.search.bounded.chains import chains_of
from shortleaf.search.bounded.states import ROOT_STATE
from shortleaf.search.problem import Problem

_CELLS_AT_ONCE = 1 << 16


class Part(NamedTuple):
    label: int
    words: slice
    charge: int  # for each row, from the bound of equivalent rows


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

    def count(self, keys: Words) -> tuple[Ints, Longs | None]:
        """Counts by [class, side, node, question] and, if there are any, the sides' conflicts."""
        shape = len(keys), self.side_one.shape[1]
        counts = np.zeros((self.n_classes, 2, *shape), np.int32)
        conflicts = None
        for label, words, charge in self.parts:
            size = self._count_words(keys[:, words].T, self.side_one[words])
            counts[label, 1] += size
            if charge:
                conflicts = np.zeros((2, *shape), np.int64) if conflicts is None else conflicts
                conflicts[1] += size * np.int64(charge)
        np.subtract(counts[:, 1, :, -1:], counts[:, 1], out=counts[:, 0])
        if conflicts is not None:
            np.subtract(conflicts[1, :, -1:], conflicts[1], out=conflicts[0])
        return counts, conflicts

    @staticmethod
    def _count_words(rows: Words, ones: Words) -> Indices:
        """[node, question] sizes, from [word, node] and [word, question]."""
        if rows.shape[1] > ones.shape[1]:  # NumPy is quick only along a long last axis
            return Layout._count_words(ones, np.ascontiguousarray(rows)).T
        if len(rows) > 3 and len(rows) * rows.shape[1] * ones.shape[1] <= _CELLS_AT_ONCE:
            return bitsets.count(rows[:, :, None] & ones[:, None], axis=0)
        total: Indices | None = None
        for start in range(0, len(rows), 3):  # the bits of three words can be counted in a byte
            size = np.bitwise_count(rows[start, :, None] & ones[start])
            for word in range(start + 1, min(start + 3, len(rows))):
                size += np.bitwise_count(rows[word, :, None] & ones[word])
            total = size if total is None else np.add(total, size, dtype=np.int32)
        assert total is not None
        return total


def laying_out(problem: Problem, order: Indices, charges: Longs) -> Generator[int, None, Layout]:
    rows, present, parts = _places(problem, order, charges)
    everything = bitsets.pack(present)
    chains: list[tuple[list[int], Words]] = []
    for chain in chains_of(problem):
        level = chain.level[rows] * present
        stride = 1 + 16 * _CELLS_AT_ONCE // len(rows)
        yes = []
        for start in range(0, len(chain.questions), stride):
            steps = np.arange(start, min(start + stride, len(chain.questions)), dtype=np.int32)
            yes.append(bitsets.pack(level > steps[:, None]))
            yield 20 + len(rows) * (len(steps) + 3) // 600
        chains.append((list(chain.questions), np.concatenate(yes)))
    chains = _without_repeats(problem, chains, everything)
    yes_rows = np.concatenate([everything[None][:0], *(words for _, words in chains)])
    sides = np.zeros((len(yes_rows), 2, len(everything) + 1), np.uint64)
    sides[:, 0, :-1], sides[:, 1, :-1] = everything ^ yes_rows, yes_rows
    return Layout(
        root=np.append(everything, np.uint64(ROOT_STATE)),
        sides=sides.reshape(-1, len(everything) + 1),
        questions=np.array([q for questions, _ in chains for q in questions], np.int32),
        chain=np.repeat(np.arange(len(chains), dtype=np.int32), [len(qs) for qs, _ in chains]),
        chained=len(yes_rows) > len(chains),
        parts=parts,
        n_classes=problem.n_classes,
        side_one=np.ascontiguousarray(np.vstack([yes_rows, everything]).T),
    )


def _places(problem: Problem, order: Indices, charges: Longs) -> tuple[Indices, Bools, list[Part]]:
    """Each bit's row, whether it has one, and the parts that the words form."""
    labels = problem.labels[order]
    blocks: list[tuple[int, Indices, int]] = []
    for label in np.flatnonzero(problem.counts()).tolist():
        members = np.flatnonzero(labels == label)
        members = members[np.argsort(charges[members], kind="stable")]
        n_free = int(np.count_nonzero(charges[members] == 0))
        if n_free:
            blocks.append((label, members[:n_free], 0))
        for start in range(n_free, len(members), 64):
            blocks.append((label, members[start : start + 64], int(charges[members[start]])))
    n_words = sum(bitsets.n_words(len(members)) for _, members, _ in blocks)
    rows, word = np.full(64 * n_words, -1, np.intp), 0
    parts: list[Part] = []
    for label, block, charge in blocks:
        rows[64 * word : 64 * word + len(block)] = order[block]
        stop = word + bitsets.n_words(len(block))
        if parts and (parts[-1].label, parts[-1].charge) == (label, charge):
            word = parts.pop().words.start
        parts.append(Part(label, slice(word, stop), charge))
        word = stop
    return rows, rows >= 0, parts


def _without_repeats(
    problem: Problem, chains: list[tuple[list[int], Words]], everything: Words
) -> list[tuple[list[int], Words]]:
    """Drops each lone question that parts the rows like a cheaper one and spends nothing."""
    kept = [chain for chain in chains if len(chain[0]) > 1 or problem.spends[chain[0][0]]]
    lone = [chain for chain in chains if len(chain[0]) == 1 and not problem.spends[chain[0][0]]]
    seen = {everything.tobytes(), bytes(everything.nbytes)}
    for questions, yes in sorted(lone, key=lambda chain: problem.price[chain[0][0]]):
        if yes.tobytes() not in seen:
            seen |= {yes.tobytes(), (everything ^ yes).tobytes()}
            kept.append((questions, yes))
    return kept
