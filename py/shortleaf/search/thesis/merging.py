"""The thesis's second pass: sibling leaves with one label become one leaf.

No predicted label changes, but probabilities do, and a shortest description can only grow.
"""

from collections import deque
from collections.abc import Sequence

from shortleaf.arrays import Floats
from shortleaf.search.problem import Problem, Shape, subtrees
from shortleaf.tree.tree import likeliest


def merge_redundant(problem: Problem, shape: Shape, class_weights: Floats | float = 1.0) -> Shape:
    """A leaf's label is its heaviest class. An empty leaf agrees with any sibling leaf."""
    counts = (problem.counts(place.rows) for place in problem.places(shape))
    labels = [int(likeliest(own * class_weights * 1.0)) if own.any() else None for own in counts]
    return merge_alike(shape, labels)


def merge_alike(shape: Shape, labels: Sequence[int | None]) -> Shape:
    """Given what each node would predict as a leaf, breadth first."""
    below: deque[tuple[Shape, int | None]] = deque()
    for node, label in zip(reversed(subtrees(shape)), reversed(labels), strict=True):
        merged: Shape = None
        if node is not None:
            (yes, yes_label), (no, no_label) = below.popleft(), below.popleft()
            if no or yes or len({label, no_label, yes_label} - {None}) > 1:
                merged = (node[0], no, yes)
        below.append((merged, label))
    return below[0][0]
