"""Rows of totals are no cases, and cases are no rows of totals."""

import numpy as np
import pytest

from tests.data.reading_kit import content_of, notes_of, read

ROWS = [f"{'north' if n < 5 else 'south'},{n}.25,{n % 3},{n % 2}\n" for n in range(10)]
CLEAN = "region,amount,items,class\n" + "".join(ROWS)


@pytest.mark.parametrize(
    "footer",
    [
        ",47.5,9,5",
        ",,,5",
        "\nYhteensä,47.50,,5",
        "Mittelwert,4.75,0.9,0.5",
        ",47.5,9,5\n,4.75,0.9,0.5",
        "Count,10,10,10",
    ],
)
@pytest.mark.parametrize("marks", [",.", ";,"])
def test_sums_and_means_are_skipped_whatever_their_label(footer, marks):
    table = read((CLEAN + footer).translate(str.maketrans(",.", marks)))
    assert content_of(table) == content_of(read(CLEAN))
    assert "a row of totals" in notes_of(table)


def test_subtotals_go_with_their_grand_total():
    lines = [*ROWS[:5], "north Total,11.25,4,2\n", *ROWS[5:], "south Total,36.25,5,3\n"]
    table = read("region,amount,items,class\n" + "".join(lines) + "Grand Total,47.5,9,5\n")
    assert content_of(table) == content_of(read(CLEAN))
    assert table.cells.lines.tolist() == [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]


@pytest.mark.parametrize("row", ["Total,3.5,2,1", "north,47.5,9,5", ",47.5,8,5", ",4.75,,1"])
def test_a_case_that_only_resembles_totals_stays(row):
    assert read(CLEAN + row).n_rows == 11


def test_small_tables_of_small_numbers_keep_their_last_row():
    random = np.random.RandomState(0)
    for _ in range(150):
        rows = random.randint(0, 4, (random.randint(3, 9), random.randint(2, 4))).tolist()
        text = "\n".join(",".join(map(str, row)) for row in rows)
        assert read(text, header=0).n_rows == len(rows), text
