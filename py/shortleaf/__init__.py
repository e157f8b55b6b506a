"""Small, readable decision trees, proven shortest where that can be done.

Names load on first use, so that the command line and the page pay only for what they need.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from shortleaf.errors import InputError

if TYPE_CHECKING:
    from shortleaf.data.reading import read_table
    from shortleaf.data.table import Table
    from shortleaf.estimator.classifier import TreeClassifier

__all__ = ["InputError", "Table", "TreeClassifier", "read_table"]
__version__ = "0.2.0"

_HOMES = {
    "Table": "data.table",
    "TreeClassifier": "estimator.classifier",
    "read_table": "data.reading",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
