"""The rows behind the page's scores, for views that measure something else on the same rows."""

from collections.abc import Iterator

from shortleaf.arrays import Indices
from shortleaf.bridge import scoring, session
from shortleaf.data.table import Table
from shortleaf.errors import InputError
from shortleaf.evaluation.trial import rows_with_class


def parts(check: scoring.Check) -> Iterator[tuple[Indices | None, Table]]:
    """The rows for a separate fit, or None for the shown tree; and the rows to test that on.

    There are none where the page has no scores, as with one row, or a model file alone.
    """
    try:
        if scoring.plan(check)["kind"] == "test":
            test = session.test_table()
            yield None, test.take(rows_with_class(test))
        else:
            table = session.table()
            yield from ((split.train, table.take(split.test)) for split in scoring.splits(check))
    except InputError:
        return
