"""Fits a toy table while the user is still choosing theirs.

A first fit spends most of its time on imports and on compiling NumPy's WebAssembly. The imports
are made here one by one, so that a real call can cut in.
"""

from collections.abc import Iterator
from importlib import import_module

_MODULES = ["data.table", "data.reading", "model.file", "search.learner", "bridge.scoring"]


def rehearse() -> Iterator[None]:
    for name in _MODULES:
        import_module(f"shortleaf.{name}")
        yield

    from shortleaf.bridge.result import result_data
    from shortleaf.data.options import ReadOptions
    from shortleaf.data.reading import read_files
    from shortleaf.model.settings import Settings
    from shortleaf.training import fit

    rows = "".join(f"{n % 7 / 2},{'abc'[n % 3]},{n % 7 > 2}\n" for n in range(40))
    table = read_files({"toy.csv": f"size,kind,class\n,a,True\n{rows}".encode()}, ReadOptions())
    yield
    result_data(fit(table, Settings(effort=0)))
