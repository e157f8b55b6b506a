"""Sets of rows as bits, 64 to a word, so that `&` and a popcount count a cell."""

import numpy as np

from shortleaf.arrays import Bools, Ints, Words


def n_words(n_rows: int) -> int:
    return -(-n_rows // 64)


def pack(flags: Bools) -> Words:
    """`flags[..., row]` as `words[..., word]`. Bits past the last row are 0."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    padded = np.zeros((*flags.shape[:-1], 8 * n_words(flags.shape[-1])), np.uint8)
    padded[..., : packed.shape[-1]] = packed
    return padded.view(np.uint64)


def unpack(words: Words, n_rows: int) -> Bools:
    packed = np.ascontiguousarray(words).view(np.uint8)
    return np.unpackbits(packed, axis=-1, count=n_rows, bitorder="little").view(np.bool_)


def count(words: Words, axis: int = -1) -> Ints:
    """The size of each set. It is quickest with the words on the first axis and many sets."""
    sizes: Ints = np.bitwise_count(words).sum(axis=axis, dtype=np.int32)
    return sizes
