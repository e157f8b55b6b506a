"""The cheapest way to backtrack after a path of guesses turns out wrong.

A schedule restarts at some of the guesses, lowest first, and tests everything from there down. The
top guess is always its last resort. A restart is responsible for the guesses from itself to the
restart below, so the 2^(m-1) schedules of m guesses are the paths of a small graph, and the best
is a shortest path.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from shortleaf.arrays import Floats, Indices
from shortleaf.errors import InputError


class Paths(NamedTuple):
    """Many paths at once: `[guess, path]`, from the top guess down.

    A short path is padded at its end with guesses that have success 1 and are 0 otherwise.
    """

    success: Floats
    cost: Floats  # of the test that was skipped
    elsewhere: Floats  # expected cost below the branches not guessed, times their chance
    above: Floats  # cost of testing from the root to the guess
    to_leaf: Floats  # `[path]`: cost of testing from the root to the leaf


def restart_costs(
    paths: Paths, check: float, memory: bool, responsible: Indices | None = None
) -> Floats:
    """Each path's least expected cost of restarts, and of the checks that follow them.

    If given, `responsible[k, path]` is filled with the lowest restart of the best schedule for the
    guesses up to and including k.
    """
    success, cost, elsewhere, above, to_leaf = paths
    n_guesses, n_paths = success.shape
    all_right = np.cumprod(np.concatenate([np.ones((1, n_paths)), success]), axis=0)
    if memory:  # only the skipped tests are still to pay
        above = np.cumsum(cost, axis=0) - cost
    else:
        in_vain = _full_restarts(paths)
    least = np.zeros((n_guesses + 1, n_paths))
    # For a restart at each guess: the chance that the guesses from it to k are right, and the
    # expected cost of the cases in which it finds one of them wrong.
    right, mending = np.ones_like(success), np.zeros_like(success)
    for k in range(n_guesses):
        start = slice(k + 1)
        span = above[k] + cost[k] - above[start]
        mending[start] += right[start] * ((1 - success[k]) * span + elsewhere[k])
        right[start] *= success[k]
        wasted = mending[start] + right[start] * span if memory else in_vain[start]
        total = least[start] + wasted + all_right[start] * (mending[start] - wasted)
        total[1:] += check * (1 - all_right[k + 1])  # the last resort needs no check
        least[k + 1] = total.min(axis=0)
        if responsible is not None:
            responsible[k] = np.argmax(total <= least[k + 1] + 1e-12 * to_leaf, axis=0)
    whole_path: Floats = least[-1]
    return whole_path


def best_restarts(paths: Paths, check: float, memory: bool) -> Indices:
    """`[attempt, path]`: the guess to restart at, or -1 once the top guess has been tried."""
    responsible = np.zeros(paths.success.shape, np.intp)
    restart_costs(paths, check, memory, responsible)
    each = np.arange(len(paths.to_leaf))
    attempts, guess = [], np.full(len(each), len(responsible), np.intp)
    while (guess > 0).any():
        guess = np.where(guess > 0, responsible[np.maximum(guess - 1, 0), each], -1)
        attempts.append(guess)
    return np.array(attempts, np.intp).reshape(len(attempts), len(each))


def _full_restarts(paths: Paths) -> Floats:
    """The expected cost of testing from each guess down to a leaf."""
    from_root = np.empty_like(paths.success)
    following = paths.to_leaf
    for k in reversed(range(len(from_root))):
        leaving = (1 - paths.success[k]) * (paths.above[k] + paths.cost[k]) + paths.elsewhere[k]
        following = from_root[k] = leaving + paths.success[k] * following
    return from_root - paths.above


class Schedule(NamedTuple):
    """The best backtracking for one path of a balanced tree, in the paper's terms."""

    restarts: tuple[int, ...]  # guesses, from the top; they are tried from last to first
    cost: float  # W: expected tests spent on backtracking
    cost_given_failure: float  # B
    chances: tuple[float, ...]  # P: that a restart at each guess succeeds, given failure


def best_schedule(heights: ArrayLike, success: ArrayLike) -> Schedule:
    """For guesses listed from the top, with their heights in tests and their chances."""
    height, p = np.asarray(heights, np.float64), np.asarray(success, np.float64)
    if height.ndim != 1 or height.shape != p.shape or len(p) == 0:
        raise InputError("Give one height and one chance of success for each guess.")
    if not ((np.diff(height, append=0) <= -1) & (p >= 0) & (p <= 1)).all():
        raise InputError("Heights must fall from the top guess down, and chances be from 0 to 1.")
    columns = (p, np.ones_like(p), (1 - p) * (height - 1), height[0] - height)
    paths = Paths._make([*(column[:, None] for column in columns), height[:1]])
    cost = float(restart_costs(paths, 0.0, False)[0])
    all_right = np.cumprod(np.append(1.0, p))
    failure = float(1 - all_right[-1]) or np.inf  # guesses that cannot fail cost nothing
    return Schedule(
        tuple(best_restarts(paths, 0.0, False)[::-1, 0].tolist()),
        cost,
        cost / failure,
        tuple(((all_right[:-1] - all_right[-1]) / failure).tolist()),
    )
