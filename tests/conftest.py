"""Fixtures for all tests of the engine, which run both natively and inside Pyodide."""

import os
import sys
from pathlib import Path

import pytest


def pytest_runtest_setup(item):
    if sys.platform == "emscripten" and item.get_closest_marker("native"):
        pytest.skip("needs what Pyodide lacks")


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def examples(root):
    return root / "web" / "examples"


@pytest.fixture(scope="session")
def data_folder():
    folder = os.environ.get("SHORTLEAF_DATA")
    if not folder:
        pytest.skip("SHORTLEAF_DATA does not name a folder of reference tables")
    return Path(folder)
