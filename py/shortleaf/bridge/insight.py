"""Why this tree: each node's bits and losing splits, the columns that matter, the runners-up."""

from collections.abc import Generator

import numpy as np

from shortleaf.bridge import session
from shortleaf.bridge.result import tree_data
from shortleaf.bridge.search import steps_to
from shortleaf.export.conditions import Condition
from shortleaf.export.wording import condition_text
from shortleaf.model.columns import information_shares
from shortleaf.model.model import Model
from shortleaf.search.insight import Insight, Rival
from shortleaf.training import Training
from shortleaf.tree.question import Form

_MOST_COLUMNS = 20
_LEAST_CHANCE = 0.005


def look(model: str) -> Generator[None, None, dict[str, object]]:
    """`Insight` of web/src/state/types.ts."""
    fitted = session.model(model)
    insight = yield from _insight(fitted)
    shares = information_shares(fitted)
    chances = np.zeros_like(shares) if insight is None else insight.importance
    order = np.lexsort((-chances, -shares))
    columns = [
        {
            "name": fitted.columns[column].name,
            "share": shares[column],
            "chance": None if insight is None else chances[column],
        }
        for column in order[(shares[order] > 0) | (chances[order] >= _LEAST_CHANCE)][:_MOST_COLUMNS]
    ]
    if insight is None:
        return {"columns": columns, "nodes": None, "runners_up": None}
    nodes = [
        {**vars(node), "rivals": [_rival_data(fitted, rival) for rival in node.rivals]}
        for node in insight.nodes
    ]
    runners_up = [
        {
            "tree": tree_data(
                other.tree, fitted.columns, fitted.target, fitted.decide(other.tree.probabilities)
            ),
            "extra_bits": other.extra_bits,
        }
        for other in insight.runners_up
    ]
    return {"columns": columns, "nodes": nodes, "runners_up": runners_up}


def _insight(fitted: Model) -> Generator[None, None, Insight | None]:
    """Repeats the search if this worker did not make the model."""
    held, work = session.current, fitted.report.work
    if held.table is None or fitted.settings.method not in ("mdl", "consensus"):
        return None
    if (
        held.search
        and held.search.settings == fitted.settings
        and held.search.training.work == work
    ):
        training = held.search.training
    else:
        training = Training(held.table, fitted.settings)
        for _ in steps_to(training, work):
            yield
    insight = training.insight()
    return insight if insight and len(insight.nodes) == fitted.tree.n_nodes else None


def _rival_data(fitted: Model, rival: Rival) -> dict[str, object]:
    question, text = rival.question, None
    if question is not None:
        sizes = [question.routes.count(branch) for branch in (0, 1)]
        branch = int(question.form == Form.SET and sizes[1] < sizes[0])  # the shorter list
        text = condition_text(
            fitted.columns[question.column], Condition.of_branch(question, branch)
        )
    return {"question": text, "extra_bits": rival.extra_bits}
