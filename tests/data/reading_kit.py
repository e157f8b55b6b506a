"""Small helpers for the readers' tests."""

import io
import zipfile
from xml.sax.saxutils import escape

from shortleaf.data.options import ReadOptions
from shortleaf.data.printing import format_value
from shortleaf.data.reading import read_files, read_for_model


def as_files(content, name="t.csv"):
    files = content if isinstance(content, dict) else {name: content}
    return {key: data.encode() if isinstance(data, str) else data for key, data in files.items()}


def read(content, **switches):
    return read_files(as_files(content), ReadOptions(**switches))


def read_as(model, content, needed=None, **switches):
    options = ReadOptions(**switches)
    return read_for_model(as_files(content), model.columns, model.target, options, needed)


def one_column(cells, name="x", separator=",", **switches):
    """A table of this column, a second that is always usable, and a class."""
    rows = [
        [name, "other", "class"],
        *([c, "pq"[at % 2], "ab"[at % 2]] for at, c in enumerate(cells)),
    ]
    quoted = (
        [f'"{text}"' if separator in str(text) else str(text) for text in row] for row in rows
    )
    return read("\n".join(map(separator.join, quoted)), **switches)


def shown(table, name="x"):
    """A column's values as they would be printed."""
    (at,) = (at for at, column in enumerate(table.columns) if column.name == name)
    return [format_value(table.columns[at], value) for value in table.values[at]]


def content_of(table):
    """All that a learner sees."""
    columns = [(column.name, column.kind, shown(table, column.name)) for column in table.columns]
    return columns, [table.classes[label] for label in table.labels]


def notes_of(table, warnings_only=False):
    return "\n".join(str(note) for note in table.notes if note.warning or not warnings_only)


def archive(entries):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as file:
        for name, text in entries.items():
            file.writestr(name, text)
    return saved.getvalue()


def xlsx(sheets, top=1, left=0):
    """The least workbook that holds these sheets of numbers and text."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    entries, listed, linked = {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), start=1):
        listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
        linked += f'<Relationship Id="r{number}" Type="{links}/worksheet" '
        linked += f'Target="worksheets/s{number}.xml"/>'
        body = "".join(_xlsx_row(at, row, left) for at, row in enumerate(rows, start=top) if row)
        sheet = f"<worksheet {main}><sheetData>{body}</sheetData></worksheet>"
        entries[f"xl/worksheets/s{number}.xml"] = sheet
    book = f'<workbook {main} xmlns:r="{links}"><sheets>{listed}</sheets></workbook>'
    entries["xl/workbook.xml"] = book
    entries["xl/_rels/workbook.xml.rels"] = f"<Relationships>{linked}</Relationships>"
    entries["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r" Type="{links}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>'
    )
    return archive(entries)


def _xlsx_row(number, row, left):
    cells = (
        f'<c r="{chr(65 + at)}{number}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        if isinstance(value, str)
        else f'<c r="{chr(65 + at)}{number}"><v>{value}</v></c>'
        for at, value in enumerate(row, start=left)
        if value != ""
    )
    return f'<row r="{number}">{"".join(cells)}</row>'


def ods(rows):
    def cell(value):
        if isinstance(value, str):
            kind = 'office:value-type="string"' if value else ""
            return f"<table:table-cell {kind}><text:p>{escape(value)}</text:p></table:table-cell>"
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    sheet = f'<table:table table:name="Sheet1">{body}</table:table>'
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{sheet}</office:spreadsheet>",
        }
    )
