"""Chooses the one number that stands for a cut in predictions, pictures and exports alike."""

import math
import sys
from decimal import ROUND_HALF_EVEN, Context, Decimal

_EXACT = Context(prec=800, rounding=ROUND_HALF_EVEN)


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
    middle = Decimal(low / 2 + high / 2)
    coarsest = Decimal(max(abs(low), abs(high))).adjusted() + 1
    for exponent in range(coarsest, coarsest - 19, -1):
        cut = float(_EXACT.quantize(middle, Decimal(1).scaleb(exponent))) + 0.0
        if low < cut < high:
            return cut
    return high if high > below else above
