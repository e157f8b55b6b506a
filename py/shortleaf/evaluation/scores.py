"""The confusion matrix, and the figures that are read from it."""

import math
from dataclasses import dataclass

import numpy as np

from shortleaf.arrays import Floats, Longs
from shortleaf.evaluation.trial import Outcome

_Z_95 = 1.959963984540054


@dataclass(frozen=True, eq=False)
class Scores:
    classes: tuple[str, ...]
    matrix: Longs  # [actual, predicted]
    majority_correct: int  # rows that the training rows' commonest class gets right
    bits: float  # to send the tested labels; infinite if one was given probability 0

    @classmethod
    def of(cls, outcome: Outcome, classes: tuple[str, ...]) -> "Scores":
        size = len(classes)
        cells = np.bincount(outcome.actual * size + outcome.predicted, minlength=size * size)
        with np.errstate(divide="ignore"):
            bits = 0.0 - math.fsum(np.log2(outcome.probability).tolist())
        majority_correct = int(np.count_nonzero(outcome.actual == outcome.majority))
        return cls(classes, cells.astype(np.int64).reshape(size, size), majority_correct, bits)

    @property
    def rows(self) -> int:
        return int(self.matrix.sum())

    @property
    def correct(self) -> int:
        return int(self.matrix.trace())

    @property
    def accuracy(self) -> float:
        return self.correct / self.rows

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the accuracy, which stays sensible near 0 and 1."""
        rows, correct, square = self.rows, self.correct, _Z_95**2
        middle = (correct + square / 2) / (rows + square)
        reach = _Z_95 * math.sqrt(correct * (rows - correct) / rows + square / 4) / (rows + square)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    @property
    def baseline(self) -> float:
        return self.majority_correct / self.rows

    @property
    def precision(self) -> Floats:
        """By class; NaN for one that was never predicted."""
        return self._hits_among(self.matrix.sum(axis=0))

    @property
    def recall(self) -> Floats:
        """By class; NaN for one that no tested row has."""
        return self._hits_among(self.matrix.sum(axis=1))

    @property
    def bits_per_row(self) -> float:
        return self.bits / self.rows

    def to_plain(self) -> dict[str, object]:
        """Fit for strict JSON: None stands for a figure that is undefined or infinite."""
        return {
            "rows": self.rows,
            "correct": self.correct,
            "accuracy": self.accuracy,
            "interval": list(self.interval),
            "baseline": self.baseline,
            "bits": _finite(self.bits),
            "bits_per_row": _finite(self.bits_per_row),
            "classes": list(self.classes),
            "matrix": self.matrix.tolist(),
            "precision": [_finite(value) for value in self.precision.tolist()],
            "recall": [_finite(value) for value in self.recall.tolist()],
        }

    def _hits_among(self, totals: Longs) -> Floats:
        with np.errstate(invalid="ignore"):
            return np.asarray(self.matrix.diagonal() / totals, np.float64)


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
