"""Seeded random tables: any form reads back equal, and mangling gives a table or a message."""

import csv
import io
import random
import re
from datetime import date, timedelta

import pytest

from shortleaf.data.numbers import number_text
from shortleaf.errors import InputError
from tests.data.reading_kit import as_files, content_of, ods, read, read_as, xlsx

WORDS = [
    "red",
    "dark blue",
    "a,b",
    "é€",
    "it's",
    'say "x"',
    "<b>",
    "=1+1",
    "5%a",
    "p|q",
    "a;b",
    "None",
]


def random_table(rng):
    """Columns of (name, kind, texts), the last of which is the class."""
    n_rows = rng.choice([8, 30, 400])

    def column(name, kind, pool, gaps=0.1):
        texts = [rng.choice(pool) if rng.random() > gaps else "" for _ in range(n_rows - len(pool))]
        return name, kind, rng.sample([*pool, *texts], n_rows)

    pools = {
        "numeric": lambda: [
            "0.5",
            *(number_text(round(rng.uniform(-1e5, 1e5), n)) for n in (0, 2, 3)),
        ],
        "date": lambda: [
            str(date(2020, 1, 13) + timedelta(n)) for n in (0, *rng.sample(range(999), 2))
        ],
        "categorical": lambda: rng.sample(WORDS, 3),
    }
    kinds = rng.choices(list(pools), k=rng.randint(1, 5))
    columns = [column(f"col {at}", kind, pools[kind]()) for at, kind in enumerate(kinds)]
    return [*columns, column("class", "categorical", rng.sample(WORDS, 2), gaps=0)]


def rows_of(columns, spell):
    return list(zip(*([spell(kind, t) for t in texts] for _, kind, texts in columns), strict=True))


def as_delimited(columns, rng):
    grouping, marks = rng.choice([",", ""]), str.maketrans(*rng.choice([(".,", ",."), ("", "")]))
    date_form = rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%b %d, %Y"])
    gap = rng.choice(["", "?", "NA", "#N/A"])

    def spell(kind, text):
        if text and kind == "numeric":
            return format(float(text), grouping).translate(marks)
        return (
            date.fromisoformat(text).strftime(date_form) if text and kind == "date" else text or gap
        )

    stream = io.StringIO()
    writer = csv.writer(
        stream,
        delimiter=rng.choice(",;\t|"),
        lineterminator=rng.choice(["\n", "\r\n", "\n\n"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    )
    writer.writerows(rng.choice([[], [["A title"]]]))
    writer.writerows([[name for name, _, _ in columns], *rows_of(columns, spell)])
    return {
        "t.csv": stream.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    }


def as_arff(columns, rng):
    def spell(kind, text):
        return "?" if not text else text if kind == "numeric" else repr(text)

    lines = ["@relation t"]
    for name, kind, texts in columns:
        values = ",".join(map(repr, sorted(set(texts) - {""})))
        declared = {"numeric": "real", "date": "date yyyy-MM-dd"}.get(kind, f"{{{values}}}")
        lines.append(f"@attribute {name!r} {declared}")
    lines.append("@data")
    for row in rows_of(columns, spell):
        sparse = "{" + ", ".join(f"{at} {text}" for at, text in enumerate(row)) + "}"
        lines.append(rng.choice([",".join(row), sparse]))
    return {"t.arff": "\n".join(lines)}


def as_c45(columns, rng):
    def spell(kind, text):
        return re.sub(r"([,|:])", r"\\\1", text) or "?"

    def values(texts):
        return ", ".join(spell("", text) for text in sorted(set(texts) - {""}))

    names = [values(columns[-1][2])] + [
        f"{name}: " + {"numeric": "continuous", "date": "date"}.get(kind, values(texts))
        for name, kind, texts in columns[:-1]
    ]
    rows = (
        rng.choice([",", ", "]).join(row) + rng.choice(["", ".", ".|7"])
        for row in rows_of(columns, spell)
    )
    return {"t.names": ".\n".join(names), "t.data": "\n".join(rows)}


def as_workbook(columns, rng):
    rows = rows_of(columns, lambda kind, text: float(text) if text and kind == "numeric" else text)
    rows.insert(0, [name for name, _, _ in columns])
    return {"t.book": xlsx({"S": rows}) if rng.random() < 0.5 else ods(rows)}


@pytest.mark.parametrize(
    ("write", "seeds"), [(as_delimited, 100), (as_arff, 20), (as_c45, 20), (as_workbook, 12)]
)
def test_a_table_in_any_form_reads_back_equal(write, seeds):
    for seed in range(seeds):
        rng = random.Random(seed)
        columns = random_table(rng)
        files = write(columns, rng)
        table = read(files)
        assert content_of(table) == (columns[:-1], columns[-1][2]), seed
        assert content_of(read_as(table, files)) == content_of(table), seed


JUNK = [
    *(bytes([byte]) for byte in b"\"',;|\t\r\n\0\\.:{}%?@-e9 \xff"),
    b"1e999",
    b"\n\n",
    b"@data",
]


def mangled(data, rng):
    for _ in range(rng.choice([1, 2, 8])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 5, 40, len(data)])
        data = data[:start] + rng.choice([b"", data[:start][-30:], *JUNK]) + data[end:]
    return data


@pytest.mark.parametrize("write", [as_delimited, as_arff, as_c45])
def test_mangled_input_gives_a_table_or_a_message(write, seeds=150):
    refused = 0
    for seed in range(seeds):
        rng = random.Random(seed)
        columns = [(name, kind, texts[:12]) for name, kind, texts in random_table(rng)]
        files = as_files(write(columns, rng))
        name = rng.choice(list(files))
        damaged = files | {name: mangled(files[name], rng)}
        try:
            table = read(damaged)
            assert table.values.shape == (len(table.columns), table.n_rows), seed
            assert 0 <= table.labels.min() <= table.labels.max() < len(table.classes), seed
            read_as(table, files)
        except InputError as error:
            assert "t." in str(error), seed
            refused += 1
    assert 0 < refused < seeds
