"""A tree in the layout that the course assignment prescribes."""

from collections.abc import Iterator, Sequence

from shortleaf.data.printing import format_value
from shortleaf.data.table import Column
from shortleaf.tree.question import Form
from shortleaf.tree.tree import Tree


def tree_lines(tree: Tree, columns: Sequence[Column]) -> Iterator[str]:
    """The lines of a tree that the information-gain learner grew."""
    waiting = [(0, 0, "")]  # a node, its indent, and the line of the branch that leads to it
    while waiting:
        node, indent, branch = waiting.pop()
        if branch:
            yield branch
        if tree.form[node] == Form.LEAF:
            counts = ", ".join(f"{count:.1f}" for count in tree.counts[node].tolist())
            yield f"{' ' * indent}Class=[ {counts} ]"
            continue
        column = columns[tree.column[node]]
        yield " " * indent + column.name
        if tree.form[node] == Form.CUT:
            cut = format_value(column, float(tree.cut[node]))
            indent, labels = indent + 1, [f"< {cut}", f">= {cut}"]
        else:
            indent, labels = indent + 2, [f"={category}" for category in column.categories]
        for child, label in reversed(list(zip(tree.children(node), labels, strict=True))):
            waiting.append((child, indent + 3, " " * indent + label))


def before_and_after(
    grown: Tree, pruned: Tree, columns: Sequence[Column], value: float
) -> Iterator[str]:
    """The lines that `dt_create` prints."""
    yield "Tree before pruning:"
    yield ""
    yield from tree_lines(grown, columns)
    yield ""
    yield f"Tree after pruning (PRUNEVALUE {value}):"
    yield ""
    yield from tree_lines(pruned, columns)
