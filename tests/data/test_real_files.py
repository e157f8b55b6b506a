"""Published files give the counts that their list of sources states, or a message."""

import re

import pytest

from shortleaf.data.reading import read_table
from shortleaf.errors import InputError

TARGETS = {
    "csv/titanic.csv": "Survived",
    "csv/penguins.csv": "species",
    "csv/penguins_raw.csv": "Species",
    "csv/mushrooms.csv": "type",
    "lookalike/hypothyroid.data": "1",
    "lookalike/house-votes-84.data": "Class",
}
REFUSED = {
    "mlc/iris2Weighted.data": "row weights",
    "mlc/iris2Weighted.test": "row weights",
    "lookalike/example.data": "another dialect",
    "arff/airline.arff": "cannot be the class",
    "csv/bank-additional.short-row.csv": "line 782",
}
LISTED = re.compile(
    r"^\| (\w+/\S+).*? \| (\d+)[^|]* \| (\d+) \| (\d+|none) \| (\d+) \|", re.MULTILINE
)


def test_every_listed_file(data_folder):
    listed = LISTED.findall((data_folder / "files" / "SOURCES.md").read_text(encoding="utf-8"))
    assert len(listed) > 50
    for name, *counts in listed:
        path = data_folder / "files" / name
        if name in REFUSED:
            with pytest.raises(InputError, match=REFUSED[name]):
                read_table(path)
            continue
        table = read_table(path, TARGETS.get(name))
        classes = int((table.class_counts() > 0).sum())
        missing = sum(field.missing for field in table.fields)
        assert [table.n_rows, len(table.fields), classes, missing] == list(map(int, counts)), name


def test_clean_tables_keep_every_column(data_folder):
    paths = sorted((data_folder / "suite").glob("*.csv"))
    assert paths
    assert {path.name: read_table(path).ignored for path in paths} == {p.name: () for p in paths}
