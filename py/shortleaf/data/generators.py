"""The artificial problems of the decision-tree literature.

Each is small enough to list every possible case with its probability, so a tree's error can be
computed exactly instead of estimated from a test set.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.data.table import Column, Table
from shortleaf.errors import InputError

MOST_ROWS = 10_000_000
_SEEDS = 1 << 32
_BIT = ("0", "1")

_SEGMENTS = ("top", "upper left", "upper right", "middle", "lower left", "lower right", "bottom")
_DIGITS = (
    *("1110111", "0010010", "1011101", "1011011", "0111010"),
    *("1101011", "1101111", "1010010", "1111111", "1111011"),
)

_ROBOT = (
    Column("head", "categorical", ("round", "square", "octagon")),
    Column("body", "categorical", ("round", "square", "octagon")),
    Column("smiling", "categorical", ("yes", "no")),
    Column("holding", "categorical", ("sword", "balloon", "flag")),
    Column("jacket", "categorical", ("red", "yellow", "green", "blue")),
    Column("tie", "categorical", ("yes", "no")),
)


@dataclass(frozen=True, eq=False)
class Population:
    """`cases[column, case]` lists every possible row; `joint[case, class]` sums to 1."""

    columns: tuple[Column, ...]
    target: Column
    cases: Floats
    joint: Floats
    usual_rows: int

    def sample(self, n_rows: int | None = None, seed: int = 0) -> Table:
        """Independent rows. A longer sample starts with the shorter one of the same seed."""
        n_rows = self.usual_rows if n_rows is None else n_rows
        if not 1 <= n_rows <= MOST_ROWS:
            raise InputError(f"The number of rows must be from 1 to {MOST_ROWS:,}, not {n_rows}.")
        if not 0 <= seed < _SEEDS:
            raise InputError(f"The seed must be from 0 to {_SEEDS - 1}, not {seed}.")
        # RandomState's floats are frozen for all NumPy versions and word sizes; its ints are not.
        draws = np.random.RandomState(seed).random_sample(n_rows)
        below = np.cumsum(self.joint)
        outcomes = np.searchsorted(below, draws * below[-1], side="right")
        cases, labels = np.divmod(outcomes, self.joint.shape[1])
        values = np.take(self.cases, cases, axis=1)
        return Table(self.columns, values, self.target, labels.astype(np.int32))

    def error(self, predicted: Indices) -> float:
        """The chance of a wrong answer, given the class that is predicted for each case."""
        return 1 - float(self.joint[np.arange(len(self.joint)), predicted].sum())

    @property
    def bayes_error(self) -> float:
        """The error that no classifier can get below."""
        return self.error(self.joint.argmax(axis=1))


def xd6() -> Population:
    """a0·a1·a2 or a3·a4·a5 or a6·a7·a8, flipped one time in ten. a9 plays no part."""
    columns = _bits([f"a{i}" for i in range(10)])
    triples = _cases(columns)[:9].reshape(3, 3, -1)
    return _concept(columns, np.asarray(triples.all(axis=1).any(axis=0)), 400, noise=0.1)


def led() -> Population:
    """A digit on a seven-segment display, each of whose segments is wrong one time in ten."""
    columns = _bits(_SEGMENTS)
    cases = _cases(columns)
    lit = np.array([list(map(int, digit)) for digit in _DIGITS], np.float64)
    joint = np.where(cases.T[:, None, :] == lit, 0.9, 0.1).prod(axis=2) / len(_DIGITS)
    target = Column("digit", "categorical", tuple("0123456789"))
    return Population(columns, target, cases, joint, usual_rows=2000)


def parity(relevant: int = 3, irrelevant: int = 5) -> Population:
    """Whether an odd number of the `bit` columns is set. No single column says anything."""
    names = [f"noise{i}" for i in range(irrelevant)] + [f"bit{i}" for i in range(relevant)]
    columns = _bits(names)
    return _concept(columns, _cases(columns)[irrelevant:].sum(axis=0) % 2 == 1, 200)


def multiplexer(address_bits: int = 2) -> Population:
    """The data bit that the address bits point at."""
    address = [f"address{i}" for i in range(address_bits)]
    columns = _bits(address + [f"data{i}" for i in range(1 << address_bits)])
    cases = _cases(columns).astype(np.intp)
    pointed_at = address_bits + sum(cases[i] << i for i in range(address_bits))
    return _concept(columns, cases[pointed_at, np.arange(cases.shape[1])] == 1, 200)


def monk(problem: int) -> Population:
    """The three MONK's problems (Thrun and others, 1991), about 432 robots."""
    cases = _cases(_ROBOT)
    head, body, _, holding, jacket, _ = cases
    if problem == 1:
        return _concept(_ROBOT, (head == body) | (jacket == 0), 124)
    if problem == 2:
        return _concept(_ROBOT, (cases == 0).sum(axis=0) == 2, 169)
    green_swordsman = (jacket == 2) & (holding == 0)
    return _concept(_ROBOT, green_swordsman | ((jacket != 3) & (body != 2)), 122, noise=0.05)


POPULATIONS: dict[str, Callable[[], Population]] = {
    "xd6": xd6,
    "led": led,
    "parity": parity,
    "multiplexer": multiplexer,
    "multiplexer-11": partial(multiplexer, 3),
    "monk-1": partial(monk, 1),
    "monk-2": partial(monk, 2),
    "monk-3": partial(monk, 3),
}


def population(name: str) -> Population:
    if name not in POPULATIONS:
        raise InputError(f"There is no generator {name!r}. Choose from {', '.join(POPULATIONS)}.")
    return POPULATIONS[name]()


def generate(name: str, n_rows: int | None = None, seed: int = 0) -> Table:
    """A sample of one of the POPULATIONS, by default as large as its usual training set."""
    return population(name).sample(n_rows, seed)


def _bits(names: Sequence[str]) -> tuple[Column, ...]:
    return tuple(Column(name, "categorical", _BIT) for name in names)


def _cases(columns: Sequence[Column]) -> Floats:
    """Every combination of categories; the last column changes fastest."""
    sizes = [len(column.categories) for column in columns]
    return np.indices(sizes).reshape(len(columns), -1).astype(np.float64)


def _concept(
    columns: tuple[Column, ...], holds: Bools, usual_rows: int, noise: float = 0.0
) -> Population:
    """All cases are equally likely, and the class is whether the concept holds."""
    joint = np.where(holds[:, None] == [False, True], 1 - noise, noise) / len(holds)
    target = Column("class", "categorical", _BIT)
    return Population(columns, target, _cases(columns), joint, usual_rows)
