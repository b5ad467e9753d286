"""What a tab has on its tables, and the note from which a reload puts that back.

Storage has only started games. The note has the rest: a board that is yet to be started, the
game that Undo would bring back, and a trial.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError, StorageError
from surefoot.referee.entries import OVER, result_of
from surefoot.referee.stored import Kept
from surefoot.referee.table import Table
from surefoot.rules.board import PLAYING, READY
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json

if TYPE_CHECKING:
    from typing import Any

    from surefoot.contract.common import Json
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf

_VERSION = 2

UNDO_MOVES = 3
"""A slip of the hand may go on for a key or two, so Undo lasts until this move of the new game."""


class Undo:
    """A started game that another has replaced, `until` that one has made so many moves."""

    def __init__(self, table: Table, until: int) -> None:
        self.table = table
        self.until = until


class Trial:
    """A finished game, played on from before one of its moves. It is never stored.

    `branch` is that game's id and the move.
    """

    def __init__(self, table: Table, branch: object) -> None:
        self.table = table
        self.branch = branch


def is_slip(game: Game) -> bool:
    """Whether Undo may drop a game. Never a daily one, as that would give a second try."""
    return game.moves < UNDO_MOVES and not game.board.finished and game.record.day is None


def write_note(own: Kept, undo: Undo | None, trial: Trial | None) -> Json:
    """A fresh board that nobody has touched, and that replaced nothing, is not worth a note."""
    note: Json = {"version": _VERSION}
    record = own.game.record
    if own.game.board.status != READY:
        note["id"] = own.id
    elif record.layout or record.events or undo:
        note["id"], note["record"] = own.id, record.to_json()
    if undo:
        note["undo"], note["until"] = undo.table.kept.id, undo.until
    if trial:
        note["trial"], note["from"] = trial.table.game.record.to_json(), trial.branch
    return note


def noted_game(note: Json, shelf: Shelf, inherited: bool) -> Task[Kept | None]:
    """The game that a note names, or else the latest unfinished one.

    A new tab has `inherited` the last one's note, and has no use for a game that is over.
    """
    unstarted = _game_in(note.get("record"))
    try:
        kept = (yield from shelf.find(note["id"])) if type(note.get("id")) is str else None
    except StorageError:
        if unstarted is None:
            raise
        kept = None
    if unstarted and (kept is None or kept.game.board.status == READY):
        return Kept(unstarted, kept.revision if kept else None)
    if kept and not (inherited and result_of(kept.game) in OVER):
        return kept
    for status in (PLAYING, READY):
        entries = yield from shelf.entries("result", (status, status))
        for _, id in sorted([(-entry["date"], entry["id"]) for entry in entries]):
            kept = yield from shelf.find(id)
            if kept and result_of(kept.game) == status:
                return kept
    return None


def noted_undo(note: Json, shelf: Shelf, own: Kept, clocks: dict[str, int]) -> Task[Undo | None]:
    """If the game cannot be found now it stays unfinished, and a later visit will offer it."""
    id, until = note.get("undo"), note.get("until")
    if note.get("id") != own.id or type(id) is not str or type(until) is not int:
        return None
    try:
        kept = yield from shelf.find(id)
    except (FormatError, StorageError):
        return None
    if kept is None or kept.game.board.status != PLAYING:
        return None
    return Undo(Table(kept, clocks.get(id, 0)), until)


def noted_trial(note: Json, clocks: dict[str, int]) -> Trial | None:
    game = _game_in(note.get("trial"))
    if game is None:
        return None
    return Trial(Table(Kept(game), clocks.get(game.record.id, 0)), note.get("from"))


def _game_in(record: Any) -> Game | None:
    try:
        return None if record is None else Game(record_from_json(record))
    except FormatError:
        return None
