"""How many cells a zipped workbook spans, found without loading it.

A sheet is loaded as a full rectangle, so one far-off cell can ask for gigabytes. An .xls sheet
needs no such check, since the format ends at 65,536 rows by 256 columns.
"""

import io
import re
import zipfile

from shortleaf.data.limits import MAX_CELLS, check_bytes, check_shape

_GLANCE = 4096
_XLSX_DECLARED = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d+)"')
_XLSX_FILLED = re.compile(rb'<c r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([ />][^<]*)")
_ODS_REPEATS = re.compile(rb'number-(?:rows|columns)-repeated="(\d+)"')
_XLSB_ROW, _XLSB_FILLED, _XLSB_DECLARED = 0, range(2, 12), 148  # kinds of record


def check_extent(source: str, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_bytes(f"{source}, unpacked,", sum(entry.file_size for entry in archive.infolist()))
        for entry in archive.namelist():
            if entry == "content.xml":
                check_shape(source, _ods_area(archive.read(entry)), 1)
            elif re.fullmatch(r"xl/worksheets/[^/]+\.(xml|bin)", entry):
                area = _xlsx_area if entry.endswith("xml") else _xlsb_area
                check_shape(source, area(archive.read(entry)), 1)


def _xlsx_area(sheet: bytes) -> int:
    """Formatting alone stretches what a sheet declares, so a large area is measured instead."""
    declared = _XLSX_DECLARED.findall(sheet[:_GLANCE])
    area = _area_of(declared + _XLSX_FILLED.findall(sheet[-_GLANCE:]))
    return area if declared and area <= MAX_CELLS else _area_of(_XLSX_FILLED.findall(sheet))


def _area_of(references: list[tuple[bytes, bytes]]) -> int:
    last = max({letters for letters, _ in references}, key=lambda at: (len(at), at), default=b"")
    width = sum(26**place * (letter - 64) for place, letter in enumerate(reversed(last)))
    return width * max((int(row) for _, row in references), default=0)


def _xlsb_area(sheet: bytes) -> int:
    stream, row, height, width = io.BytesIO(sheet), 0, 0, 0
    while stream.tell() < len(sheet):
        kind, record = _varint(stream), stream.read(_varint(stream))
        first = int.from_bytes(record[:4], "little")
        if kind == _XLSB_DECLARED:
            rows, columns = (int.from_bytes(record[at : at + 4], "little") + 1 for at in (4, 12))
            if 1 < rows * columns <= MAX_CELLS:
                return rows * columns
        elif kind == _XLSB_ROW:
            row = first
        elif kind in _XLSB_FILLED:
            height, width = max(height, row + 1), max(width, first + 1)
    return height * width


def _varint(stream: io.BytesIO) -> int:
    value = 0
    for shift in (0, 7, 14, 21):
        byte = int.from_bytes(stream.read(1))
        value |= (byte & 127) << shift
        if byte < 128:
            break
    return value


def _ods_area(content: bytes) -> int:
    """Of all the sheets, which are loaded together. A row or a cell may say that it repeats."""
    earlier = row = column = height = width = 0
    for match in _ODS_TAG.finditer(content):
        tag, attributes = match.groups()
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            earlier, row, height, width = earlier + height * width, 0, 0, 0
        elif tag == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes:
                height, width = row, max(width, column)
    return earlier + height * width
