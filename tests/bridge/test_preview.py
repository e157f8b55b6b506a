"""What the data view is sent."""

import numpy as np
import pytest

from shortleaf.bridge import preview, session
from shortleaf.bridge.plain import to_page
from tests.data.reading_kit import read


@pytest.fixture
def hold(monkeypatch):
    return lambda text: monkeypatch.setattr(session, "current", session.Session(read(text)))


def test_a_window_skips_rows_with_no_class_and_keeps_their_lines(hold):
    hold("x,y,class\n1,a,\n" + "".join(f"{n}.50,b,{'pq'[n % 2]}\n" for n in range(20_000)))
    sent = to_page(preview.window([0, 19_999], 0, 8))
    assert sent["texts"] == [["0.50", "b", "p"], ["19999.50", "b", "q"]]
    assert (sent["lines"], sent["labels"]) == ([3, 20_002], [0, 1])
    assert to_page(preview.window([], 1, 1))["texts"] == []
    assert to_page(preview.layout())["header_line"] == 1


def test_bars_count_every_known_value_once_and_colour_the_selected(hold):
    numbers = ["-inf", "-1e308", "0", "1e308", ""]
    hold("x,y,z,class\n" + "".join(f"{numbers[n % 5]},c{n % 20},7,{n % 2}\n" for n in range(100)))
    x, y, z = preview.distributions(["x", "y", "z"], np.arange(5, dtype=np.int32).tobytes())
    assert [(bar["total"], bar["counts"]) for bar in x["bars"] if bar["total"]] == [
        (40, [1, 1]),
        (20, [1, 0]),
        (20, [0, 1]),
    ]
    assert (y["bars"][-1]["label"], y["bars"][-1]["total"]) == ("5 others", 25)
    assert z["bars"] == [{"label": "7", "total": 100, "counts": [3, 2]}]
