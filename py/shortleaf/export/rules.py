"""A tree as if-then rules, one for each leaf, and as an indented outline."""

from typing import NamedTuple

from shortleaf.export.conditions import conditions_by_node, reading_order
from shortleaf.export.wording import Verdict, condition_text, one_line, verdicts, word_tree
from shortleaf.model.model import Model
from shortleaf.tree.question import MIX

_SHARING_NOTE = (
    "Where a rule does not say where a missing or unseen value goes, the case is shared among\n"
    "the branches in proportion to their training rows."
)


class Rule(NamedTuple):
    leaf: int
    conditions: list[str]  # at most one for each column
    verdict: Verdict


def list_rules(model: Model) -> list[Rule]:
    """In the order in which a picture shows the leaves."""
    paths, verdict = conditions_by_node(model.tree), verdicts(model)
    return [
        Rule(
            node,
            [condition_text(model.columns[i], known) for i, known in paths[node].items()],
            verdict[node],
        )
        for node, _ in reading_order(model.tree)
        if model.tree.arity[node] == 0
    ]


def rules_text(model: Model) -> str:
    blocks = []
    for _, conditions, verdict in list_rules(model):
        lines = [f"{'AND ' if i else 'IF  '} {text}" for i, text in enumerate(conditions)]
        label = model.target.categories[verdict.label]
        lines.append(f"{'THEN' if lines else 'ALWAYS'} {model.target.name} is {label} ({verdict})")
        blocks.append("\n".join(map(one_line, lines)))
    if (model.tree.missing[model.tree.arity > 0] == MIX).any():
        blocks.append(_SHARING_NOTE)
    return "\n\n".join(blocks) + "\n"


def outline_text(model: Model) -> str:
    tree, verdict = model.tree, verdicts(model)
    questions, answers = word_tree(tree, model.columns)
    lines = []
    stems: list[str] = []  # what each ancestor draws on the lines below it
    for node, depth in reading_order(tree):
        label = model.target.categories[verdict[node].label]
        text = f"{questions[node]}?" if tree.arity[node] else f"{label} ({verdict[node]})"
        if depth:
            last = node == tree.children(int(tree.parent[node]))[-1]
            del stems[depth - 1 :]
            text = f"{''.join(stems)}{'└─' if last else '├─'} {answers[node]} → {text}"
            stems.append("   " if last else "│  ")
        lines.append(one_line(text))
    return "\n".join(lines) + "\n"
