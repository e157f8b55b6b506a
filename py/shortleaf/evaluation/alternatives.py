"""What the search found besides its best tree, in the table's own words."""

from dataclasses import dataclass, replace

from shortleaf.export.rules import outline_text
from shortleaf.model.model import Model
from shortleaf.training import Training


@dataclass(frozen=True)
class RunnerUp:
    extra_bits: float
    leaves: int
    outline: str


@dataclass(frozen=True)
class Alternatives:
    """Among the trees that were searched, each weighted by its description length."""

    column_probabilities: dict[str, float]  # that the tree asks about the column; highest first
    runners_up: list[RunnerUp]


def alternatives(training: Training, model: Model) -> Alternatives | None:
    """None for a method that does not weigh trees."""
    insight = training.insight()
    if insight is None:
        return None
    chances = zip(model.columns, insight.importance.tolist(), strict=True)
    return Alternatives(
        {column.name: chance for column, chance in sorted(chances, key=lambda pair: -pair[1])},
        [
            RunnerUp(
                other.extra_bits, other.tree.n_leaves, outline_text(replace(model, tree=other.tree))
            )
            for other in insight.runners_up
        ],
    )
