import json
import math

import numpy as np
import pytest

from shortleaf.errors import InputError
from shortleaf.model.settings import Settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("method", "cart"),
        ("code", None),
        ("alpha", 0),
        ("alpha", math.nan),
        ("alpha", "0.5"),
        ("max_depth", -1),
        ("max_depth", 2.5),
        ("max_depth", True),
        ("penalty", math.inf),
        ("effort", -1),
        ("seconds", "soon"),
        ("average", "no"),
        ("devices", "memo"),
        ("lookahead", 8),
        ("edition", 0),
        ("edition", 1.5),
    ],
)
def test_a_bad_value_is_named(name, value):
    with pytest.raises(InputError, match=f"^{name} must be .*, not "):
        Settings(**{name: value})


def test_values_become_plain_and_survive_json():
    settings = Settings(
        max_depth=np.int64(3),
        alpha=np.float32(1),
        effort=math.inf,
        merge=np.True_,
        devices=["memo"],
    )
    assert settings == Settings(max_depth=3, alpha=1.0, effort=None, merge=True, devices=("memo",))
    assert Settings.from_plain(json.loads(json.dumps(settings.to_plain()))) == settings


def test_an_unknown_setting_is_named():
    with pytest.raises(InputError, match='"depth"'):
        Settings.from_plain({"depth": 3})
