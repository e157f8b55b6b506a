"""What scikit-learn asks of a classifier, met without importing it until it calls."""

import sys
from importlib import import_module
from typing import Any, Self

from shortleaf.errors import InputError
from shortleaf.model.settings import Settings

_DEFAULTS = vars(Settings())


class NotFittedError(InputError, AttributeError):
    """A classifier was used before `fit`."""


def as_scikit_learn_knows(name: str, ours: type[Any]) -> type[Any]:
    """Its own exception or warning class if the program uses scikit-learn, and else ours."""
    return getattr(sys.modules.get("sklearn.exceptions"), name, ours)


class Conventions:
    """The parameters are the fields of Settings, stored as given and judged only by `fit`."""

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _DEFAULTS}

    def set_params(self, **params: Any) -> Self:
        for name in params.keys() - _DEFAULTS.keys():
            raise InputError(f"Invalid parameter {name!r}. Choose from {', '.join(_DEFAULTS)}.")
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        given = ((name, repr(value)) for name, value in self.get_params().items())
        changed = (f"{name}={text}" for name, text in given if text != repr(_DEFAULTS[name]))
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_tags__(self) -> Any:
        utils = import_module("sklearn.utils")
        return utils.Tags(
            estimator_type="classifier",
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags(),
            input_tags=utils.InputTags(allow_nan=True, string=True),
        )

    _estimator_type = "classifier"  # what releases before 1.6 read in place of tags
