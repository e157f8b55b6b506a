"""C4.5, ARFF and workbooks."""

import pytest

from shortleaf.data.reading import read_table
from shortleaf.errors import InputError
from tests.data.reading_kit import archive, content_of, notes_of, ods, read, shown, xlsx

NAMES = """| A comment, with: marks.
Play,
   Don't   Play.

outlook: sunny, "rain", 5\\.45-5\\,85, 1.5 | no period here
heat:    continuous.
note:    ignore.
kind:    discrete 4.
"""
DATA = """|first line
sunny, 85, a, x, Don't Play.|3733
"rain",?,b,y,Play
5\\.45-5\\,85 , 007.5, c,
   x, Play .
1.5,-2,d,?,Don't  Play.
"""


def test_c45_tokens_and_types():
    table = read({"g.names": NAMES, "g.data": DATA})
    assert table.classes == ("Play", "Don't Play")
    assert table.ignored == ("note",)
    assert content_of(table) == (
        [
            ("outlook", "categorical", ["sunny", '"rain"', "5.45-5,85", "1.5"]),
            ("heat", "numeric", ["85", "", "7.5", "-2"]),
            ("kind", "categorical", ["x", "y", "x", ""]),
        ],
        ["Don't Play", "Play", "Play", "Don't Play"],
    )


def test_a_test_file_comes_along():
    table = read({"g.test": "sunny,1,a,z,Play.\n", "g.data": DATA, "g.names": NAMES})
    assert table.n_rows == 4
    assert (table.test.columns, table.test.labels.tolist()) == (table.columns, [0])
    assert 'g.test: Column "kind": 1 cell treated as missing' in notes_of(table)


def test_a_broken_test_file_does_not_stop_training():
    table = read({"g.test": "sunny,1\n", "g.data": DATA, "g.names": NAMES})
    assert table.test is None and "g.test, line 1" in notes_of(table, warnings_only=True)


def test_the_names_file_is_found_beside_the_data(tmp_path):
    (tmp_path / "g.names").write_text(NAMES)
    (tmp_path / "g.data").write_text(DATA)
    assert read_table(tmp_path / "g.data").columns[0].name == "outlook"
    assert read_table(tmp_path / "g.names").n_rows == 4
    with pytest.raises(InputError, match=r"Cannot open .*absent\.csv"):
        read_table(tmp_path / "absent.csv")


def test_c50_names_its_target():
    names = "grade.\nkey: label.\ngrade: [ordered] low, high.\nat: time.\nage: continuous.\n"
    table = read({"c.names": names, "c.data": "k1,high,09:30:00,N/A\nk2,low,10:00:00,4\n"})
    assert (table.target.name, table.classes, table.ignored) == ("grade", ("low", "high"), ("key",))
    assert (shown(table, "age"), shown(table, "at")) == (["", "4"], ["09:30", "10:00"])


@pytest.mark.parametrize(
    ("names", "data", "message"),
    [
        ("p,q.\nx: continuous.\ny := x * 2.\n", "1,p", r"line 3: `:=` formulas"),
        ("p,q.\ncase weight: continuous.\n", "1,p", "row weights"),
        ("config\nweight: w\nendconfig\nw: continuous.\n", "1,p", "row weights"),
        ("p,q. //classes\nx: continuous.\n", "1,p", "another dialect"),
        ("p,q.\nx: a,b.\n", "a,p\nc,q\n", r'line 2: "c" is not among the declared values of "x"'),
        ("p,q.\nx: a,b.\n", "a,p\na,b,q\n", r"c\.data, line 2: the row has 3 values"),
    ],
)
def test_c45_faults_are_named(names, data, message):
    with pytest.raises(InputError, match=message):
        read({"c.names": names, "c.data": data})


def test_prose_names_leave_a_plain_table():
    prose = "1. Title: Some Database\n\n2. Sources:\n  (a) Creator: a library\n"
    table = read({"u.names": prose, "u.data": "1,a,p\n2,b,q\n1,a,q\n"})
    assert table.n_rows == 3 and "prose" in notes_of(table, warnings_only=True)


@pytest.mark.parametrize(
    ("names", "message"), [(["g.names"], "with its .data"), (["a.csv", "b.csv"], "which of")]
)
def test_an_unclear_set_of_files_is_refused(names, message):
    with pytest.raises(InputError, match=message):
        read(dict.fromkeys(names, "x,class\n1,p\n"))


ARFF = """% A comment
@RELATION 'a test'
@Attribute 'the size' REAL % another
@attribute mark{'?', "b c", 'it\\'s 5%'}
@attribute when date "dd/MM/yyyy"
@attribute text string
@ATTRIBUTE class {yes,no}
@DATA
1.5, '?', 01/02/2024, 'a,\\tb', no
?, ?, ?, x, yes % not data
2,'it\\'s 5%',"03/02/2024",x,no
"""


def test_arff_quoting_and_types():
    table = read(ARFF)
    assert table.classes == ("yes", "no")
    assert content_of(table)[0] == [
        ("the size", "numeric", ["1.5", "", "2"]),
        ("mark", "categorical", ["?", "", "it's 5%"]),
        ("when", "date", ["2024-02-01", "", "2024-02-03"]),
        ("text", "categorical", ["a,\tb", "x", "x"]),
    ]


SPARSE = "@relation s\n@attribute x numeric\n@attribute y {b,a}\n@attribute c {p,q}\n@data\n"


def test_an_omitted_sparse_value_is_zero_or_the_first():
    table = read(SPARSE + "{}\n{0 2.5, 1 a, 2 q}\n{0 ?,1 ?}\n")
    assert (shown(table), shown(table, "y")) == (["0", "2.5", ""], ["b", "a", ""])
    assert table.labels.tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SPARSE + "1,a\n", "line 6: the row has 2 values"),
        (SPARSE + "1,a,p,{5}\n", "row weights"),
        (SPARSE + "{7 1}\n", "line 6: .* sparse"),
        (SPARSE + "1,z,p\n", 'line 6: "z" is not among'),
        (SPARSE.replace("numeric", "relational"), '"relational" is not supported'),
        (ARFF.replace("01/02/2024", "soon"), 'line 9: "soon" is not a date'),
    ],
)
def test_arff_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


ROWS = [["x", "town", "class"], [1.5, "Köln", 1], [2, "", 0], [1.234, "Bern", 1]]
CLEAN = "x,town,class\n1.5,Köln,1\n2,,0\n1.234,Bern,1\n"


def test_workbooks_give_the_clean_table():
    for data in (xlsx({"S": ROWS}), xlsx({"S": [["Title"], [], *ROWS]}, top=3, left=2), ods(ROWS)):
        assert content_of(read(data)) == content_of(read(CLEAN))


def test_the_first_sheet_with_a_table_is_read_and_another_can_be_chosen():
    cover = [["Made by", "us"], ["Version", "two"], ["Note", "see next sheet"]]
    data = xlsx({"Empty": [], "Cover": cover, "Data": ROWS, "More": ROWS + ROWS[1:]})
    table = read(data)
    assert (table.cells.sheet, table.n_rows) == ("Data", 3)
    assert '"More"' in notes_of(table)
    assert read(data, sheet="More").n_rows == read(data, sheet="4").n_rows == 6
    with pytest.raises(InputError, match=r'no sheet "Less"\. It has "Empty"'):
        read(data, sheet="Less")


def test_a_cell_is_named_by_its_row_in_the_sheet():
    rows = [["x", "class"], *([n / 2, n % 2] for n in range(20)), ["oops", 1]]
    assert '"oops" on row 26' in notes_of(read(xlsx({"S": rows}, top=5, left=1)))


@pytest.mark.parametrize("data", [xlsx({"S": ROWS})[:200], archive({"t.csv": CLEAN})])
def test_another_or_a_damaged_archive_is_named(data):
    with pytest.raises(InputError, match="not a workbook that can be opened"):
        read(data)


def test_a_typed_decimal_comma_does_not_rescale_a_sheets_true_numbers():
    rows = [["x", "class"], *([n + 0.125, "pq"[n % 2]] for n in range(1, 13)), ["2,5", "p"]]
    table = read(xlsx({"S": rows}))
    assert shown(table)[:2] == ["1.125", "2.125"]
    assert '"2,5" on row 14' in notes_of(table, warnings_only=True)
