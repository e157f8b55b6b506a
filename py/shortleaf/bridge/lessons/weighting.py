"""Why choose one tree? Weighting against maximizing, on typed bits and on XD6."""

from collections.abc import Generator
from dataclasses import replace
from itertools import product
from typing import Any

from shortleaf.bridge.lessons.fitting import fitting
from shortleaf.data.generators import xd6
from shortleaf.experiments.comparison import THESIS, figures
from shortleaf.search.thesis.context_tree import ContextTree

_DEPTH = 3
_SIZES = (100, 200, 400)

Curves = dict[str, Any]


def coded(text: str) -> dict[str, Any]:
    """Nodes come breadth first, so node i has the children 2i + 1 and 2i + 2."""
    tree, lengths = ContextTree(_DEPTH), []
    for bit in text:
        tree.feed(bit)
        lengths.append((tree.weighted_bits, tree.maximized_bits))
    leaves = tree.best_leaves()
    contexts = [
        "".join(bits) for depth in range(_DEPTH + 1) for bits in product("01", repeat=depth)
    ]
    return {
        "nodes": [
            {
                "context": context,
                "counts": list(tree.node(context).counts),
                "in_best": any(leaf.startswith(context) for leaf in leaves),
                "current": tree.context.startswith(context),
            }
            for context in contexts
        ],
        "best_leaves": len(leaves),
        "lengths": [(0.0, ContextTree(_DEPTH).maximized_bits), *lengths],
        "chance_of_one": tree.feed("1")[0],
    }


def learning_curves(seed: int) -> Generator[Curves | None, None, Curves]:
    """The exact error of the shortest tree and of the mixture, as one sample grows."""
    source = xd6()
    curves: Curves = {"sizes": _SIZES, "tree": [], "mixture": [], "floor": 100 * source.bayes_error}
    for rows in _SIZES:
        model = yield from fitting(source.sample(rows, seed), replace(THESIS, average=True))
        curves["tree"].append(figures(replace(model, mixture=None), source).error)
        curves["mixture"].append(figures(model, source).error)
        yield curves
    return curves
