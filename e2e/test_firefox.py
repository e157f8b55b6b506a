import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from e2e.steps import finished_tree, open_file

FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox") or shutil.which("firefox-esr")


def unwrapped(nodes):
    """The browsers measure text differently, and so break its lines at other spaces."""
    return [text.replace(" ", "") for text in nodes]


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_firefox_finds_the_tree_that_chromium_finds(page, site, examples):
    address, file = f"{site}#effort=0.1", examples / "penguins.csv"
    command = ["node", Path(__file__).with_name("firefox.mjs"), FIREFOX, address, file]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=300).stdout
    page.goto(address)
    open_file(page, file)
    shown = json.loads(printed)
    assert shown["errors"] == []
    assert unwrapped(shown["nodes"]) == unwrapped(finished_tree(page))
