"""The practice store, and over it the rows that storage has not taken yet.

Of two rows with one id, the one with more answers stands. That settles a second tab, a backup,
and answers that were given while storage could not be read.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.practice.rows import blank, card_id, is_due, read_row
from surefoot.coach.standing import RECENT_GAMES
from surefoot.errors import FormatError, LaterFormatError, StorageError
from surefoot.referee import host, studies

if TYPE_CHECKING:
    from typing import Any

    from surefoot.contract.storage import Change
    from surefoot.referee.host import Task

_MOST_DUE = 20
"""A day's worth. Any more wait their turn."""


class Notebook:
    def __init__(self) -> None:
        self.unsaved: dict[str, Any] = {}

    def read(self, id: str) -> Task[Any]:
        """A copy of a row, or a blank one. Raises `StorageError`."""
        (stored,) = yield from host.get(["practice"], id)
        ours = self.unsaved.get(id, blank(id))
        try:
            theirs = read_row(stored)
        except FormatError:
            return dict(ours)
        return dict(ours) if ours["answers"] > theirs["answers"] else theirs

    def read_or_recall(self, id: str) -> Task[Any]:
        """The same, but if storage fails, what this tab knows."""
        try:
            return (yield from self.read(id))
        except StorageError:
            return dict(self.unsaved.get(id, blank(id)))

    def note_answer(self, row: Any, date: int) -> Task[None]:
        """Save a row that has taken in one more answer, and all that are waiting."""
        self.unsaved[row["id"]] = row | {"answers": row["answers"] + 1, "date": date}
        try:
            for id in sorted(self.unsaved):
                change = yield from merge_row(self.unsaved[id])
                if change:
                    yield from host.commit(change)
                self.unsaved.pop(id, None)
        except StorageError:
            pass

    def due(self, today: str) -> Task[list[str]]:
        """The cards to practise: those that have come round, and then recent games' new ones."""
        rows = yield from host.scan("practice", "due", ("0", today), _MOST_DUE)
        ids = [row["id"] for row in rows if _is_readable(row) and "." in row["id"]]
        for study in (yield from studies.latest(RECENT_GAMES)):
            ids += [card_id(study["id"], move, tile) for move, tile in study["puzzles"]]
        due: list[str] = []
        for id in ids:
            if id not in due and len(due) < _MOST_DUE and is_due((yield from self.read(id)), today):
                due.append(id)
        return due


def merge_row(row: Any) -> Task[Change | None]:
    """The change that stores a row, unless what is there stands. Raises `FormatError`."""
    row = read_row(row)
    (stored,) = yield from host.get(["practice"], row["id"])
    try:
        if read_row(stored)["answers"] >= row["answers"]:
            return None
    except LaterFormatError:
        return None
    except FormatError:
        pass
    change = host.no_change()
    change["puts"].append({"store": "practice", "row": row})
    return change


def all_rows() -> Task[list[Any]]:
    """For a backup. A damaged row is left out, as it would stop the whole file being imported."""
    return [row for row in (yield from host.scan("practice")) if _is_readable(row)]


def _is_readable(row: Any) -> bool:
    try:
        read_row(row)
    except FormatError as error:
        return isinstance(error, LaterFormatError)
    return True
