"""The fast way through a text file: a run of lines that needs no parsing, split in one call."""

from collections.abc import Iterator

from shortleaf.data.cells import JOINT


class PlainRows:
    """Rows of one width, none of them blank, as a flat list of cells."""

    def __init__(self, cells: list[str], width: int) -> None:
        self._cells = cells
        self.width = width

    @classmethod
    def split(cls, lines: list[str], separator: str, special: str) -> "PlainRows | None":
        """None if the lines hold a `special` character, or otherwise need a closer look."""
        text = "".join(lines)
        if any(letter in text for letter in special):
            return None
        counts = {line.count(separator) for line in lines}
        if len(counts) != 1 or 0 in counts:
            return None
        width = counts.pop() + 1
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = "\n" + text.removesuffix("\n") + "\n"
        if " " in text:
            text = text.replace(separator + " ", separator)
            if separator + " " in text or "\n " in text:
                return None
        if f"\n{separator * (width - 1)}\n" in text:
            return None
        return cls(text[1:-1].replace("\n", separator).split(separator), width)

    def __len__(self) -> int:
        return len(self._cells) // self.width

    def __iter__(self) -> Iterator[list[str]]:
        return (self._cells[at : at + self.width] for at in range(0, len(self._cells), self.width))

    def column(self, index: int) -> list[str]:
        return self._cells[index :: self.width]

    def joined_columns(self) -> list[str]:
        return [JOINT.join(self.column(index)) for index in range(self.width)]
