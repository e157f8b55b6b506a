"""The least error that a tree of each size can have on a population of binary attributes."""

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.data.generators import Population

XD6_EXACT_LEAVES = 40
"""The size of the smallest tree that is XD6 itself, beyond which the error cannot fall."""


def least_errors(population: Population, most_leaves: int) -> Floats:
    """Entry i is the least error of any tree with at most i + 1 leaves."""
    leaves = np.arange(most_leaves)
    pooled = leaves[:, None] + leaves + 1  # the entry for two subtrees together
    fits = pooled < most_leaves
    solved: dict[bytes, Floats] = {}

    def least(joint: Floats) -> Floats:
        # Many contexts leave the same function of the other attributes, so they share their work.
        joint = _without_idle_attributes(joint)
        if (key := joint.tobytes()) not in solved:
            by_class = joint.reshape(-1, joint.shape[-1]).sum(axis=0)
            errors = np.full(most_leaves, by_class.sum() - by_class.max())
            for attribute in range(joint.ndim - 1):
                no, yes = map(least, np.moveaxis(joint, attribute, 0))
                np.minimum.at(errors, pooled[fits], (no[:, None] + yes)[fits])
            solved[key] = errors
        return solved[key]

    return least(population.joint.reshape(*[2] * len(population.columns), -1))


def _without_idle_attributes(joint: Floats) -> Floats:
    for attribute in reversed(range(joint.ndim - 1)):
        no, yes = np.moveaxis(joint, attribute, 0)
        if (no == yes).all():
            joint = no + yes
    return joint
