"""Games that can be looked back on: finished ones, added replays, and the last few opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import NotFoundError, StorageError
from surefoot.referee import host
from surefoot.rules.game import Game
from surefoot.rules.origins import ADDED
from surefoot.rules.record import record_from_json

if TYPE_CHECKING:
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf
    from surefoot.rules.record import Record

_EARLIER_REPLAYS = 5
"""How many of them Back can return to."""


def past_game(shelf: Shelf, id: str) -> Task[Game]:
    """Never a game that is still to be played, whose mines must stay hidden."""
    if shelf.opened and shelf.opened.id == id and shelf.opened.events:
        return Game(shelf.opened)
    kept = yield from shelf.find(id)
    if kept and (kept.game.board.finished or kept.game.record.origin == ADDED):
        return kept.game
    (replay,) = yield from host.get(["opened"], id)
    if replay is None:
        raise NotFoundError(
            "This browser has no such finished game. Pick one from Stats, or open its file again."
        )
    return Game(record_from_json(replay))


def keep_replay(record: Record, now: int) -> Task[None]:
    """Store a replay for a reload or Back to find, if storage will have it."""
    try:
        earlier = yield from host.scan("opened")
    except StorageError:
        return
    change = host.no_change()
    change["puts"].append({"store": "opened", "row": record.to_json() | {"opened": now}})
    by_date = sorted([(row.get("opened", row["date"]), row["id"]) for row in earlier])
    change["deletes"] += [{"store": "opened", "id": id} for _, id in by_date[:-_EARLIER_REPLAYS]]
    yield from host.attempt(change)
