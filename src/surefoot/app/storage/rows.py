"""The rows of practice, reports and deleted games: those in storage, and over them the unsaved."""

from typing import Any

from surefoot.app.storage import requests
from surefoot.app.storage.requests import Span, Task
from surefoot.app.storage.row_formats import is_ahead, read_row, readable
from surefoot.app.storage.unsaved import Unsaved
from surefoot.contract.common import Json
from surefoot.contract.storage import RowStoreName
from surefoot.errors import FormatError, LaterFormatError, StorageError


class RowStore:
    """A row that cannot be read is taken as absent."""

    def __init__(self, unsaved: Unsaved) -> None:
        self._unsaved = unsaved

    def get(self, store: RowStoreName, id: str) -> Task[Any]:
        """A copy of a row, or None."""
        (stored,) = yield from requests.get([store], id)
        theirs, ours = readable(store, stored), self._unsaved.rows[store].get(id)
        return dict(ours) if ours and is_ahead(ours, theirs) else theirs

    def find(
        self, store: RowStoreName, index: str | None = None, span: Span = ("", "")
    ) -> Task[list[Any]]:
        """The rows within a span of an index, or with no index all of them, in order of id."""
        stored = [readable(store, row) for row in (yield from requests.scan(store, index, span))]
        rows = {row["id"]: row for row in stored if row}
        for id, row in self._unsaved.rows[store].items():
            if is_ahead(row, rows.get(id)):
                rows[id] = row
        return [rows[id] for id in sorted(rows) if not index or within(rows[id], index, span)]

    def save(self, store: RowStoreName, row: Any) -> Task[None]:
        """Store a row, or else keep it as unsaved."""
        try:
            yield from merge_row(store, row)
        except StorageError:
            self._unsaved.add_row(store, row)

    def save_unsaved(self) -> Task[None]:
        for store, rows in sorted(self._unsaved.rows.items()):
            for id, row in sorted(rows.items()):
                yield from merge_row(store, row)
                if rows.get(id) is row:  # Practice may have gone on meanwhile.
                    self._unsaved.remove_row(store, id)


def merge_row(store: RowStoreName, row: Json) -> Task[bool]:
    """Store a row unless what is there wins, and say whether it did."""
    (stored,) = yield from requests.get([store], row["id"])
    try:
        if not is_ahead(row, read_row(store, stored)):
            return False
    except LaterFormatError:
        return False
    except FormatError:
        pass
    return (yield from requests.write(puts=[(store, row)]))


def within(row: Any, index: str, span: Span) -> bool:
    return row.get(index) is not None and bool(span[0] <= row[index] <= span[1])
