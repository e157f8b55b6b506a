"""Fits a learner in steps, so that a lesson can drop the fit when its controls change."""

from collections.abc import Generator

from shortleaf.data.table import Table
from shortleaf.model.model import Model
from shortleaf.model.settings import Settings
from shortleaf.training import Training


def fitting(table: Table, settings: Settings) -> Generator[None, None, Model]:
    training = Training(table, settings)
    for _ in training.run():
        yield None
    return training.model()
