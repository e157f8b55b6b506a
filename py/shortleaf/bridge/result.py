"""A model as the page shows it. web/src/state/types.ts describes these forms."""

from collections.abc import Sequence

from shortleaf.arrays import Ints
from shortleaf.data.table import Column
from shortleaf.export.wording import word_tree
from shortleaf.model import file
from shortleaf.model.model import Model
from shortleaf.tree.tree import Tree, likeliest


def tree_data(
    tree: Tree, columns: Sequence[Column], target: Column, predicted: Ints | None = None
) -> dict[str, object]:
    questions, answers = word_tree(tree, columns)
    labels = (likeliest(tree.probabilities) if predicted is None else predicted).tolist()
    parents, counts = [-1, *tree.parent[1:].tolist()], tree.counts.tolist()
    nodes = [
        {
            "parent": parents[node],
            "children": list(tree.children(node)),
            "question": questions[node],
            "answer": answers[node],
            "counts": counts[node],
            "predicted": labels[node],
        }
        for node in range(tree.n_nodes)
    ]
    return {"target": target.name, "classes": target.categories, "nodes": nodes}


def result_data(model: Model) -> dict[str, object]:
    tree = model.tree
    return {
        "model": file.dumps(model),
        "tree": tree_data(tree, model.columns, model.target, model.decide(tree.probabilities)),
        "settings": model.settings.to_plain(),
        "report": {**vars(model.report), "cost": model.report.cost},
        "leaves": tree.n_leaves,
        "depth": tree.depth,
    }
