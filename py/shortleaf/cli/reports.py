"""Costs and scores as text for the terminal."""

import json
import math

from shortleaf.cli.console import columns
from shortleaf.data.notes import counted
from shortleaf.evaluation.alternatives import Alternatives
from shortleaf.evaluation.scores import Scores
from shortleaf.export.wording import count_text, one_line, verdicts
from shortleaf.model.model import Model

_MOST_NAMED_CLASSES = 6
_MOST_COLUMNS = 20


def json_text(plain: object) -> str:
    return json.dumps(plain, allow_nan=False)


def cost_text(model: Model) -> str:
    report, tree = model.report, model.tree
    leaves = [verdict for verdict, n in zip(verdicts(model), tree.arity, strict=True) if n == 0]
    correct, rows = sum(leaf.correct for leaf in leaves), float(tree.counts[0].sum())
    lines = [
        f"{counted(tree.n_leaves, 'leaf', 'leaves')}, depth {tree.depth}. The tree fits "
        f"{count_text(correct)} of its {count_text(rows)} training rows.",
        f"Cost: {count_text(report.cost)} {report.unit} ({count_text(report.tree_cost)} for the "
        f"tree, {count_text(report.data_cost)} for the data).",
        report.claim,
        _surprise(model),
    ]
    return "\n".join(filter(None, lines))


def _surprise(model: Model) -> str:
    """Explains the two shapes that look like faults."""
    tree, labels = model.tree, model.decide(model.tree.probabilities)
    if tree.n_leaves == 1:
        if (tree.counts[0] > 0).sum() == 1:
            return "It asks nothing, since every row has the same class."
        return "It asks nothing, since no question that was tried is worth what it costs."
    for node in range(tree.n_nodes):
        below = tree.children(node)
        if len(below) == 2 and not tree.arity[below].any() and len(set(labels[below])) == 1:
            return "Where two sibling leaves name one class, they differ in how sure they are."
    return ""


def alternatives_text(found: Alternatives) -> str:
    chances = list(found.column_probabilities.items())[:_MOST_COLUMNS]
    rows = [(one_line(name), _percent(chance)) for name, chance in chances]
    blocks = [
        f"Among the trees searched, the chance that a column is asked about:\n{columns(rows)}"
    ]
    blocks += [
        f"Runner-up, at {other.extra_bits:+.2f} bits:\n{other.outline.rstrip()}"
        for other in found.runners_up
    ]
    return "\n\n".join(blocks)


def scores_text(scores: Scores, source: str) -> str:
    """`source` says which rows were tested, and on which tree."""
    low, high = scores.interval
    bits = f"{scores.bits_per_row:.3f} bits per row"
    if math.isinf(scores.bits):
        bits = "infinite: a row's class was given no chance"
    figures = [
        (
            "Accuracy",
            f"{scores.accuracy:.1%} ({scores.correct:,} of {scores.rows:,}; "
            f"95% interval {low:.1%} to {high:.1%})",
        ),
        ("Majority baseline", f"{scores.baseline:.1%}"),
        ("Prediction cost", bits),
    ]
    return f"{source}\n{columns(figures, left=2)}\n\n{matrix_text(scores)}"


def matrix_text(scores: Scores) -> str:
    """Many classes are numbered, so that the columns stay narrow."""
    names = heads = [one_line(name) for name in scores.classes]
    if len(names) > _MOST_NAMED_CLASSES:
        heads = [f"({number})" for number in range(1, len(names) + 1)]
        names = [f"{head} {name}" for head, name in zip(heads, names, strict=True)]
    by_class = zip(names, scores.matrix.tolist(), scores.recall.tolist(), strict=True)
    return columns(
        [
            ["Actual \\ Predicted", *heads, "Total", "Recall"],
            *([name, *_counts(row), _percent(recall)] for name, row, recall in by_class),
            ["Total", *_counts(scores.matrix.sum(axis=0).tolist()), ""],
            ["Precision", *map(_percent, scores.precision.tolist()), "", ""],
        ]
    )


def _counts(row: list[int]) -> list[str]:
    return [f"{count:,}" for count in (*row, sum(row))]


def _percent(part: float) -> str:
    return "-" if math.isnan(part) else f"{part:.1%}"
