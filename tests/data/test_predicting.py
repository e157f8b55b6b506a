"""Another file is read with the model's columns, and written back with all of its own."""

import io
import json

import numpy as np
import pytest

from shortleaf.data.conforming import conform
from shortleaf.data.dates import parse_date
from shortleaf.data.printing import format_value, round_moment
from shortleaf.data.table import NO_CLASS, Column
from shortleaf.data.writing import write_csv, write_with_input
from shortleaf.errors import InputError
from tests.data.reading_kit import notes_of, one_column, read, read_as, shown

MODEL = read("x,code,class\n1.5,1,yes\n2,2,no\n3,b,yes\n4,c,no\n")


def test_columns_are_matched_by_name_with_the_models_types():
    table = read_as(MODEL, "extra;Code;x\nhi;2;7,5\nho;1.0;\n")
    assert table.columns == MODEL.columns
    assert (shown(table), shown(table, "code")) == (["7.5", ""], ["2", "1"])
    assert table.labels.tolist() == [NO_CLASS, NO_CLASS]
    assert table.cells.names == ("extra", "Code", "x")


def test_an_absent_column_is_named_only_if_it_is_needed():
    with pytest.raises(InputError, match='lacks 1 column that the model needs: "code"'):
        read_as(MODEL, "x,class\n1,yes\n")
    assert shown(read_as(MODEL, "x\n1,5\n", needed=[0]), "code") == [""]


def test_what_was_never_seen_is_missing_and_counted():
    table = read_as(MODEL, "x,code\n1,z\noops,z\n3,?\n")
    assert (shown(table), shown(table, "code")) == (["1", "", "3"], ["", "", ""])
    assert '"x": 1 cell treated as missing, not a number: "oops" on line 3' in notes_of(table)
    assert '"code": 2 cells treated as missing, never seen in training: "z"' in notes_of(table)


def test_classes_are_matched_loosely_and_new_ones_come_last():
    table = read_as(MODEL, "x,code,class\n1,b,yes.\n1,b,NO\n1,b,maybe\n1,b,\n")
    assert (table.classes, table.labels.tolist()) == (("no", "yes", "maybe"), [1, 0, 2, NO_CLASS])


def test_a_row_with_every_value_missing_is_kept():
    assert read_as(MODEL, "x,code\n1,b\n,\n2,c\n,\n").n_rows == 4
    assert read_as(MODEL, "x,code\n1,b\n\n2,c\n,\n,\n,\n").n_rows == 2


@pytest.mark.parametrize("text", ["p,7,1.5\nq,8,2.5\n", "7,1.5\n8,2.5\n", "7,1.5\n"])
def test_with_no_header_columns_are_matched_by_their_place_in_training(text):
    model = read(
        "class,id,x\n" + "".join(f"{'pq'[n % 2]},{n},{n}.5\n" for n in range(9)), target="class"
    )
    assert shown(read_as(model, text))[0] == "1.5"
    with pytest.raises(InputError, match="cannot be matched by name"):
        read_as(model, "1,2,3,4\n5,6,7,8\n")


def test_a_c45_test_file_is_read_without_its_names():
    table = read_as(MODEL, {"m.test": "|comment\n7, b, yes.\n8, c, no.\n"})
    assert (shown(table), table.labels.tolist()) == (["7", "8"], [1, 0])


def test_the_model_settles_what_the_new_file_leaves_open():
    european = one_column(["1,5", "2.000,25"], separator=";")
    assert shown(read_as(european, "x;other\n1.234;p\n")) == ["1234"]
    assert shown(read_as(european, "x;other\n1,234;p\n")) == ["1.234"]
    no_thousands = one_column(["1,5", "2,25"], separator=";")
    assert shown(read_as(no_thousands, "x,other\n1.234,p\n")) == ["1.234"]
    british = one_column(["25/12/2023", "01/01/2024"])
    assert shown(read_as(british, "x,other\n01/02/2024,p\n")) == ["2024-02-01"]
    assert shown(read_as(british, "x,other\n01/02/2024,p\n1/13/2024,p\n"))[0] == "2024-01-02"
    marked = one_column(["999", "1"], missing=["999"])
    assert shown(read_as(marked, "x,other\n999,p\n")) == [""]


def test_ambiguous_dates_are_refused_if_the_model_cannot_settle_them():
    with pytest.raises(InputError, match="day or the month first"):
        read_as(one_column(["2024-01-31", "2023-01-01"]), "x,other\n01/02/2024,p\n")


@pytest.mark.parametrize("trained", [("TRUE", "FALSE"), ("1", "0"), ("WAHR", "FALSCH")])
@pytest.mark.parametrize("given", [("True", "False"), ("1.0", "0.0"), ("VRAI", "FAUX"), ("t", "f")])
def test_truth_values_match_however_they_were_saved(trained, given):
    model, text = (
        "x,class\n" + "".join(f"{word},{word}\n" for word in words) for words in (trained, given)
    )
    model = read(model)
    table = read_as(model, text)
    assert (table.values.tolist(), table.labels.tolist()) == (
        model.values.tolist(),
        model.labels.tolist(),
    )


@pytest.mark.parametrize(
    ("trained", "given", "expected"),
    [
        (["12%", "50%"], "0.07", "7"),
        (["12%", "50%"], "7", "7"),
        (["0.1%", "0.5%"], "0.07", "0.07"),
        (["0.12", "0.5"], "7%", "0.07"),
        (["12", "50"], "7%", "7"),
    ],
)
def test_per_cents_and_fractions_meet_on_the_models_scale(trained, given, expected):
    assert shown(read_as(one_column(trained), f"x,other\n{given},p\n")) == [expected]


def test_a_date_may_come_as_eight_digits():
    table = read_as(one_column(["2024-01-31", "2024-02-01"]), "x,other\n20240305,p\n")
    assert shown(table) == ["2024-03-05"]


def test_a_change_of_unit_is_named():
    table = read_as(one_column(["12%", "50%"]), "x,other\n0.12,p\n")
    assert 'had "%" in training' in notes_of(table, warnings_only=True)


def test_a_table_is_conformed_from_its_text_or_else_its_values():
    other = read("code,x,class\n2,5,no\n1,6,no\n")
    assert other.columns[0].kind == "numeric"
    bare = type(other)(other.columns, other.values, other.target, other.labels)
    for table in (other, bare):
        conformed = conform(table.take(np.array([1])), MODEL.columns, MODEL.target)
        assert (shown(conformed), shown(conformed, "code")) == (["6"], ["1"])
        assert conformed.labels.tolist() == [0]


def test_a_column_survives_json_and_damage_is_named():
    column = one_column(["1.200,5 €", "3 €"], separator=";", missing=["9"]).columns[0]
    plain = json.loads(json.dumps(column.as_dict()))
    assert vars(Column.from_dict(plain)) == vars(column)
    for damage in ({"kind": "text"}, {"categories": [1]}, {"place": [3, 1]}, {"name": None}):
        with pytest.raises(InputError):
            Column.from_dict(plain | damage)


@pytest.mark.parametrize(
    ("below", "above", "cut"),
    [
        ("2023-11-20", "2024-02-10", "2024-01-01"),
        ("2024-01-20", "2024-02-10", "2024-02-01"),
        ("1969-01-20", "1969-01-21", "1969-01-21"),
        ("2024-01-20 09:10", "2024-01-20 10:20", "2024-01-20 10:00"),
        ("2024-01-20 09:10:01.25", "2024-01-20 09:10:01.5", "2024-01-20 09:10:01.500000"),
    ],
)
def test_a_cut_between_dates_is_a_round_date(below, above, cut):
    moment = round_moment(parse_date(below)[0], parse_date(above)[0])
    assert format_value(Column("x", "date"), moment) == cut


def written(cells, raw=False):
    stream = io.StringIO()
    write_csv(stream, ["h"], [[text] for text in cells], raw)
    return stream.getvalue()[2:-1].split("\n")


def test_formulas_are_guarded_and_nothing_else_is():
    risky = ["=1+1", "+a", "-1+2", "@x", "\tx"]
    assert written(risky) == ["'" + text for text in risky]
    assert written(risky, raw=True) == risky
    harmless = ["-3.5", "+", "-", "-1e-9", "<b>", "'; --", "é"]
    assert written(harmless) == harmless
    assert written(["a,b", 'q"', "\rx", ""]) == ['"a,b"', '"q"""', '"\'\rx"', '""']


def test_output_keeps_the_input_as_written_and_moves_a_clashing_name():
    stream = io.StringIO()
    table = read_as(MODEL, "predicted;x;code\n=a;1,50;B\n")
    write_with_input(stream, table, {"predicted": ["yes"]})
    assert stream.getvalue() == 'predicted_2,x,code,predicted\n\'=a,"1,50",B,yes\n'
