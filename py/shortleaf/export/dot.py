"""A tree in Graphviz's DOT language."""

import textwrap

from shortleaf.export.conditions import reading_order
from shortleaf.export.wording import count_text, one_line, verdicts, word_tree
from shortleaf.model.model import Model

# Okabe and Ito's colour-blind-safe set, lightened to stand behind black text.
_FILLS = ("#b3d5e8", "#f8e2b3", "#b3e2d5", "#f0d7e5", "#f2cfb3", "#cce9f8", "#fbf7c6")
_LINE_WIDTH = 28


def dot_text(model: Model) -> str:
    tree, verdict = model.tree, verdicts(model)
    questions, answers = word_tree(tree, model.columns)
    classes = model.target.categories
    lines = [
        "digraph tree {",
        "  graph [ordering=out];",
        '  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica];',
        '  edge [fontname=Helvetica, fontsize=11, color="#888888", arrowhead=none];',
    ]
    for node, depth in reading_order(tree):
        label, _, rows = verdict[node]
        if tree.arity[node]:
            text = _label(f"{questions[node]}?", f"{count_text(rows)} rows")
            lines.append(f"  n{node} [label={text}];")
        else:
            fill = _FILLS[label] if len(classes) <= len(_FILLS) else "#eeeeee"
            text = _label(classes[label], str(verdict[node]))
            lines.append(f'  n{node} [label={text}, fillcolor="{fill}"];')
        if depth:
            width = 1 + 5 * rows / (verdict[0].rows or 1)
            edge = f"n{tree.parent[node]} -> n{node}"
            lines.append(f"  {edge} [label={_label(answers[node])}, penwidth={width:.2f}];")
    return "\n".join([*lines, "}", ""])


def _label(*texts: str) -> str:
    """Graphviz reads backslash codes and HTML entities even inside quotes."""
    lines = (line for text in texts for line in textwrap.wrap(one_line(text), _LINE_WIDTH))
    safe = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(safe) + '"'
