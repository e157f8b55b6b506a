"""What "auto" stands for, by the setting `edition`. docs/code.md explains each choice.

A link holds no tree, but repeats the search that found it. So a released edition never changes:
whatever would give a link another tree goes into a new one.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple


class Prior(NamedTuple):
    """For a leaf's labels. With `odds` above 1, the leaf names a class and favours it so much."""

    rows: float
    odds: float = 1.0


@dataclass(frozen=True)
class Edition:
    priors: tuple[Prior, ...]  # the list that sender and receiver share
    most_pilot_rows: float  # beyond which the prior stays even, at one row in all
    pilot_leaf_penalty: float  # in errors
    pilot_bits_per_error: int
    must_beat_no_tree: bool  # a prior is out if its tree is longer than a lone leaf under another
    closing_gap: int  # in bits; with no wider a gap than this, the proof gets nearly all the work
    heat: float  # of the mixture, for each root of a node's rows
    charged: float  # the share of its questions' bits that a tree pays in the mixture
    consensus_bits_per_error: int
    consensus_adapts: bool  # its prices to the classes, and to the columns that the mixture asks
    leans_on_all_ancestors: bool  # in a node's probabilities; or else on its parent alone


EDITIONS = {
    1: Edition(
        priors=tuple(Prior(2.0**power) for power in (2, 1, 0, -1, -3, -6, -10, -16)),
        most_pilot_rows=20_000,
        pilot_leaf_penalty=0.5,
        pilot_bits_per_error=8,
        must_beat_no_tree=False,
        closing_gap=0,
        heat=0.5,
        charged=0.0,
        consensus_bits_per_error=56,
        consensus_adapts=False,
        leans_on_all_ancestors=False,
    ),
    2: Edition(
        priors=tuple(
            Prior(rows, odds) for rows in (16, 256) for odds in (3, 4, 8, 16, 32, 64, 256, 2048)
        ),
        most_pilot_rows=math.inf,
        pilot_leaf_penalty=0.25,
        pilot_bits_per_error=16,
        must_beat_no_tree=True,
        closing_gap=24,
        heat=1.0,
        charged=0.125,
        consensus_bits_per_error=52,
        consensus_adapts=True,
        leans_on_all_ancestors=True,
    ),
}
LATEST = max(EDITIONS)
