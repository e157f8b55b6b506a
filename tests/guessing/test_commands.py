import json

import pytest

from shortleaf.cli.main import main
from shortleaf.data.c45_writing import row_lines
from shortleaf.model.file import save
from shortleaf.training import fit
from tests.gain.test_commands import run
from tests.guessing.test_replay import UNPRUNED, independent_bits

STEPS = """\
[ ] 1. Skip x0 and assume "< 0.5" (90% of cases).
      * < 0.5: go to 2.
        ≥ 0.5: go to 3.
[ ] 2. Skip x1 and assume "< 0.5" (90% of cases).
      * < 0.5: conclude "0". Check it; if it is wrong, restart at 2, then at 1.
        ≥ 0.5: conclude "1".
[ ] 3. Test x1 (after a restart).
      * < 0.5: conclude "2".
        ≥ 0.5: conclude "3".
"""


@pytest.fixture
def files(tmp_path):
    table = independent_bits()
    save(fit(table, UNPRUNED), tmp_path / "model.json")
    (tmp_path / "rows.csv").write_text("x0,x1,class\n" + "".join(row_lines(table)))
    return tmp_path / "model.json", tmp_path / "rows.csv"


def test_plan_prints_the_comparison_the_advice_and_the_checklist(files):
    printed = run(main, "plan", *files, "--cost", "x0=20", "--check", 1)
    assert "21.00" in next(line for line in printed.splitlines() if line.startswith("plain tree"))
    assert "Use the plan. On the replayed rows, it saves 17.52 a case (83%)." in printed
    assert printed.endswith(STEPS)


def test_plan_as_json(files):
    found = json.loads(run(main, "plan", *files, "--json"))
    assert (found["check"], found["full_cost"], found["recommended"]) == (1, 2, "plan")
    assert found["replay"]["cost"] == pytest.approx(found["cost"])


def test_dear_checks_recommend_the_plain_tree(files):
    assert "Use the plain tree." in run(main, "plan", files[0], "--check", 9)


@pytest.mark.parametrize(
    ("cost", "message"),
    [("x9=1", "no column"), ("x0", "COLUMN=NUMBER"), ("3", "COLUMN=NUMBER"), ("x0=-1", "from 0")],
)
def test_a_bad_cost_is_named(files, cost, message):
    assert message in run(main, "plan", files[0], "--cost", cost, status=1)


def test_the_depth_eight_means_agree_with_the_expected_ones():
    lines = run(main, "guessing", "--trees", 30).splitlines()
    assert [line.split()[-3:] for line in lines[2:4]] == [
        ["1.64", "1.70", "yes"],
        ["2.14", "2.13", "yes"],
    ]
