"""The switches that say how a data file is read, shared by every command that takes one."""

import argparse
import sys

from shortleaf.data.options import ReadOptions
from shortleaf.data.table import KINDS, Table

_SEPARATOR_WORDS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_MOST_NOTES = 40


def add_reading_switches(parser: argparse.ArgumentParser, target: bool = True) -> None:
    """Without `target`, only those that make sense when a model has fixed the columns."""
    group = parser.add_argument_group("reading the data (each decision is printed as a note)")
    add = group.add_argument
    if target:
        add("--target", metavar="COLUMN", help="the class (default: as declared, else the last)")
        add("--use", metavar="COLUMN", action="append", help="put back a column; may be repeated")
        add("--ignore", metavar="COLUMN", action="append", help="leave out a column")
        for kind in KINDS:
            add(f"--{kind}", metavar="COLUMN", action="append", help=f"read a column as {kind}")
        add("--keep-all", action="store_true", help="leave out no column for its values")
        add("--keep-case", action="store_true", help='keep "Yes" and "yes" apart')
    add("--header", metavar="LINE", type=int, help="the line that names the columns")
    add("--no-header", dest="header", action="store_const", const=0, help="no line does")
    add("--sheet", help="a workbook's sheet, by name or number")
    add("--names", metavar="FILE", help="a C4.5 .names file (default: the one beside a .data file)")
    add("--separator", metavar="MARK", help="one character, or tab or space")
    add("--encoding", metavar="NAME", help="such as cp1250 or shift_jis")
    add("--missing", metavar="TEXT", action="append", help="another mark for a missing value")
    add("--not-missing", metavar="TEXT", action="append", help="a usual mark that is a value: NA")
    add("--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark: . or ,")
    add("--day-first", action="store_const", const=True, help="01/02/2024 is in February")
    add("--month-first", dest="day_first", action="store_const", const=False, help="or in January")


def reading_options(args: argparse.Namespace) -> ReadOptions:
    given = vars(args)
    switches = {name: given.get(name) for name in ReadOptions.__dataclass_fields__}
    switches["types"] = {name: kind for kind in KINDS for name in given.get(kind) or ()}
    switches["separator"] = _SEPARATOR_WORDS.get(args.separator, args.separator)
    return ReadOptions.from_dict(switches)


def print_notes(table: Table) -> None:
    """Warnings first, so that a wide table's many notes cannot bury them."""
    notes = sorted(table.notes, key=lambda note: not note.warning)
    for note in notes[:_MOST_NOTES]:
        print(f"{'Warning' if note.warning else 'Note'}: {note}", file=sys.stderr)
    if len(notes) > _MOST_NOTES:
        print(f"Note: and {len(notes) - _MOST_NOTES:,} more notes.", file=sys.stderr)
