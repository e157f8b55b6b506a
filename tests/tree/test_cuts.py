import math
import random

import pytest

from shortleaf.tree.cuts import shortest_cut


@pytest.mark.parametrize(
    ("below", "above", "cut"),
    [
        (0, 1, 0.5),
        (1.9, 3.0, 2),
        (-1, 4, 0),
        (206, 207, 206.5),
        (4100, 4750, 4400),
        (1, 1 + 1e-9, 1.0000000005),
        (5, math.inf, 10),
        (-math.inf, math.inf, 0),
    ],
)
def test_the_cut_is_the_shortest_decimal_between(below, above, cut):
    assert shortest_cut(below, above) == cut


def test_a_finite_cut_always_parts_its_neighbours():
    draw = random.Random(0)
    for _ in range(500):
        below = draw.choice([-1, 1]) * 10 ** draw.uniform(-320, 308)
        farther = below + abs(below) * 10 ** draw.uniform(-15, 0)
        for above in (math.nextafter(below, math.inf), farther, math.inf):
            if above > below:
                cut = shortest_cut(below, above)
                assert below < cut <= above
                assert math.isfinite(cut)
