"""Chooses the one number that stands for a cut in predictions, pictures and exports alike."""

import math
import sys
from contextlib import suppress


def shortest_cut(below: float, above: float) -> float:
    """The shortest decimal strictly between two values, nearest their middle.

    Where no float lies between them it is `above`, which the rule `value >= cut` still parts
    from `below`.
    """
    low, high = max(below, -sys.float_info.max), min(above, sys.float_info.max)
    if math.isinf(below) != math.isinf(above):  # stay near the finite side
        finite = high if math.isinf(below) else low
        reach = 2 * max(1.0, abs(finite))
        low, high = max(low, finite - reach), min(high, finite + reach)
    # At most one multiple of a power of ten above the gap lies in it, so no coarser one is tried.
    coarsest = math.ceil(math.log10(max(high / 2 - low / 2, math.ulp(0)))) + 1
    for exponent in range(coarsest, coarsest - 4, -1):
        with suppress(OverflowError):
            cut = round(low / 2 + high / 2, -exponent) + 0.0
            if low < cut < high:
                return cut
    return high if high > below else above
