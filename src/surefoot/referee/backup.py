"""What goes into a backup, and what importing one changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError, LaterFormatError
from surefoot.referee import host, stored
from surefoot.referee.entries import OVER, result_of
from surefoot.referee.reports import read_report
from surefoot.referee.results import report_of
from surefoot.rules.board import READY
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json

if TYPE_CHECKING:
    from typing import Any

    from surefoot.contract.history import Packed
    from surefoot.contract.storage import Change
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


def all_ids(shelf: Shelf) -> Task[list[str]]:
    surveyed = yield from host.survey(["id"])
    ids = [str(id) for id in surveyed["columns"][0]] + surveyed["unlisted"]
    return ids + sorted(set(shelf.held.games) - set(ids))


def pack(shelf: Shelf, id: str) -> Task[Packed | None]:
    """A game for the backup. One in progress stays out, as its record would give away its mines."""
    kept = shelf.held.games.get(id)
    if kept is None:
        reading = yield from stored.read_game(id)
        if reading.fault:
            return {"list": "unreadable", "item": reading.record}
        kept = reading.kept
    if kept is None or result_of(kept.game) not in OVER:
        return None
    item = {"record": kept.game.record.to_json(), "report": (yield from report_of(shelf, id))}
    return {"list": "games", "item": item}


def merge_game(shelf: Shelf, item: Any) -> Task[Change | None]:
    """The change that adds a game from a backup, unless what is here already stands.

    Raises `FormatError` if the game cannot be read.
    """
    item = item if isinstance(item, dict) else {}
    game = Game(record_from_json(item.get("record")))
    record = game.record
    record.left = not game.board.finished
    reading = yield from stored.read_game(record.id)
    here = shelf.held.games.get(record.id) or reading.kept
    stands = here and not stored.supersedes(game, here.game, shown=True)
    if stands or isinstance(reading.fault, LaterFormatError) or game.board.status == READY:
        return None
    change = stored.putting(game, stored.checked(record.id, reading.revision))
    report = read_report(item.get("report"))
    if report and report["id"] == record.id:
        change["puts"].append({"store": "reports", "row": report})
    return change


def merge_unreadable(shelf: Shelf, record: Any) -> Task[Change | None]:
    """What another release could not read is a game if this one can, and is kept even if not."""
    try:
        return (yield from merge_game(shelf, {"record": record}))
    except FormatError:
        if not isinstance(record, dict) or type(record.get("id")) is not str:
            return None
    reading = yield from stored.read_game(record["id"])
    if reading.record is not None:
        return None
    change = stored.checked(record["id"], reading.revision)
    change["puts"].append({"store": "records", "row": record})
    return change
