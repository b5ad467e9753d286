"""New games on boards that were laid out beforehand: the daily, a challenge, a file, a retry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.dealer.daily import LEVEL, deal_daily
from surefoot.errors import IllegalMoveError, NotFoundError, StorageError
from surefoot.formats.links import read_link
from surefoot.referee import host
from surefoot.referee.past import past_game
from surefoot.referee.stored import Kept, read_game
from surefoot.rules.board import LOST
from surefoot.rules.game import Game
from surefoot.rules.origins import DAILY, RETRY, TAKEN_BACK
from surefoot.rules.record import Record

if TYPE_CHECKING:
    from surefoot.contract.play import Now, Source
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


def game_from(source: Source, shelf: Shelf, current: Kept, now: Now) -> Task[Kept]:
    """The game that a source leads to. Only the daily board's may have been begun already."""
    if source["kind"] == "daily":
        return (yield from _daily(shelf, current, source.get("day", now["day"]), now))
    if source["kind"] == "retry":
        same = source["id"] == current.id and current.game.board.finished
        old = current.game if same else (yield from past_game(shelf, source["id"]))
        record = _again(old, RETRY, 0, now)
    elif source["kind"] == "takeback":
        if current.game.board.status != LOST:
            return current  # It has been taken back already.
        record = _again(current.game, TAKEN_BACK, len(current.game.record.events) - 1, now)
    else:
        if source["kind"] == "challenge":
            record = yield from read_link(source["text"], now["seed"], now["date"])
        elif shelf.opened:
            record = shelf.opened.until(0)
            record.id = now["seed"]
        else:
            raise NotFoundError("The board was lost. Open its file again.")
        record.seen = bool((yield from shelf.others_on_its_board(record)))
    return Kept(Game(record))


def _again(old: Game, origin: str, events: int, now: Now) -> Record:
    return old.record.again(now["seed"], now["date"], origin, old.start_again(), events)


def _daily(shelf: Shelf, current: Kept, day: str, now: Now) -> Task[Kept]:
    """There is one daily game a day: to open it again is to come back to it."""
    if day > now["day"]:
        raise IllegalMoveError("That day has not come yet.")
    try:
        for id in (yield from host.survey([]))["unlisted"]:
            yield from read_game(id)  # A game that has lost its entry may be this day's.
        played = yield from shelf.daily(day)
    except StorageError:
        played = None  # It can still be played. The shelf settles which try counts when it saves.
    if played or current.game.record.day == day:
        return played or current
    layout, start = yield from deal_daily(day)
    record = Record(now["seed"], now["date"], LEVEL, DAILY, layout, start)
    record.day = day
    return Kept(Game(record))
