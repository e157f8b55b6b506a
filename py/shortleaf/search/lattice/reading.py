"""Reads the cheapest tree off a filled lattice, which holds costs but no choices.

Ties go to the leaf, then to the lowest question.
"""

from bisect import bisect
from collections.abc import Callable, Generator
from typing import TypeAlias

import numpy as np

from shortleaf.arrays import Indices, Longs
from shortleaf.codes.shapes import ShapeCode
from shortleaf.codes.ticks import NEVER
from shortleaf.search import bitsets
from shortleaf.search.lattice.candidates import Candidates
from shortleaf.search.lattice.leaves import Leaves
from shortleaf.search.lattice.stretches import stretches
from shortleaf.search.lattice.subsets import binomials, rank
from shortleaf.search.problem import Shape

_STEP_WORDS = 1 << 17

Reading: TypeAlias = Generator[int, None, Shape]
Path: TypeAlias = tuple[tuple[int, bool], ...]
"""The candidates asked so far, in rising order, and whether the rows are marked by each."""


class Reader:
    """`solve` is asked for subtrees that lie below the stored levels."""

    def __init__(
        self,
        candidates: Candidates,
        leaves: Leaves,
        shape_code: ShapeCode,
        levels: list[Longs],
        solve: Callable[[Candidates, int], Reading],
    ) -> None:
        self._candidates, self._leaves, self._shape_code = candidates, leaves, shape_code
        self._levels, self._solve = levels, solve
        self._by_question = np.argsort(candidates.questions)
        self._all = np.arange(len(candidates))
        self._binomials = np.array([binomials(len(candidates), k) for k in range(len(levels))])

    def reading(self, depth: int) -> Reading:
        rows = np.arange(len(self._candidates.labels))
        return self._subtree((), rows, self._candidates.spent, depth)

    def _subtree(self, path: Path, rows: Indices, spent: int, depth: int) -> Reading:
        if depth == 0:
            return None
        candidates, code = self._candidates, self._shape_code
        asked = [candidate for candidate, _ in path]
        counts = np.bincount(candidates.labels[rows], minlength=self._leaves.n_classes)
        if len(path) + 1 < len(self._levels):
            splits = self._stored_sides(path)
        elif depth == 1:
            splits = yield from self._leaf_sides(rows, counts)
            splits += 2 * code.leaf.take(spent + candidates.spends, mode="clip")
        else:
            rest = yield from candidates.within(rows, asked)
            return (yield from self._solve(rest, depth))
        yield 120 + 10 * len(counts) + len(rows) // 40
        splits[asked] = NEVER
        splits += code.split[spent] + candidates.price
        best = int(self._by_question[splits[self._by_question].argmin()])
        if splits[best] >= code.leaf[spent] + self._leaves.cost(list(counts[:, None]))[0]:
            return None
        marks, at = candidates.marked[rows, best], bisect(asked, best)
        spent += int(candidates.spends[best])

        def side(marked: bool) -> Reading:
            longer = (*path[:at], (best, marked), *path[at:])
            return self._subtree(longer, rows[marks == marked], spent, depth - 1)

        return candidates.split(best, (yield from side(False)), (yield from side(True)))

    def _stored_sides(self, path: Path) -> Longs:
        """By candidate, the least costs of its two sides together.

        A candidate takes its place among those asked, which shifts the later ones along, both in
        the subset's rank and in the cell's bits.
        """
        asked = [candidate for candidate, _ in path]
        cell = sum(marked << place for place, (_, marked) in enumerate(path))
        places = range(len(path) + 1)
        ranks = [rank(asked[:place]) + rank(asked[place:], place + 1) for place in places]
        cells = [(cell >> place << (place + 1)) | (cell & ((1 << place) - 1)) for place in places]
        place = np.searchsorted(asked, self._all)
        subset = np.array(ranks, np.int64)[place] + self._binomials[place + 1, self._all]
        subset[asked] = 0
        unmarked = np.array(cells)[place]
        level = self._levels[len(path) + 1]
        sides: Longs = level[unmarked, subset] + level[unmarked + (1 << place), subset]
        return sides

    def _leaf_sides(self, rows: Indices, counts: Indices) -> Generator[int, None, Longs]:
        """By candidate, the data costs of its two sides as leaves."""
        marked = np.zeros((len(counts), len(self._candidates)), np.intp)
        for stretch in stretches(len(rows), 64 * (1 + _STEP_WORDS // marked.size)):
            marks, classes = self._candidates.bitsets(rows[stretch])
            marked += bitsets.count(classes[:, None] & marks)
            yield 30 + marks.size // 8
        return self._leaves.cost(list(marked)) + self._leaves.cost(list(counts[:, None] - marked))
