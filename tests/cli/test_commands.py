import csv
import io
import json
import os
import select
import signal
import subprocess
import sys
from dataclasses import fields

import pytest

from shortleaf import TreeClassifier, read_table
from shortleaf.cli.main import main
from shortleaf.model.settings import Settings

ROWS = [
    f"{size},{'=red' if size % 2 else 'blue'},{'big' if size > 9 else 'small'}"
    for size in range(20)
]
TABLE = "\n".join(["size,colour,kind", *ROWS[1::2], *ROWS[::2], *ROWS])


@pytest.fixture
def shortleaf(capsys, tmp_path, monkeypatch):
    """Runs a command line in a folder that holds t.csv and its model, m.json."""

    def run(line, code=0):
        assert main(line.split()) == code
        return capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(TABLE)
    run("train t.csv --effort 0 -o m.json")
    return run


def test_train_prints_the_tree_and_says_where_its_scores_come_from(shortleaf):
    out = shortleaf("train t.csv --effort 0 --folds 4 --alternatives").out
    assert "Runner-up, at +" in out
    assert "├─ < 9.5 → small (20 of 20)" in out
    assert "4 separate fits" in out
    assert "Actual \\ Predicted" in out


@pytest.mark.parametrize(
    ("flag", "rows"), [("--folds", 40), ("--holdout 0.5", 20), ("--test t.csv", 40)]
)
def test_train_as_json(shortleaf, flag, rows):
    found = json.loads(shortleaf(f"train t.csv --json --ignore colour {flag}").out)
    wanted = {
        "rows": 40,
        "target": "kind",
        "ignored_columns": ["colour"],
        "leaves": 2,
        "proven": True,
    }
    assert wanted.items() <= found.items()
    assert found["cost"] == pytest.approx(found["lower_bound"])
    assert found["evaluation"]["rows"] == rows


def test_a_single_leaf_is_explained(shortleaf):
    assert "It asks nothing, since no question" in shortleaf("train t.csv --ignore size").out


def test_every_setting_is_a_flag(shortleaf):
    usage = shortleaf("train --help").out
    assert all(f"--{field.name.replace('_', '-')}" in usage for field in fields(Settings))
    flags = "--max-depth 1 --effort none --alpha 0.5 --balanced --devices memo,bound"
    settings = json.loads(shortleaf(f"train t.csv --json {flags}").out)["settings"]
    wanted = Settings(max_depth=1, effort=None, alpha=0.5, balanced=True, devices=("bound", "memo"))
    assert settings == wanted.to_plain()


def test_predict_keeps_the_input_and_agrees_with_python(shortleaf):
    header, *rows = csv.reader(io.StringIO(shortleaf("predict m.json t.csv").out))
    assert header == ["size", "colour", "kind", "predicted", "p_big", "p_small"]
    assert rows[0][:4] == ["1", "'=red", "small", "small"]
    probabilities = TreeClassifier.load("m.json").predict_proba(read_table("t.csv"))
    assert [[float(cell) for cell in row[4:]] for row in rows] == probabilities.tolist()
    assert "\n1,=red," in shortleaf("predict m.json t.csv --raw").out


def test_predict_needs_only_the_columns_that_the_tree_asks_about(shortleaf, tmp_path):
    (tmp_path / "new.csv").write_text("predicted,size\nx,3\ny,\nz,15\n")
    shortleaf("predict m.json new.csv -o out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [row["predicted"] for row in rows] == ["small", "big", "big"]
    assert float(rows[1]["p_big"]) == pytest.approx(0.5)


def test_evaluate(shortleaf):
    assert json.loads(shortleaf("evaluate m.json t.csv --json").out)["matrix"] == [[20, 0], [0, 20]]
    assert "100.0% (40 of 40;" in shortleaf("evaluate m.json t.csv").out


def test_export_takes_its_format_from_the_files_name(shortleaf, tmp_path):
    assert shortleaf("export m.json").out.startswith("IF   size < 9.5\n")
    shortleaf("export m.json -o tree.sql --table fruit")
    assert (tmp_path / "tree.sql").read_text() == TreeClassifier.load("m.json").export(
        "sql", "fruit"
    )


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("grow t.csv", 2, "grow"),
        ("train", 2, "DATA"),
        ("train t.csv --folds --holdout", 2, "not allowed"),
        ("train absent.csv", 1, "absent.csv"),
        ("train t.csv --target weight", 1, "weight"),
        ("train t.csv --max-depth deep", 1, "--max-depth must be"),
        ("train t.csv --folds 1", 1, "2 folds"),
        ("train t.csv --test other.csv", 1, "size"),
        ("train t.csv -o nowhere/m.json", 1, "no folder"),
        ("train t.csv -o .", 1, "is a folder"),
        ("train t.csv -o ./t.csv", 1, "an input"),
        ("train t.csv -o - --json", 1, "stdout"),
        ("predict t.csv m.json", 1, "not a Shortleaf model"),
        ("predict absent.json t.csv", 1, "absent.json"),
        ("predict m.json other.csv -o m.json", 1, "an input"),
        ("predict m.json other.csv", 1, "size"),
        ("evaluate m.json unlabelled.csv", 1, "kind"),
        ("export m.json -o tree.png", 1, ".png"),
    ],
)
def test_a_mistake_gets_one_line_and_destroys_nothing(shortleaf, tmp_path, line, code, cause):
    (tmp_path / "other.csv").write_text("weight,colour\n1,blue\n2,blue\n")
    (tmp_path / "unlabelled.csv").write_text("size,colour\n1,blue\n2,blue\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    out, err = shortleaf(line, code)
    messages = [text for text in err.splitlines() if not text.startswith("Note")]
    assert out == "" and len(messages) == 1 and cause in messages[0]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_terminal_that_knows_only_ascii(shortleaf, monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(Terminal(), "ascii"))
    shortleaf("export m.json --format tree")
    assert b"`- >= 9.5 -> big" in sys.stdout.buffer.getvalue()


def start(root, *args, **streams):
    command = [sys.executable, "-m", "shortleaf", *map(str, args)]
    return subprocess.Popen(command, cwd=root / "py", **streams)


@pytest.mark.native
def test_a_closed_pipe_is_silent_and_the_model_is_saved(root, examples, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with start(
        root, "train", examples / "iris.csv", "--effort=0", "-o", tmp_path / "m", **pipes
    ) as child:
        child.stdout.close()
        assert b"Error" not in child.stderr.read()
        assert child.wait() in (1, 141)
    assert TreeClassifier.load(tmp_path / "m").n_leaves_ > 1


@pytest.mark.native
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_ctrl_c_at_the_progress_bar_saves_the_best_tree(root, examples, tmp_path):
    screen, terminal = os.openpty()
    args = ("train", examples / "credit-a.csv", "--effort=none", "--json", "-o", tmp_path / "m")
    with start(
        root,
        *args,
        stdout=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        shown = b""
        while b"best" not in shown and select.select([screen], [], [], 30)[0]:
            shown += os.read(screen, 1000)
        child.send_signal(signal.SIGINT)
        summary = json.load(child.stdout)
        assert child.wait() == 130
    os.close(screen)
    os.close(terminal)
    assert summary["interrupted"] and not summary["proven"]
    assert TreeClassifier.load(tmp_path / "m").n_leaves_ == summary["leaves"] > 1


def test_a_test_file_has_its_own_header_and_is_no_test_if_it_repeats_the_training_rows(
    shortleaf, tmp_path
):
    (tmp_path / "titled.csv").write_text(f"A\ntitle\n{TABLE}")
    assert "own training rows" in shortleaf("train titled.csv --header 3 --test t.csv").out


def test_predictions_are_not_passed_off_as_a_workbook(shortleaf):
    assert "Name a .csv file" in shortleaf("predict m.json t.csv -o out.xlsx", code=1).err
