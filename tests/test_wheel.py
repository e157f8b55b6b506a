"""The wheel, installed in a new environment, gives working commands outside the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

pytestmark = pytest.mark.native


@pytest.fixture(scope="module")
def installed(root, tmp_path_factory):
    """Runs a command of the new environment and returns what it prints."""
    import venv

    folder = tmp_path_factory.mktemp("installed")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})

    def run(*command, cwd=folder):
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    venv.create(folder, symlinks=os.name != "nt")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=root)
    pip = [sys.executable, "-m", "pip", "--python", folder, "install", "--no-index", "--no-deps"]
    run(*pip, "--no-compile", *folder.glob("*.whl"))
    # Borrow the dependencies. The link to the checkout among them is not followed from here.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return lambda name, *args: run(Path(paths["scripts"], name), *args)


def test_the_package_comes_from_the_wheel(installed, root):
    place = installed("python", "-c", "import shortleaf; print(shortleaf.__file__)")
    assert not Path(place.strip()).is_relative_to(root / "py")


def test_shortleaf_trains_and_predicts(installed, examples):
    iris = examples / "iris.csv"
    summary = installed("shortleaf", "train", iris, "--effort", "0", "--json", "-o", "model.json")
    assert json.loads(summary)["rows"] == 150
    lines = installed("shortleaf", "predict", "model.json", iris).splitlines()
    assert len(lines) == 151
    assert "predicted" in lines[0].split(",")


def test_the_assignment_commands_make_and_use_a_tree(installed, tmp_path):
    names, data, tree = (tmp_path / name for name in ("sky.names", "sky.data", "sky.tree"))
    names.write_text("dry, wet.\nsky: clear, grey.\n")
    data.write_text("clear, dry\ngrey, wet\n" * 5)
    installed("dt_create", names, data, tree)
    assert "wet" in installed("dt_predict", names, data, tree)
