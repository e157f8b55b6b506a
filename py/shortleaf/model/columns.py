"""Which of its columns a model asks about, and how much each one tells."""

import numpy as np

from shortleaf.arrays import Floats
from shortleaf.model.model import Model


def needed_columns(model: Model) -> list[int]:
    """Those that can change a prediction, the tree's first question first."""
    asked: list[int] = model.tree.column[model.tree.arity > 0].tolist()
    if model.mixture is not None:
        asked += [model.mixture.questions[at].column for at in model.mixture.question.tolist()]
    return list(dict.fromkeys(asked))


def information_shares(model: Model) -> Floats:
    """Each column's part of the entropy that the tree removes from its training rows."""
    tree = model.tree
    rows = tree.counts.sum(axis=1, keepdims=True)
    odds = np.divide(rows, tree.counts, out=np.ones_like(tree.counts), where=tree.counts > 0)
    bits = (tree.counts * np.log2(odds)).sum(axis=1)
    removed = bits - np.bincount(tree.parent[1:], bits[1:], tree.n_nodes)
    splits = tree.arity > 0
    by_column = np.bincount(tree.column[splits], removed[splits].clip(0), len(model.columns))
    return np.asarray(by_column / (by_column.sum() or 1), np.float64)
