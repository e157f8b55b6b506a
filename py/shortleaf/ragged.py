"""Lists of different lengths, held end to end in one array."""

import numpy as np

from shortleaf.arrays import Indices


def starts_of(sizes: Indices) -> Indices:
    """Where each list begins."""
    return np.cumsum(sizes, dtype=np.intp) - sizes


def ranges(firsts: Indices | int, sizes: Indices) -> Indices:
    """`range(first, first + size)` for each list, end to end."""
    numbers = np.repeat((firsts - starts_of(sizes)).astype(np.intp), sizes)
    numbers += np.arange(len(numbers), dtype=np.intp)
    return numbers
