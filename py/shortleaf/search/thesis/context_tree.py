"""Sequential context-tree weighting and maximizing of a bit string.

A bit's context is the bits before it, newest first. Every node holds three code lengths for the
bits seen in its context: as a leaf, weighted over all subtrees, and under the best subtree.
Probabilities would underflow within a thousand bits, so only their logarithms are kept.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from shortleaf.errors import InputError


@dataclass
class ContextNode:
    counts: list[int] = field(default_factory=lambda: [0, 0])
    leaf_bits: float = 0.0
    weighted_bits: float = 0.0
    maximized_bits: float = 0.0
    splits: bool = False  # whether the best subtree starts with a split


class ContextTree:
    """`past` is the uncoded history, oldest first; zeros are assumed before it.

    `weights[d]` is the prior of a leaf at depth d, ½ by default. At the full depth it is 1.
    """

    def __init__(self, depth: int, past: str = "", weights: Sequence[float] | None = None) -> None:
        weights = [0.5] * depth if weights is None else weights
        if len(weights) != depth or not all(0 < weight < 1 for weight in weights):
            raise InputError("A context tree needs one weight between 0 and 1 for each level.")
        self.depth = depth
        self._priors = [(-math.log2(weight), -math.log2(1 - weight)) for weight in weights]
        self._context = _checked(past)[::-1].ljust(depth, "0")[:depth]
        self._nodes: dict[str, ContextNode] = {}
        # Even without data, the best subtree has to pay for its shape.
        self._unvisited = [ContextNode() for _ in range(depth + 1)]
        for level in reversed(range(depth)):
            below = self._unvisited[level + 1]
            self._combine(self._unvisited[level], level, below, below)

    @property
    def weighted_bits(self) -> float:
        return self.node("").weighted_bits

    @property
    def maximized_bits(self) -> float:
        return self.node("").maximized_bits

    @property
    def context(self) -> str:
        """The context of the next bit, newest first."""
        return self._context

    def node(self, context: str) -> ContextNode:
        return self._nodes.get(context) or self._unvisited[len(context)]

    def feed(self, text: str) -> list[float]:
        """Codes the bits in turn, and returns the probability that weighting gave to each."""
        return [self._update(bit) for bit in _checked(text)]

    def best_leaves(self) -> list[str]:
        """The contexts that are leaves of the maximizing tree."""
        contexts = [""]
        for context in contexts:
            if self.node(context).splits:
                contexts += [context + "0", context + "1"]
        return [context for context in contexts if not self.node(context).splits]

    def _update(self, bit: str) -> float:
        before = self.weighted_bits
        for level in range(self.depth, -1, -1):
            context = self._context[:level]
            node = self._nodes.setdefault(context, ContextNode())
            node.leaf_bits -= math.log2((node.counts[int(bit)] + 0.5) / (sum(node.counts) + 1))
            node.counts[int(bit)] += 1
            if level == self.depth:
                node.weighted_bits = node.maximized_bits = node.leaf_bits
            else:
                self._combine(node, level, self.node(context + "0"), self.node(context + "1"))
        self._context = (bit + self._context)[: self.depth]
        return math.exp2(before - self.weighted_bits)

    def _combine(self, node: ContextNode, level: int, zero: ContextNode, one: ContextNode) -> None:
        leaf_prior, split_prior = self._priors[level]
        leaf = leaf_prior + node.leaf_bits
        node.weighted_bits = _either(leaf, split_prior + zero.weighted_bits + one.weighted_bits)
        split = split_prior + zero.maximized_bits + one.maximized_bits
        node.splits = split < leaf - 1e-9
        node.maximized_bits = min(leaf, split)


def level_weights(depth: int, factor: float | None = None) -> list[float]:
    """Weights under which every added split multiplies a tree's prior by the same factor.

    A factor of 1 makes all trees equally likely. Without one, it is chosen so that a tree's prior
    is factor ** leaves.
    """
    if factor is None:
        low, high = 0.25, 1.0
        for _ in range(60):
            middle = (low + high) / 2
            low, high = (middle, high) if _weights(depth, middle)[0] > middle else (low, middle)
        factor = low
    return _weights(depth, factor)[:depth]


def _weights(depth: int, factor: float) -> list[float]:
    weights = [1.0]
    for _ in range(depth):
        weights.append(weights[-1] ** 2 / (factor + weights[-1] ** 2))
    return weights[::-1]


def _either(first: float, second: float) -> float:
    """The code length whose probability is the sum of those of two others."""
    return min(first, second) - math.log2(1 + math.exp2(-abs(first - second)))


def _checked(text: str) -> str:
    if others := set(text) - {"0", "1"}:
        raise InputError(f"A bit string holds only 0 and 1, not {min(others)!r}.")
    return text
