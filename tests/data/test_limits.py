"""Input past a limit is refused before its memory is spent."""

import struct
import tracemalloc

import pytest

from shortleaf.data import limits
from shortleaf.data.reading import read_table, reading_steps
from shortleaf.errors import InputError
from tests.data.reading_kit import archive, as_files, read, xlsx


def wide(n_columns):
    names = ",".join(f"c{at}" for at in range(n_columns))
    return f"{names}\n{'1,' * (n_columns - 1)}p\n{'2,' * (n_columns - 1)}q\n"


def test_columns():
    assert len(read(wide(5000)).columns) == 4999
    with pytest.raises(InputError, match="5,001 columns; the limit is 5,000"):
        read(wide(5001))


def test_classes():
    def text(count):
        return "x,class\n" + "".join(f"1,c{n % count}\n" for n in range(600))

    assert len(read(text(256)).classes) == 256
    with pytest.raises(InputError, match="limit is 256 classes"):
        read(text(257))


@pytest.mark.parametrize("row", ["1,2,p\n", '"1",2,p\n'])
def test_cells(monkeypatch, row):
    monkeypatch.setattr(limits, "MAX_CELLS", 3000)
    assert read("x,y,class\n" + row * 1000).n_rows == 1000
    with pytest.raises(InputError, match="limit of 3,000 cells"):
        read("x,y,class\n" + row * 1001)


def test_bytes_on_disk_and_unpacked(monkeypatch, tmp_path):
    book = xlsx({"S": [["x" * 2_000_000]]})
    (tmp_path / "big.csv").write_bytes(bytes(1_000_001))
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    with pytest.raises(InputError, match=r"big\.csv is larger than the limit of 1 MB"):
        read_table(tmp_path / "big.csv")
    with pytest.raises(InputError, match="unpacked, is larger"):
        read(book)


def test_small_files_that_describe_vast_tables():
    attributes = "".join(f"@attribute a{at} real\n" for at in range(1000))
    sparse = f"@relation r\n{attributes}@data\n" + "{}\n" * 26_000
    far_cell = xlsx({"S": [[1] * 26]}, top=1_000_000)
    cell = '<table:table-cell office:value="1" table:number-columns-repeated="1000"/>'
    rows = f'<table:table-row table:number-rows-repeated="13000">{cell}</table:table-row>'
    two_sheets = archive({"content.xml": f'<table:table table:name="S">{rows}</table:table>' * 2})
    far_record = struct.pack("<2BI2BI", 0, 4, 1_000_000, 2, 4, 30)  # a row, and a cell in it
    far_binary_cell = archive({"xl/worksheets/sheet1.bin": far_record})
    understated = '<dimension ref="A1:B2"/><c r="Z1000000"><v>1</v></c>'
    undeclared_cell = archive({"xl/worksheets/sheet1.xml": understated})
    for content in (sparse, far_cell, two_sheets, far_binary_cell, undeclared_cell):
        tracemalloc.start()
        with pytest.raises(InputError, match="limit of 25,000,000 cells"):
            read(content)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 20e6


def test_a_vast_line_is_refused_before_it_is_split():
    line = b"ab," * 1_000_000
    tracemalloc.start()
    with pytest.raises(InputError, match="1,000,000 columns"):
        read(line)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * len(line)


def test_reading_reports_its_progress_in_many_steps():
    shares = list(reading_steps(as_files("x,y,class\n" + "1.5,a,p\n2,b,q\n" * 30_000)))
    assert len(shares) > 8 and shares == sorted(shares)
    assert shares[0] >= 0 and shares[-1] == pytest.approx(1)
