import sys
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import pytest

from shortleaf.bridge.dispatch import Job
from shortleaf.bridge.plain import from_page, to_page
from shortleaf.errors import InputError


@pytest.fixture
def job(monkeypatch):
    def start(function, **args):
        monkeypatch.setitem(sys.modules, "shortleaf.bridge.toy", SimpleNamespace(f=function))
        return Job("toy.f", args)

    return start


def test_a_plain_function_ends_in_one_slice(job):
    assert job(lambda x: x + 1, x=1).advance(0) == {"state": "done", "value": 2, "progress": []}


def test_a_generator_reports_all_its_progress_and_then_its_result(job):
    def count():
        yield from [1, None, 2]
        return "end"

    assert job(count).advance(60) == {"state": "done", "value": "end", "progress": [1, 2]}
    assert job(count).advance(0) == {"state": "running", "progress": [1]}


def test_closing_runs_the_generator_s_clean_up(job):
    closed = []

    def endless():
        try:
            while True:
                yield
        finally:
            closed.append(True)

    running = job(endless)
    running.advance(0)
    assert not closed
    running.close()
    assert closed


@pytest.mark.parametrize(
    ("error", "state", "words"),
    [
        (InputError("No rows."), "refused", "No rows."),
        (MemoryError(), "refused", "more memory"),
        (KeyError("x"), "failed", "KeyError"),
    ],
)
def test_errors_arrive_after_the_progress_before_them(job, error, state, words):
    def failing():
        yield 1
        raise error

    reply = job(failing).advance(60)
    assert (reply["state"], reply["progress"]) == (state, [1])
    assert words in reply["message"]


def test_a_missing_library_is_named(job):
    assert job(lambda: __import__("absent_library")).advance(0)["missing"] == "absent_library"


def test_values_become_plain():
    @dataclass
    class Point:
        x: object

    value = {1: (np.float64(0.5), np.arange(2), None, b"a", Point(np.True_))}
    plain = to_page(value, null="null")
    assert plain == {"1": [0.5, [0, 1], "null", b"a", {"x": True}]}
    assert type(plain["1"][0]) is float
    with pytest.raises(TypeError, match="set"):
        to_page([{1}])


def test_arguments_lose_pyodide_s_types():
    null = object()
    args = {"a": [null, memoryview(b"ab")], "rows": np.array([3], np.int32).data}
    assert from_page(args, null) == {"a": [None, b"ab"], "rows": [3]}


def test_the_rehearsal_runs_and_leaves_the_session_alone():
    from shortleaf.bridge import session

    before = vars(session.current).copy()
    assert Job("rehearsal.rehearse", {}).advance(600)["state"] == "done"
    assert vars(session.current) == before
