"""Text files as people save them give the table of the clean file, or a message."""

import pytest

from shortleaf.errors import InputError
from tests.data.reading_kit import content_of, notes_of, read, shown

CLEAN = """size,weight,town,class
1.5,1200,Zürich,yes
2.25,350,Besançon,no
1.5,98000,Zürich,no
3,350,Köln,yes
2.25,47,Köln,yes
4.75,1200,Zürich,no
"""
HEADER, *ROWS = CLEAN.splitlines()
BODY = "\n".join(ROWS) + "\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def each_line(change):
    return "\n".join(map(change, CLEAN.splitlines()))


SAME = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "aligned by spaces": each_line(lambda line: "  " + line.replace(",", "   ") + " "),
    "comma and space": CLEAN.replace(",", ", "),
    "spaces on both sides": CLEAN.replace(",", " , "),
    "decimal commas": EUROPEAN,
    "thousands points": EUROPEAN.replace("1200", "1.200").replace("98000", "98.000"),
    "thousands spaces": EUROPEAN.replace("1200", "1\u00a0200").replace("98000", "98 000"),
    "thousands commas": CLEAN.replace("1200", '"1,200"').replace("98000", '"98,000"'),
    "all quoted": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "single quotes": each_line(lambda line: "'" + line.replace(",", "','") + "'"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows code page": CLEAN.encode("cp1252"),
    "decomposed accents": CLEAN.replace("ü", "u\u0308"),
    "stray NUL": CLEAN.replace("Köln", "Köln\0"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n") + "   \n",
    "rows of separators": f"{HEADER}\n,,,\n{BODY},,,\n,,,\n",
    "title": f"Survey of towns\n\n{CLEAN}",
    "title with a comma": f"Towns, 2024\n{CLEAN}",
    "title from a spreadsheet": f"Survey,,,\nExported,2024-01-31,,\n,,,\n{CLEAN}",
    "title above semicolons": f"Towns, sizes, weights\nBy us, 2024\n{EUROPEAN}",
    "headings over columns": f"Measures,,Others,\n{CLEAN}",
    "units": f"{HEADER}\n(m),(kg),name,answer\n{BODY}",
    "survey questions": f"{HEADER}\nHow long?,How heavy?,Where?,Well?\nQID1,QID2,QID3,QID4\n{BODY}",
    "comments": f"# made, by, us\n{CLEAN}# more\n{'# and more'}\n",
    "hundreds of comments": "# a, b\n" * 400 + CLEAN,
    "NumPy's header": f"# {CLEAN}",
    "Markdown": "\n".join(f"| {r.replace(',', ' | ')} |" for r in [HEADER, "--,--,--,--", *ROWS]),
    "code fence": f"```csv\n{CLEAN}```\n",
    "Excel's hint": "sep=;\r\n" + EUROPEAN,
    "last separators": each_line(lambda line: line + ","),
    "last separators in rows": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "last separator in the header": f"{HEADER},\n{BODY}",
    "one last separator": CLEAN.replace("47,Köln,yes", "47,Köln,yes,"),
    "totals": f"{CLEAN}Total,101147,,6\n",
    "remark below": f"{CLEAN}\nSource: our survey\n",
    "repeated header": "\n".join([HEADER, *ROWS[:3], HEADER, *ROWS[3:]]),
    "pandas' index": "\n".join([f",{HEADER}", *(f"{3 * n},{r}" for n, r in enumerate(ROWS))]),
    "R's row names": "\n".join([HEADER, *(f"{n},{r}" for n, r in enumerate(ROWS, 1))]).replace(
        ",", " "
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_gives_the_clean_table(form):
    assert content_of(read(SAME[form])) == content_of(read(CLEAN))


def test_the_clean_table():
    table = read(CLEAN)
    assert shown(table, "size") == ["1.5", "2.25", "1.5", "3", "2.25", "4.75"]
    assert table.columns[2].categories == ("Besançon", "Köln", "Zürich")
    assert (table.classes, table.labels.tolist()) == (("no", "yes"), [1, 0, 0, 1, 1, 0])
    assert table.notes == ()


@pytest.mark.parametrize("form", ["title", "units", "totals", "remark below", "repeated header"])
def test_what_is_skipped_is_noted(form):
    assert "Skipped" in notes_of(read(SAME[form]))


def test_quoted_commas_and_line_breaks_stay_in_their_cell():
    table = read('x,class\n"a, b",p\n"two\nlines",q\n"say ""hi""",p\n"a, b",q\n')
    assert table.cells.texts(0) == ["a, b", "two\nlines", 'say "hi"', "a, b"]
    assert table.cells.lines.tolist() == [2, 3, 5, 6]


@pytest.mark.parametrize("body", [BODY, "a,x,p\nb,x,q\na,y,p\nb,y,q\n", "?,1,p\n2,3,q\n4,1,p\n"])
def test_with_no_header_the_first_row_stays_data(body):
    table = read(body)
    assert table.n_rows == body.count("\n")
    assert table.columns[0].name == "column 1"
    assert "first row looks like data" in notes_of(table)


@pytest.mark.parametrize(
    "header", ["0,1,2", "2019,2020,class", "a,b,c", "1,x,2", "400.5,401.5,class"]
)
def test_odd_headers_are_headers(header):
    table = read(header + "\n" + "5,7,p\n6,8,q\n" * 3)
    assert (table.n_rows, table.target.name) == (6, header.split(",")[-1])


def test_the_header_can_be_named_or_denied():
    assert read(CLEAN, header=0).n_rows == 7
    assert read(f"a,b,c,d\n{CLEAN}", header=2).target.name == "class"
    with pytest.raises(InputError, match="line 99"):
        read(CLEAN, header=99)


@pytest.mark.parametrize("line", [2, 4, 7, 900, 1201])
@pytest.mark.parametrize("row", ["1,2,yes", "1,2,Paris, TX,yes", "7", "Los Angeles", "#f00,2"])
def test_a_short_or_long_row_is_named(line, row):
    lines = [HEADER, *ROWS * (1 if line < 10 else 200)]
    lines[line - 1] = row
    with pytest.raises(InputError, match=rf"t\.csv, line {line}:"):
        read("\n".join(lines))


def test_a_long_row_with_a_blank_end_is_refused_where_cells_may_have_moved():
    with pytest.raises(InputError, match="line 4"):
        read("class,town,size\np,Rome,1\nq,Oslo,\np,Paris, TX,\nq,Rome,2\n", target="class")


@pytest.mark.parametrize("header", ["size,weight,class", "size,weight,town,country,class"])
def test_a_header_of_another_width_is_refused(header):
    with pytest.raises(InputError, match="line 1: the header has"):
        read(f"{header}\n{BODY}")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("Besançon", '"Besançon'),
        CLEAN.replace("Besançon", '"Besançon').replace("47,Köln", '47,Köln"'),
        CLEAN.replace("Besançon,no", 'Besançon,"no'),
        CLEAN.replace("Besançon", '"Besançon').replace("98000,Zürich", '98000,"Zürich'),
        CLEAN.replace("Besançon", '"Besançon') + BODY * 2000,
    ],
    ids=["open", "closed later", "in the last column", "opened twice", "long"],
)
def test_a_stray_quote_never_swallows_rows(text):
    with pytest.raises(InputError, match=r"line 3: .*quote"):
        read(text)


@pytest.mark.parametrize("more", ["", ",1", ",1,2"])
def test_prose_over_several_lines_is_no_stray_quote(more):
    prose = ["Hello, you, all\nwell, fine", "a, b\nc, d, e\nf", "one, two\nthree, four\nfive, six"]
    table = read("".join(f'"{text}"{more},p\n' for text in prose), header=0)
    assert table.cells.texts(0) == prose


def test_names_that_are_also_values_are_still_names():
    assert read("a,b,kind\n" + "a,b,p\nb,a,q\n" * 5).target.name == "kind"
    assert read("A,B,y\n" + "a,b,y\nb,a,n\n" * 5).target.name == "y"


def test_a_first_row_with_gaps_or_words_is_still_data():
    assert read("1,,,p\n2,3,4,q\n5,6,7,p\n5,6,7,q\n").n_rows == 4
    assert read("a,b,class\nunknown,unknown,p\n" + "2,3,q\n5,6,p\n" * 5).n_rows == 11


def test_a_class_called_total_is_no_totals_row():
    assert read("x,y,loss\n1,2,partial\n3,4,partial\n5,6,total\n").n_rows == 3
    assert read("film,year,hit\nUp,2009,1\nHer,2013,0\nTotal Recall,1990,1\n").n_rows == 3
    rows = "Average,1,0\n" + "Good,2,1\n" * 2000 + "Average,3,1\n"
    assert read(f"quality,x,class\n{rows}").n_rows == 2002


def test_names_are_made_distinct_and_counted():
    table = read("a,a,,a_2,class\n1,2,3,4,p\n5,6,7,8,q\n")
    assert table.cells.names == ("a", "a_3", "column 3", "a_2", "class")
    assert "1 column with a duplicate name" in notes_of(table)
    assert "1 column with an empty name" in notes_of(table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["€", "½", "É", "“µ”", "—", "©®"])
def test_symbols_are_not_mistaken_for_another_encoding(encoding, word):
    assert shown(read(f"x,class\n{word},p\n{word},q\n".encode(encoding))) == [word, word]


def test_names_that_are_read_as_data_get_a_warning():
    assert "line number is 1" in notes_of(read(CLEAN, header=0), warnings_only=True)


def test_another_code_page_can_be_named():
    data = "x,class\nŁódź,p\nGdańsk,q\n".encode("cp1250")
    assert shown(read(data, encoding="cp1250")) == ["Łódź", "Gdańsk"]
    assert "code page" in notes_of(read(CLEAN.encode("cp1252")))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        ("\n \n", "is empty"),
        (HEADER, "no rows"),
        ("class\np\nq\n", "only one column"),
        ('[{"a": 1, "b": 2}]', "JSON"),
        ("<!DOCTYPE html><p>Not found, sorry", "web page"),
        (b"\x1f\x8b\x08\x00", "gzip"),
        (b"$FL2@(#) IBM SPSS", "SPSS"),
        (CLEAN.encode("utf-16-le"), "binary data"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
    ],
)
def test_what_is_no_table_is_named(content, message):
    with pytest.raises(InputError, match=message):
        read(content)
