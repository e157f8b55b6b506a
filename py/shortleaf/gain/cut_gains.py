"""The gain of every cut of some numeric columns, at all nodes of a level at once.

If a cut sends a share s_k of class k below it, and the class has share p_k of the node, then

    gain = h(sum of p_k s_k) - sum of p_k h(s_k),    h being the binary entropy.

Moving the cut past one piece changes one term of each sum. So the changes are worked out in class
order, put back in value order and accumulated, at a cost that does not grow with the classes.
Sharing unknowns by class leaves s_k as it is among the known values, so it costs nothing more.
"""

from functools import cached_property

import numpy as np

from shortleaf.arrays import Bools, Floats, Indices
from shortleaf.gain.frontier import Frontier, flat_indices, gather
from shortleaf.gain.information import TINY, Sharing, binary_entropy
from shortleaf.ragged import starts_of

# Adding this and taking it away rounds a term to 2^-49, so that sums of terms are exact.
_ROUNDER = 8.0


class Runs:
    """Consecutive stretches of the lines of a matrix, the same in every line."""

    def __init__(self, sizes: Indices) -> None:
        self.sizes = sizes
        self.starts = starts_of(sizes)

    def spread(self, each: Floats) -> Floats:
        return np.repeat(each, self.sizes, axis=-1)

    def accumulate(self, changes: Floats) -> tuple[Floats, Floats]:
        """Running sums that start afresh in each run, and the totals. Overwrites `changes`."""
        totals = np.add.reduceat(changes, self.starts, axis=1)
        changes[:, self.starts[1:]] -= totals[:, :-1]
        return np.cumsum(changes, axis=1, out=changes), totals

    def running_share(self, weights: Floats) -> tuple[Floats, Floats]:
        """Like `accumulate`, as a share of each run's total."""
        running, totals = self.accumulate(weights)
        running /= self.spread(totals + TINY)
        return running, totals

    def changes(self, terms: Floats) -> Floats:
        """The inverse of `accumulate`. Overwrites `terms`."""
        terms += _ROUNDER
        changes = np.empty_like(terms)
        np.subtract(terms[:, 1:], terms[:, :-1], out=changes[:, 1:])
        changes[:, self.starts] = terms[:, self.starts] - _ROUNDER
        return changes


class CutGains:
    """Scores blocks of columns on one frontier; what all columns share is worked out once."""

    def __init__(self, frontier: Frontier, sharing: Sharing) -> None:
        self._frontier = frontier
        self._sharing = sharing
        self._nodes = Runs(frontier.sizes)
        self._node_weight = frontier.counts.sum(axis=1)
        # Sorting pieces by class leaves a run for each class in each node that has it.
        sizes = np.bincount(frontier.groups)
        present = np.flatnonzero(sizes)
        label, self._node_of_group = np.divmod(present, frontier.n_nodes)
        self._groups = Runs(sizes[present])
        self._group_weight = frontier.counts[self._node_of_group, label]
        self._class_share = self._group_weight / self._node_weight[self._node_of_group]

    def __call__(self, order: Indices, unknown: Bools | None) -> tuple[Floats, Floats]:
        """The gain and the split information of a cut after each piece of `order[column]`.

        `order` lists each node's pieces by value, and `unknown` marks those without one.
        """
        labels = gather(self._frontier.labels, order)
        if unknown is None and self._frontier.whole:
            changes, split_information = self._of_whole_rows
            noise = _in_value_order(changes, _class_order(labels))
            np.cumsum(noise, axis=1, out=noise)
            gain = np.subtract(split_information, noise, out=noise)
            return gain, np.broadcast_to(split_information, gain.shape)
        weights = gather(self._frontier.weights, order)
        if unknown is not None:
            weights[unknown] = 0
            if self._sharing == "class-blind":
                return self._class_blind(labels, weights)
        return self._by_class(labels, weights, complete=unknown is None)

    @cached_property
    def _piece_class_share(self) -> Floats:
        return self._groups.spread(self._class_share)

    @cached_property
    def _of_whole_rows(self) -> tuple[Floats, Floats]:
        """With equal weights, every column has the same changes in class order."""
        ones = np.ones((1, len(self._frontier.rows)))
        class_below, _ = self._groups.running_share(ones.copy())
        below, _ = self._nodes.running_share(ones)
        return self._noise_changes(class_below), binary_entropy(below)

    def _noise_changes(self, class_below: Floats) -> Floats:
        """Changes of the sum of p_k h(s_k). Those of a node add up to 0, since h(1) = 0."""
        terms = binary_entropy(class_below)
        terms *= self._piece_class_share
        return self._groups.changes(terms)

    def _by_class(self, labels: Indices, weights: Floats, complete: bool) -> tuple[Floats, Floats]:
        by_class = _class_order(labels)
        class_below, known = self._groups.running_share(gather(weights, by_class))
        noise = _in_value_order(self._noise_changes(class_below), by_class)
        np.cumsum(noise, axis=1, out=noise)
        if complete:
            below, _ = self._nodes.running_share(weights)
        else:
            class_below *= self._piece_class_share
            changes = _in_value_order(self._groups.changes(class_below), by_class)
            below, _ = self._nodes.accumulate(changes)
            if not known.all():
                self._add_unseen_classes(known == 0, weights, below, noise)
        split_information = binary_entropy(below)
        return np.subtract(split_information, noise, out=noise), split_information

    def _add_unseen_classes(
        self, unseen: Bools, weights: Floats, below: Floats, noise: Floats
    ) -> None:
        """A class with no known value in a node follows the known weight of all classes."""
        columns, groups = np.nonzero(unseen)
        share = np.zeros((len(weights), self._frontier.n_nodes))
        np.add.at(share, (columns, self._node_of_group[groups]), self._class_share[groups])
        by_piece = self._nodes.spread(share).ravel()
        affected = np.flatnonzero(by_piece > 0)
        known_below = gather(self._nodes.running_share(weights)[0], affected)
        below.ravel()[affected] += by_piece[affected] * known_below
        noise.ravel()[affected] += by_piece[affected] * binary_entropy(known_below)

    def _class_blind(self, labels: Indices, weights: Floats) -> tuple[Floats, Floats]:
        """Here one piece moves the unknowns of every class, so each class takes a pass."""
        below, _ = self._nodes.running_share(weights.copy())
        split_information = binary_entropy(below)
        gain = split_information.copy()
        counts, spread = self._frontier.counts, self._nodes.spread
        for label in np.flatnonzero(counts.any(axis=0)):
            total = counts[:, label]
            class_below, known = self._nodes.accumulate(weights * (labels == label))
            class_below += spread(total - known) * below
            class_below /= spread(total + TINY)
            gain -= spread(total / self._node_weight) * binary_entropy(class_below)
        return gain, split_information


def _class_order(labels: Indices) -> Indices:
    return flat_indices(np.argsort(labels, axis=1, kind="stable"), labels.shape[1])


def _in_value_order(in_class_order: Floats, by_class: Indices) -> Floats:
    in_value_order = np.empty(by_class.shape)
    in_value_order.ravel()[by_class] = in_class_order
    return in_value_order
