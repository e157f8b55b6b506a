"""Lets several searches run side by side, in an order that depends on counted work alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from shortleaf.model.learner import Steps


@dataclass
class Turn:
    """A search gets work in proportion to its `share`, for as long as it is `wanted`."""

    steps: Steps
    share: float
    wanted: Callable[[], bool]
    spent: float = 0.0


def take_turns(turns: list[Turn]) -> Iterator[int]:
    while turns := [turn for turn in turns if turn.wanted()]:
        turn = min(turns, key=lambda turn: turn.spent)
        work = next(turn.steps, None)
        if work is None:
            turns.remove(turn)
        else:
            turn.spent += max(work, 1) / turn.share
            yield work
