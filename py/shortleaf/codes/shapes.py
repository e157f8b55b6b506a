"""What a tree's shape costs: saying "leaf", or saying "split" and naming a column.

The thesis's codes never repeat a binary attribute on a path, so their prices depend on how many
a path has *spent*. Columns with more than one question can be asked again and are never spent.
"""

import math
from dataclasses import dataclass, replace

from shortleaf.arrays import Longs
from shortleaf.codes.ticks import NEVER, to_ticks


@dataclass(frozen=True, eq=False)
class ShapeCode:
    """`leaf[spent]` and `split[spent]` in ticks. Without `counts_spent`, spent stays 0."""

    leaf: Longs
    split: Longs
    counts_spent: bool


def thesis_code(name: str, n_columns: int) -> ShapeCode:
    """Wallace and Patrick's code equals Quinlan and Rivest's, since every split has two ways."""
    unused = range(n_columns, 0, -1)
    if name == "uniform":
        leaf = split = [math.log2(r + 1) for r in unused]
    else:
        leaf, split = [1.0] * n_columns, [1 + math.log2(r) for r in unused]
    forced_leaf = 0.0 if name in ("uniform", "half") else 1.0
    splits = to_ticks([*split, 0.0])
    splits[-1] = NEVER
    return ShapeCode(to_ticks([*leaf, forced_leaf]), splits, counts_spent=True)


def default_code(n_columns: int) -> ShapeCode:
    """One bit for leaf or split, and the same price for a column wherever it is asked."""
    return ShapeCode(to_ticks([1.0]), to_ticks([1 + math.log2(max(n_columns, 1))]), False)


def naming_a_class(code: ShapeCode, n_classes: int) -> ShapeCode:
    return replace(code, leaf=code.leaf + to_ticks(math.log2(n_classes)))


def leaf_penalty(penalty: float) -> ShapeCode:
    return ShapeCode(to_ticks([penalty]), to_ticks([0.0]), counts_spent=False)
