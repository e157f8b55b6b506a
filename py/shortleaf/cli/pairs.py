"""`shortleaf pairs`: any table as the files that the course assignment's commands expect."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shortleaf.cli import console
from shortleaf.cli.reading import add_reading_switches, print_notes, reading_options
from shortleaf.data.reading import read_path
from shortleaf.errors import InputError
from shortleaf.experiments.coursework import course_files, course_name
from shortleaf.saving import write_atomically


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s DATA [-o FOLDER] [--stem NAME] [options]"
    parser.add_argument("data", metavar="DATA", help="a table")
    parser.add_argument("-o", "--output", metavar="FOLDER", default=".", help="default: this one")
    parser.add_argument("--stem", metavar="NAME", help="of the files' names (default: DATA's)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="deals the rows anew")
    parser.add_argument("--force", action="store_true", help="replace files that differ")
    add_reading_switches(parser)


def run(args: Namespace) -> None:
    table = read_path(args.data, reading_options(args))
    print_notes(table)
    folder, name = Path(args.output), args.stem or course_name(args.data)
    files = {folder / file: text for file, text in course_files(table, name, args.seed)}
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        console.check_output(str(path), args.data, args.names)
        if path.exists() and not args.force and path.read_bytes() != text.encode():
            raise InputError(
                f"{path} exists and differs. Choose another --stem or folder, or give --force."
            )
    for path, text in files.items():
        write_atomically(path, text)
    print(*files, sep="\n")
