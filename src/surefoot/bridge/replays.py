"""Verbs for going through many replays, and for adding a player's own to their history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.bridge.handed import file_of, read_shown
from surefoot.errors import FormatError
from surefoot.formats.files import is_game_path
from surefoot.referee import added
from surefoot.referee.entries import entry_of
from surefoot.referee.history import listed
from surefoot.referee.past import keep_replay, past_game
from surefoot.rules.board import READY
from surefoot.rules.game import Game
from surefoot.rules.origins import ADDED
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.contract.history import Glance, Handed, Standing
    from surefoot.contract.play import Now
    from surefoot.jobs import Job
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def choose(self, paths: list[str]) -> Job[list[bool]]:
        """Which of a folder's files are worth reading."""
        chosen: list[bool] = []
        for at in range(0, len(paths), 500):
            yield at / len(paths)
            chosen += [is_game_path(path) for path in paths[at : at + 500]]
        return chosen

    def glance(self, now: Now, file: Handed, add: bool) -> Task[Glance]:
        """A line about the game in a file. With `add`, the history gains it if it lacks it."""
        found = yield from read_shown(file_of(file, now))
        game = None if isinstance(found, Position) else Game(found)
        if game is None or game.board.status == READY:
            raise FormatError("This is a board with no moves, so open it by itself.")
        game = added.as_own(game)
        if add:
            known = not (yield from added.add(self._shelf, game))
        else:
            known = (yield from added.twin_of(self._shelf, game)) is not None
        return {"game": listed(entry_of(game)), "known": known}

    def standing(self, id: str) -> Task[Standing]:
        game = yield from past_game(self._shelf, id)
        twin = yield from added.twin_of(self._shelf, game)
        if twin is None:
            return "absent"
        return "added" if twin.game.record.origin == ADDED else "played"

    def add(self, id: str) -> Task[None]:
        """Add an opened replay to the history, unless it is there."""
        game = yield from past_game(self._shelf, id)
        yield from added.add(self._shelf, added.as_own(Game(game.record)))

    def remove(self, now: Now, id: str) -> Task[None]:
        """Take the replay under review out of the history. It stays open, and can go back in."""
        game = yield from past_game(self._shelf, id)
        twin = yield from added.twin_of(self._shelf, game)
        if twin and (yield from added.remove(twin.id)) and twin.id == id:
            self._shelf.opened = game.record
            yield from keep_replay(game.record, now["date"])

    def take_back(self, id: str) -> Task[None]:
        """Undo the adding of one game among many, by the id that its glance gave."""
        yield from added.remove(id)
