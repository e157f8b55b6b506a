"""The decisions about one column: its type, missing cells, categories and use."""

import random

import pytest

from shortleaf.errors import InputError
from tests.data.reading_kit import content_of, notes_of, one_column, read, read_as, shown


@pytest.mark.parametrize(
    "mark", ["?", "", " ", "NA", "n/a", "#N/A", "-", "null", "None", "#DIV/0!"]
)
def test_a_missing_mark_leaves_a_column_numeric(mark):
    table = one_column(["1.5", mark, "2", "1.5"])
    assert (table.columns[0].kind, shown(table)) == ("numeric", ["1.5", "", "2", "1.5"])
    assert not notes_of(table, warnings_only=True)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["$1,200.50", "-$3", "($45)", "$ 7"], ["1200.5", "-3", "-45", "7"]),
        (["1.200,50 €", "3 €", "-4,5 €"], ["1200.5", "3", "-4.5"]),
        (["12%", "7.5 %", "100%"], ["12", "7.5", "100"]),
        (["−3", "4-", "+5", "1e3", ".5", "５．１"], ["-3", "-4", "5", "1000", "0.5", "5.1"]),
        (["1'234.5", "12,34,567", "2"], ["1234.5", "1234567", "2"]),
        (["0,125", "1,250", "2"], ["0.125", "1.25", "2"]),
        (["inf", "-Infinity", "1"], ["inf", "-inf", "1"]),
        ([f"{n}.5 kg" for n in range(12)], [f"{n}.5" for n in range(12)]),
        (["9:30", "10:15 pm", "12:00:30 AM"], ["09:30", "22:15", "00:00:30"]),
    ],
)
def test_numbers_as_people_write_them(cells, values):
    table = one_column(cells)
    assert (table.columns[0].kind, shown(table)) == ("numeric", values)


@pytest.mark.parametrize(
    "cells",
    [
        ["2", "3", "5more"] * 4,
        ["4wd", "2wd"] * 2,
        ["1_2", "3_4"] * 2,
        ["10-14", "0-4", "5-9"] * 2,
        ["1.2.10", "1.3.11"] * 2,
        ["true", "false"] * 2,
        ["12345678901234567891", "12345678901234567892"] * 2,
    ],
)
def test_look_alikes_of_numbers_and_dates_are_categories(cells):
    assert shown(one_column(cells)) == cells


def test_magnitudes_and_other_currencies_are_not_taken_at_face_value():
    thousands = one_column([f"{n}k" for n in range(1, 15)] * 2 + ["900"])
    assert thousands.columns[0].kind == "categorical"
    prices = one_column([f"${n}.5" for n in range(20)] + ["€3"])
    assert shown(prices)[-1] == "" and '"€3" on line 22' in notes_of(prices, warnings_only=True)


def test_an_ambiguous_comma_is_named_and_can_be_settled():
    cells = ["1,234", "5,678", "987"]
    table = one_column(cells, separator=";")
    assert shown(table) == ["1234", "5678", "987"]
    assert '"1,234" is ambiguous' in notes_of(table, warnings_only=True)
    settled = one_column(cells, separator=";", decimal=",")
    assert (shown(settled), settled.notes) == (["1.234", "5.678", "987"], ())


def test_another_column_settles_an_ambiguous_mark():
    table = read("x;y;class\n1,234;0,5;p\n987;1,25;q\n")
    assert (shown(table), table.notes) == (["1.234", "987"], ())


@pytest.mark.parametrize("strays", [1, 3, 90])
def test_a_stray_word_is_named_and_the_column_stays_numeric(strays):
    cells = [f"{n}.5" for n in range(300)]
    cells[40 : 40 + strays] = ["twelve"] * strays
    table = one_column(cells)
    assert table.columns[0].kind == "numeric"
    assert shown(table).count("") == strays
    assert 'Column "x": "twelve" on line 42' in notes_of(table, warnings_only=True)


def test_gaps_anywhere_in_a_long_column():
    rng = random.Random(0)
    for start in (0, 900):
        cells = [rng.choice(["", "NA", "1.5", "-2"]) if n >= start else "3.5" for n in range(1000)]
        assert shown(one_column(cells)) == [text.replace("NA", "") for text in cells]


def test_strays_in_a_short_column_leave_it_numeric():
    assert shown(one_column(["1.5", "abc", "2", "3", "xyz", "4", "7", "8"]))[:2] == ["1.5", ""]


def test_none_is_a_value_and_na_is_missing_unless_the_user_says_not():
    cells = ["None", "NA", "EU", "Na"]
    table = one_column(cells)
    assert shown(table) == ["None", "", "EU", "Na"]
    assert '"NA" read as missing (1 cell)' in notes_of(table)
    assert shown(one_column(cells[:3], not_missing=["NA"])) == cells[:3]


def test_added_marks_apply_to_words_and_numbers():
    assert shown(one_column(["999", "999.0", "3"], missing=["999"])) == ["", "", "3"]
    assert shown(one_column(["unknown", "a", "b"], missing=["unknown"])) == ["", "a", "b"]


def test_spellings_are_one_category_under_the_commonest():
    cells = ["Yes", "yes", "yes ", "YES.", "no"]
    table = one_column(cells)
    assert shown(table) == ["yes"] * 4 + ["no"]
    assert 'are one category, "yes"' in notes_of(table)
    assert len(one_column(cells, keep_case=True).columns[0].categories) == 4
    assert shown(one_column(["Y", "y", "N", "n"])) == ["Y", "Y", "N", "N"]


def test_case_that_is_a_code_is_kept():
    assert one_column(["AA", "Aa", "aa"] * 2).columns[0].categories == ("AA", "Aa", "aa")


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-01-31", "2023-12-05"],
        ["31/01/2024", "5/12/2023"],
        ["1/31/24", "12/5/23"],
        ["31.01.2024", "05.12.2023"],
        ["2024/1/31", "2023/12/05"],
        ["31-Jan-24", "5 December 2023"],
        ["31. Januar 2024", "5 déc. 2023"],
        ["31 de enero de 2024", "2023年12月5日"],
        ["31JAN2024:00:00:00", "2023/12/05 1:00:00 AM GMT+1"],
        ["2024-01-31 00:00:00 CET", "5 Dec 2023 12:00 AM PST"],
        ["Wed, Jan 31, 2024", "December 5th 2023"],
        ["2024-01-31T01:00:00+01:00", "12/05/2023 12:00 AM"],
    ],
)
def test_dates_are_ordered_values(cells):
    table = one_column(cells, day_first=False if "AM" in cells[1] else None)
    assert (table.columns[0].kind, shown(table)) == ("date", ["2024-01-31", "2023-12-05"])


def test_ambiguous_dates_are_named_and_not_guessed():
    cells = ["01/02/2024", "03/01/2024", "02/02/2024"]
    table = one_column(cells)
    assert table.ignored == ("x",)
    assert '"01/02/2024" could have the day or the month first' in notes_of(table, True)
    assert shown(one_column(cells, day_first=True))[:2] == ["2024-02-01", "2024-01-03"]
    assert shown(one_column(cells, day_first=False))[:2] == ["2024-01-02", "2024-03-01"]


RANDOM = random.Random(0)
IDENTIFIERS = {
    "row numbers": ("x", range(1, 41)),
    "row numbers of a later part": ("x", range(892, 992)),
    "row numbers with gaps": ("x", RANDOM.sample(range(300), 250)),
    "account numbers": ("x", RANDOM.sample(range(15_000_000, 15_002_000), 400)),
    "phone numbers": ("x", [RANDOM.randrange(5 * 10**9, 9 * 10**9) for _ in range(40)]),
    "sparse ids, so named": ("customer_id", RANDOM.sample(range(10**6), 40)),
    "days": ("x", [f"D{n}" for n in range(14)]),
    "tickets": ("x", [f"PC {n % 70}" if n % 2 else n % 80 for n in range(100)]),
    "free text": ("x", [f"it was fine on day {n} for us" for n in range(30)]),
}
MEASURES = {
    "years": ("x", range(1950, 2020)),
    "days as numbers": ("x", range(20240101, 20240131)),
    "ages": ("x", range(18, 66)),
    "a sorted grid": ("x", range(0, 1000, 5)),
    "sorted fractions": ("x", [n / 2 for n in range(100)]),
    "prices": ("x", sorted(RANDOM.sample(range(100_000, 999_999), 200))),
    "Unix times": ("x", RANDOM.sample(range(1_600_000_000, 1_700_000_000), 50)),
    "groups called id": ("id", [n % 4 for n in range(40)]),
    "groups called name": ("name", ["ann", "bo", "cy"] * 10),
    "hundreds of categories": ("x", [f"c{RANDOM.randrange(500)}" for _ in range(1500)]),
}


@pytest.mark.parametrize("case", IDENTIFIERS)
def test_identifiers_are_left_out_in_any_order_and_can_be_put_back(case):
    name, cells = IDENTIFIERS[case]
    table = one_column(cells, name)
    assert table.ignored == (name,) and "left out, since" in notes_of(table)
    assert one_column(random.Random(1).sample(cells, len(cells)), name).ignored == (name,)
    assert one_column(cells, name, use=[name]).ignored == ()


@pytest.mark.parametrize("case", MEASURES)
def test_measures_are_not_taken_for_identifiers(case):
    name, cells = MEASURES[case]
    assert one_column(cells, name).ignored == ()


def test_the_only_column_is_no_row_number():
    assert read("x,class\n" + "".join(f"{n},{n > 9}\n" for n in range(20))).ignored == ()


def test_titanic_loses_its_identifiers(examples):
    table = read((examples / "titanic.csv").read_bytes(), target="survived")
    assert table.ignored == ("PassengerId", "Name", "Ticket", "Cabin")


def test_postcodes_are_noted_and_can_be_categories():
    cells = ["02134", "90210", "02134"]
    assert '"02134" may be a code' in notes_of(one_column(cells))
    assert shown(one_column(cells, types={"x": "categorical"})) == cells


def test_coded_classes_are_classes_in_numeric_order():
    table = read("x,class\n" + "".join(f"a,{code}\n" for code in ("10", "2", "1", "1.0", "2")))
    assert (table.classes, table.labels.tolist()) == (("1", "2", "10"), [2, 1, 0, 0, 1])


@pytest.mark.parametrize("step", [0.37, 1000])
def test_a_measured_target_is_refused_with_the_alternatives(step):
    text = "kind,x,price\n" + "".join(f"{'ab'[n % 2]},{n / 3},{n * step}\n" for n in range(60))
    with pytest.raises(InputError, match=r'not regression.*could be the target: "kind"'):
        read(text)
    table = read(text, any_target=True)
    assert table.target.name == "kind" and "not regression" in notes_of(table, warnings_only=True)


def test_rows_with_no_class_and_empty_columns_are_counted():
    table = read("x,empty,class\n1,,p\n2,,\n3,?,q\noops,,NA\n")
    assert content_of(table) == ([("x", "numeric", ["1", "3"])], ["p", "q"])
    assert table.rows.tolist() == [0, 2]
    assert "2 rows with no class, the first on line 3" in notes_of(table)
    assert '"empty": left out, since every value is missing' in notes_of(table)


@pytest.mark.parametrize("text", ["x,class\n1,p\n", "x,class\n,p\n,q\n", "x,class\n" + "1,p\n" * 9])
def test_degenerate_tables_are_read(text):
    table = read(text)
    assert table.values.shape == (len(table.columns), text.count("\n") - 1)


@pytest.mark.parametrize(
    ("switches", "message"),
    [
        ({"target": "z"}, 'no column "z". It has "x", "class"'),
        ({"ignore": ["z"]}, 'no column "z"'),
        ({"types": {"x": "text"}}, "type is one of"),
        ({"header": "first"}, "header takes"),
        ({"separator": "::"}, "one character"),
        ({"encoding": "klingon"}, "klingon"),
    ],
)
def test_a_wrong_switch_is_named(switches, message):
    with pytest.raises(InputError, match=message):
        read("x,class\n1,p\n2,q\n", **switches)


def test_per_cents_and_fractions_in_one_column_share_a_scale():
    assert shown(one_column(["50%", "0.07", "75%"])) == ["50", "7", "75"]


@pytest.mark.parametrize("form", ["{:.1f}", "{:.18e}"])
def test_whole_classes_may_be_written_as_floats(form):
    table = read("x,class\n" + "".join(f"1,{form.format(n % 12)}\n" for n in range(48)))
    assert len(table.classes) == 12
    assert read_as(table, "x,class\n1,11\n1,0\n").labels.tolist() == [11, 0]


def test_two_digit_birth_years_keep_their_order():
    table = one_column(["31/01/55", "31/01/75", "31/01/05"])
    assert shown(table) == ["1955-01-31", "1975-01-31", "2005-01-31"]
    assert not notes_of(table, warnings_only=True)
    assert "1940 to 2039" in notes_of(one_column(["31/01/38", "31/01/42"]), warnings_only=True)
