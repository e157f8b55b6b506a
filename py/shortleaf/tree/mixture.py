"""A weighted graph that stands for very many trees at once, and predicts with all of them."""

from dataclasses import dataclass

from shortleaf.arrays import Floats, Ints
from shortleaf.tree.question import Question


@dataclass(frozen=True, eq=False)
class Mixture:
    """Node 0 is the root. A row stops at a node with weight `stop`, or follows one of its splits.

    Splits are sorted by their node. A node's `stop` and its splits' weights sum to 1, and each
    split's two children come later than its node.
    """

    questions: tuple[Question, ...]
    stop: Floats  # by node
    probabilities: Floats  # [node, class]
    node: Ints  # by split
    question: Ints  # by split, into `questions`
    weight: Floats  # by split
    children: Ints  # [split, branch]
    share: Floats  # by split: the part of the training rows that took branch 1

    def probabilities_of(self, values: Floats) -> Floats:
        raise NotImplementedError
