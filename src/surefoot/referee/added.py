"""Replays that a player adds to their history as their own. Each game is there only once.

One game may come in several formats, which keep different clicks and round its time
differently. So a game is known by its board, its first and last tiles, and its time to a second.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import IllegalMoveError
from surefoot.referee import host, stored
from surefoot.rules.origins import ADDED

if TYPE_CHECKING:
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf
    from surefoot.referee.stored import Kept
    from surefoot.rules.game import Game

_SECOND = 1000


class Likeness:
    """As much of a game as tells it from others."""

    def __init__(self, game: Game) -> None:
        layout = game.record.layout
        self.board = layout.fingerprint() if layout else None
        self.ends = (game.first_tile, game.last_tile)
        self.played = game.played

    def matches(self, other: Likeness) -> bool:
        same_tiles = (self.board, self.ends) == (other.board, other.ends)
        return same_tiles and abs(self.played - other.played) < _SECOND


def as_own(game: Game) -> Game:
    """Make a game that was just read into one for the history.

    Its id comes from the game alone, so that two tabs or two backups cannot add it twice.
    """
    record = game.record
    if record.layout is None or game.first_tile is None:
        raise IllegalMoveError("This replay opens no tile, so there is no game to add.")
    tiles = f"{game.first_tile:04x}{game.last_tile:04x}"
    record.id = f"{record.layout.fingerprint():x}{tiles}{game.played // _SECOND:04x}"
    record.origin, record.left = ADDED, not game.board.finished
    return game


def twin_of(shelf: Shelf, game: Game) -> Task[Kept | None]:
    """The same game in the history, whether it was played here or added."""
    others = yield from shelf.others_on_its_board(game.record)
    for id in [game.record.id] + [entry["id"] for entry in others]:
        kept = shelf.held.games.get(id) or (yield from stored.read_game(id)).kept
        if kept and Likeness(kept.game).matches(Likeness(game)):
            return kept
    return None


def add(shelf: Shelf, game: Game) -> Task[bool]:
    """Store a game from `as_own`, and say whether it was new."""
    if (yield from twin_of(shelf, game)):
        return False
    return (yield from host.commit(stored.putting(game, stored.checked(game.record.id, None))))


def remove(id: str) -> Task[bool]:
    """Take out a game that was added, and say whether there was one. No other can be removed."""
    kept = (yield from stored.read_game(id)).kept
    if kept is None or kept.game.record.origin != ADDED:
        return False
    return (yield from host.commit(stored.removing(kept)))
