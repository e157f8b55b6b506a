"""The command line's switches reach the reader, and its notes reach the user."""

import argparse
import json

import pytest

from shortleaf.cli.main import main
from shortleaf.cli.reading import add_reading_switches, reading_options
from shortleaf.data.options import ReadOptions


@pytest.mark.parametrize(
    ("words", "switches"),
    [
        ("", {}),
        ("--use a --use b --ignore c", {"use": ["a", "b"], "ignore": ["c"]}),
        ("--categorical a --date b", {"types": {"a": "categorical", "b": "date"}}),
        ("--no-header --separator tab", {"header": 0, "separator": "\t"}),
        ("--month-first --decimal ,", {"day_first": False, "decimal": ","}),
        ("--missing -999 --not-missing NA", {"missing": ["-999"], "not_missing": ["NA"]}),
    ],
)
def test_switches_become_options(words, switches):
    parser = argparse.ArgumentParser()
    add_reading_switches(parser)
    options = reading_options(parser.parse_args(words.split()))
    assert options == ReadOptions(**switches)
    assert ReadOptions.from_dict(json.loads(json.dumps(options.as_dict()))) == options


def test_notes_go_to_stderr_with_warnings_first(tmp_path, capsys):
    rows = "".join(f"{n},{'oops' if n == 7 else n % 5},{n % 2}\n" for n in range(30))
    (tmp_path / "t.csv").write_text(f"n,x,class\n{rows}")
    assert main(["train", str(tmp_path / "t.csv"), "--json", "--effort", "0"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["ignored_columns"] == ["n"]
    assert err.index('Warning: Column "x": "oops" on line 9') < err.index('Note: Column "n": left')
