"""Keeps the labels' own type in the model file, which otherwise knows classes only as text."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

_PLAIN = (bool, int, float)


def plain_labels(classes: NDArray[Any]) -> list[Any] | None:
    """None where the text says it all, or JSON has no form for the type."""
    labels = [value.item() if isinstance(value, np.generic) else value for value in classes]
    plain = classes.dtype.kind not in "mM" and _all_plain(labels)
    return labels if plain else None


def read_labels(plain: object, names: tuple[str, ...]) -> NDArray[Any]:
    if isinstance(plain, list) and len(plain) == len(names) and _all_plain(plain):
        return np.array(plain)
    return np.array(names, object)


def _all_plain(labels: list[Any]) -> bool:
    return all(type(label) in _PLAIN and abs(label) < math.inf for label in labels)
