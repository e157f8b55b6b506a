"""`TreeClassifier`: the engine behind scikit-learn's interface. docs/python.md describes it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from shortleaf.arrays import Floats
from shortleaf.estimator.conventions import Conventions, NotFittedError, as_scikit_learn_knows
from shortleaf.estimator.inputs import Layout, labelled_table, training_table, values_of, warn
from shortleaf.estimator.labels import plain_labels, read_labels
from shortleaf.evaluation import splits
from shortleaf.evaluation.alternatives import alternatives
from shortleaf.evaluation.scores import Scores
from shortleaf.evaluation.trial import judge, try_splits
from shortleaf.export.formats import export_text
from shortleaf.interruption import run_until_interrupted
from shortleaf.model import file
from shortleaf.model.columns import information_shares
from shortleaf.model.editions import LATEST
from shortleaf.model.model import Model
from shortleaf.model.settings import ALL_DEVICES, Settings
from shortleaf.training import Training


class TreeClassifier(Conventions):
    """A small decision tree, proven shortest where that can be done.

    method: "mdl" (the shortest description), "consensus", "errors", "gain", "quinlan-rivest" or
        "wallace-patrick".
    code: the tree code: "auto", "uniform", "half", "quinlan-rivest" or "wallace-patrick".
    alpha: the leaf code: "auto", "quinlan-rivest", 0.5 (Krichevsky-Trofimov), 1 (Laplace), ...
    search: "auto", "depth-first" or "breadth-first".
    max_depth: the most questions on any path.
    penalty: errors per leaf for "errors"; the prune value for "gain".
    effort: a multiple of the default work; 0 for the first tree only, None for a proof.
    seconds: a limit on the time, which makes the tree depend on the machine.
    average: predict with the weighted mixture of trees.
    balanced: weigh the classes equally when deciding.
    merge: merge sibling leaves that predict the same class.
    devices, lookahead: for the search "depth-first" and the method "wallace-patrick".
    criterion, sharing, pruning: for the method "gain".
    edition: of the automatic choices; 1 repeats the trees of Shortleaf 0.1.
    """

    def __init__(
        self,
        method: str = "mdl",
        code: str = "auto",
        alpha: float | str = "auto",
        search: str = "auto",
        max_depth: int | None = None,
        penalty: float = 1.0,
        effort: float | None = 1.0,
        seconds: float | None = None,
        average: bool = False,
        *,
        balanced: bool = False,
        merge: bool = False,
        devices: Sequence[str] = ALL_DEVICES,
        lookahead: int = 2,
        criterion: str = "gain",
        sharing: str = "by-class",
        pruning: str = "total",
        edition: int = LATEST,
    ) -> None:
        self.method = method
        self.code = code
        self.alpha = alpha
        self.search = search
        self.max_depth = max_depth
        self.penalty = penalty
        self.effort = effort
        self.seconds = seconds
        self.average = average
        self.balanced = balanced
        self.merge = merge
        self.devices = devices
        self.lookahead = lookahead
        self.criterion = criterion
        self.sharing = sharing
        self.pruning = pruning
        self.edition = edition

    def fit(self, X: Any, y: Any = None) -> Self:
        """Takes an array or a data frame and its classes, or a Table. Ctrl-C keeps the best."""
        settings = Settings(**self.get_params())
        table, classes, layout = training_table(X, y)
        training = Training(table, settings)
        interrupted = run_until_interrupted(training)
        self._adopt(training.model(), classes, layout)
        self.notes_ = [str(note) for note in table.notes]
        # Only a fit that weighs trees anyway is made to wait for these.
        weighs = settings.average or settings.method == "consensus"
        found = alternatives(training, self.model_) if weighs else None
        self.column_probabilities_ = found and found.column_probabilities
        self.runners_up_ = found and found.runners_up
        if interrupted:
            warn(
                "Interrupted: this is the best tree so far. A quick second Ctrl-C stops everything."
            )
        return self

    def predict_proba(self, X: Any) -> Floats:
        """A row for each case, and a column for each of `classes_`."""
        model = self._fitted()
        return model.probabilities(values_of(X, model, self._layout))

    def predict(self, X: Any) -> NDArray[Any]:
        decided = self._fitted().decide(self.predict_proba(X))
        return self.classes_[decided]

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """The accuracy."""
        outcome = judge(
            self._fitted(), labelled_table(X, y, self.model_, self.classes_, self._layout)
        )
        weights = None if sample_weight is None else np.asarray(sample_weight)[outcome.rows]
        return float(np.average(outcome.actual == outcome.predicted, weights=weights))

    def evaluate(self, X: Any, y: Any = None) -> Scores:
        """The confusion matrix and its figures: a fair test only on rows that `fit` did not see."""
        table = labelled_table(X, y, self._fitted(), self.classes_, self._layout)
        return Scores.of(judge(self.model_, table), table.classes)

    def cross_validate(
        self,
        X: Any,
        y: Any = None,
        *,
        folds: int = splits.DEFAULT_FOLDS,
        holdout: float | None = None,
        seed: int = 0,
    ) -> Scores:
        """Scores the settings by separate fits, on stratified folds or else one held-out part."""
        settings, table = Settings(**self.get_params()), training_table(X, y)[0]
        parts = (
            splits.folds(table, folds, seed)
            if holdout is None
            else [splits.holdout(table, holdout, seed)]
        )
        return Scores.of(try_splits(table, settings, parts), table.classes)

    def export(self, format: str = "rules", table: str = "data") -> str:
        """As "rules", "tree", "dot", "python" or "sql"; `table` names the table that SQL reads."""
        return export_text(self._fitted(), format, table)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the model file, which the page and the command line open too."""
        model = self._fitted()
        file.save(model, path, labels=plain_labels(self.classes_), inputs=self._layout._asdict())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        document = file.parse(Path(path).read_bytes(), str(path))
        model = file.read_model(document, str(path))
        classes = read_labels(document.get("labels"), model.target.categories)
        classifier = cls(**vars(model.settings))
        classifier._adopt(model, classes, Layout.read(document.get("inputs"), model.columns))
        return classifier

    @property
    def feature_importances_(self) -> Floats:
        """Each column's part of the information that the tree gains on its training rows."""
        shares = information_shares(self._fitted())
        importances = np.zeros(self._layout.width)
        importances[self._layout.kept] = shares
        return importances

    def __str__(self) -> str:
        return self.export("tree").rstrip() if hasattr(self, "model_") else repr(self)

    def _adopt(self, model: Model, classes: NDArray[Any], layout: Layout) -> None:
        self.model_, self.classes_, self._layout = model, classes, layout
        self.n_leaves_, self.depth_ = model.tree.n_leaves, model.tree.depth
        report = model.report
        self.cost_, self.lower_bound_ = report.cost, report.lower_bound
        self.proven_, self.claim_ = report.proven, report.claim
        self.n_features_in_ = layout.width
        vars(self).pop("feature_names_in_", None)
        if layout.names is not None:
            self.feature_names_in_ = np.array(layout.names, object)

    def _fitted(self) -> Model:
        if not hasattr(self, "model_"):
            fault = as_scikit_learn_knows("NotFittedError", NotFittedError)
            raise fault("This TreeClassifier is not fitted yet. Call fit first.")
        return self.model_
