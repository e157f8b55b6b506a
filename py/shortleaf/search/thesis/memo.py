"""What a search remembers of the contexts it has seen, in bounded memory."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Generic, TypeVar

from shortleaf.search.thesis.contexts import Context

Entry = TypeVar("Entry")

CAPACITY = 200_000


class Memo(Generic[Entry]):
    """When full it forgets the contexts with the fewest rows, which are the quickest to redo."""

    def __init__(self) -> None:
        self._size = 0
        self._shelves: defaultdict[int, dict[Hashable, Entry]] = defaultdict(dict)

    def recall(self, context: Context) -> Entry | None:
        return self._shelves[len(context.rows)].get(context.key)

    def remember(self, context: Context, entry: Entry) -> None:
        shelf = self._shelves[len(context.rows)]
        self._size += context.key not in shelf
        shelf[context.key] = entry
        if self._size > CAPACITY:
            for size in sorted(self._shelves):
                self._size -= len(self._shelves.pop(size))
                if self._size <= CAPACITY * 3 // 4:
                    break
