"""The speed-ups, by name. None of them changes an optimum, which the tests check one by one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Devices:
    equivalent_rows: bool = True
    support: bool = True
    similar_support: bool = True
    own_leaves: bool = True
    shares: bool = True
    stretches: bool = True
    dominance: bool = True
    cost_table: bool = True
    memo_bytes: int = 200_000_000
    stack_bytes: int = 150_000_000
