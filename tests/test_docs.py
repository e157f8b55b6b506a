"""Runs the `python` and `sh` examples of the README and the manual, a page at a time.

Each page starts in an empty folder that has `web/examples`, and its examples share their state.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from shortleaf.cli.assignment import dt_create, dt_predict
from shortleaf.cli.main import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
OURS = {"shortleaf": main, "dt_create": dt_create, "dt_predict": dt_predict}
# These install, build, test or time the project, which the other checks cover.
NOT_RUN = ("npm", "npx", "pip", "pipx", "git", "cd", "python", "python3", "export", "dot")

pytestmark = [pytest.mark.native, pytest.mark.filterwarnings("ignore::UserWarning")]


def examples_of(page):
    fences = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [(language, code) for language, code in fences if language in ("python", "sh")]


def run_line(line, capsys):
    words = shlex.split(line, comments=True)
    while words and re.match(r"[A-Z_]+=", words[0]):
        del words[0]
    if not words or words[0] in NOT_RUN:
        return
    end = next((at for at, word in enumerate(words) if word in (">", "|")), len(words))
    capsys.readouterr()
    code = OURS[words[0]](words[1:end])
    out, err = capsys.readouterr()
    assert code == 0, f"{line}\n{err}"
    if words[end:][:1] == [">"]:
        Path(words[end + 1]).write_text(out, encoding="utf-8")


@pytest.mark.parametrize("page", [*filter(examples_of, PAGES)], ids=lambda page: page.name)
def test_examples(page, examples, tmp_path, monkeypatch, capsys):
    shutil.copytree(examples, tmp_path / "web" / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("shortleaf.training.DEFAULT_WORK", 10_000)  # they need only run
    names = {}
    for language, code in examples_of(page):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
        else:
            for line in code.replace("\\\n", " ").splitlines():
                run_line(line, capsys)
