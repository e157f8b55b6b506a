"""Builds the site and starts Chromium, for tests, benchmarks and screenshots alike."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def built_site(draft: bool) -> Iterator[Path]:
    """The folder that SHORTLEAF_SITE names, or else a new build of the checkout."""
    if folder := os.environ.get("SHORTLEAF_SITE"):
        yield Path(folder).resolve()
        return
    with TemporaryDirectory() as folder:
        command = ["node", "scripts/build.mjs", "--out", folder, *(["--draft"] if draft else [])]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        yield Path(folder)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser that CHROMIUM names, or one on PATH, or else Playwright's own."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        if not path and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        with playwright.chromium.launch(executable_path=path, args=["--disable-gpu"]) as browser:
            yield browser
