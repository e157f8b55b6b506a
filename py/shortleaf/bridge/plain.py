"""The values that may cross between Python and the page: what JSON has, infinities, and bytes.

Pyodide would pass anything else as a live proxy, which leaks and cannot leave the worker.
"""

import dataclasses
from collections.abc import Mapping

import numpy as np

_SCALARS = {str, int, float, bool, bytes}


def to_page(value: object, null: object = None) -> object:
    """Builds plain data. None becomes `null`, since Pyodide alone would make it `undefined`."""
    if type(value) in _SCALARS:
        return value
    if value is None:
        return null
    if isinstance(value, np.ndarray | np.generic):
        return to_page(value.tolist(), null)
    if isinstance(value, list | tuple | range):
        if _SCALARS.issuperset(map(type, value)):
            return list(value)
        return [to_page(item, null) for item in value]
    if isinstance(value, Mapping):
        return {str(key): to_page(item, null) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        fields = dataclasses.fields(value)
        return {field.name: to_page(getattr(value, field.name), null) for field in fields}
    raise TypeError(f"A {type(value).__name__} cannot be sent to the page")


def from_page(value: object, null: object = None) -> object:
    """Undoes Pyodide's choices: `null` becomes None, bytes are bytes, typed arrays are lists."""
    if value is null:
        return None
    if isinstance(value, memoryview):
        return value.tobytes() if value.format == "B" else value.tolist()
    if isinstance(value, list):
        return [from_page(item, null) for item in value]
    if isinstance(value, dict):
        return {key: from_page(item, null) for key, item in value.items()}
    return value
