"""Verbs for playing. `at` is always a timestamp of the page's, in whole milliseconds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.bridge.gestures import action_of
from surefoot.bridge.table import table
from surefoot.dealer.deal import deal
from surefoot.dealer.random import Random
from surefoot.errors import IllegalMoveError
from surefoot.rules.game import Game
from surefoot.rules.levels import read_level
from surefoot.rules.record import RETRY, Record, record_from_json

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.record import Json


def fresh(id: str, date: int, level: str) -> Json:
    """The record of a new game, to `load`."""
    return Record(id, date, read_level(level)).to_json()


def retry(id: str, date: int, record: Json) -> Json:
    """The record of a new game on a finished one's board, from the same first tile."""
    old = Game(record_from_json(record))
    if not old.board.finished:
        raise IllegalMoveError("Only a finished game can be retried.")
    return Record(id, date, old.record.level, RETRY, old.board.layout, old.first_tile).to_json()


def load(record: Json, played: int) -> Json:
    """Replay a record and make it the game in play."""
    table.seat(Game(record_from_json(record)), played)
    return table.view()


def move(gesture: str, tile: int, at: int, seed: str) -> Job[Json]:
    """Act on a tile, dealing from the hexadecimal `seed` if it is the first to open.

    The first tile leaves the clock for `resume` to start, so dealing is never charged.
    """
    game = table.game
    action = action_of(gesture, game.board.position, tile)
    if game.needs_layout(action, tile):
        game.deal((yield from deal(game.record.level, tile, Random(int(seed, 16)))))
    changed = table.play(action, tile, at)
    return {"view": table.view(None if game.board.finished else changed)}


def pause(at: int) -> Json:
    table.clock.stop(at)
    return {"view": table.view([])}


def resume(at: int, played: int = 0) -> Json:
    """Start the clock, from `played` if it has run that far in another tab."""
    if table.paused:
        table.clock.played = max(table.clock.played, played)
        table.clock.start(at)
    return {"view": table.view([])}


def saved(events: int | None) -> Json:
    """What to store: the summary, with the events past so many, or else the whole record."""
    record, summary = table.game.record, table.game.summary()
    if events is None:
        return {"summary": summary, "record": record.to_json()}
    return {"summary": summary, "events": record.events_to_json(events)}
