"""Verbs for the worker as it writes or reads a backup, a game at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError
from surefoot.formats.backup import check_header, header
from surefoot.referee import backup, notebook

if TYPE_CHECKING:
    from surefoot.contract.history import BackupList, Contents, Packed
    from surefoot.contract.storage import Change
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def contents(self) -> Task[Contents]:
        ids = yield from backup.all_ids(self._shelf)
        return {"header": header(), "ids": ids, "practice": (yield from notebook.all_rows())}

    def pack(self, id: str) -> Task[Packed | None]:
        return (yield from backup.pack(self._shelf, id))

    def check(self, header: object, games: int | None) -> None:
        """Check a backup but for its settings and its games, of which it has so many."""
        check_header(header, games)

    def merge(self, list: BackupList, number: int, item: object) -> Task[Change | None]:
        """What an item would change. The worker makes the changes of a whole file together."""
        if list == "unreadable":
            return (yield from backup.merge_unreadable(self._shelf, item))
        try:
            if list == "practice":
                return (yield from notebook.merge_row(item))
            return (yield from backup.merge_game(self._shelf, item))
        except FormatError as error:
            what = "Practice row" if list == "practice" else "Game"
            raise FormatError(f"{what} {number} in that file cannot be read. {error}") from None
