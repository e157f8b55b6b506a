"""The thesis's second pass: sibling leaves with one label become one leaf.

No predicted label changes, but probabilities do, and a shortest description can only grow.
"""

from collections import deque

from shortleaf.arrays import Floats
from shortleaf.search.problem import Problem, Shape
from shortleaf.tree.tree import likeliest


def merge_redundant(problem: Problem, shape: Shape, class_weights: Floats | float = 1.0) -> Shape:
    """A leaf's label is its heaviest class. An empty leaf agrees with any sibling leaf."""
    below: deque[tuple[Shape, int | None]] = deque()
    for place in reversed(list(problem.places(shape))):
        counts = problem.counts(place.rows)
        label = int(likeliest(counts * class_weights * 1.0)) if counts.any() else None
        merged: Shape = None
        if place.shape is not None:
            (yes, yes_label), (no, no_label) = below.popleft(), below.popleft()
            if no or yes or len({no_label, yes_label} - {None}) > 1:
                merged = (place.shape[0], no, yes)
        below.append((merged, label))
    return below[0][0]
