"""Turns a replay's button presses into moves, as the desktop Minesweepers do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.rules.board import READY
from surefoot.rules.record import CHORD, FLAG, OPEN

if TYPE_CHECKING:
    from surefoot.rules.game import Game

BUTTON_CODES = (b"lc", b"lr", b"rc", b"rr", b"mc", b"mr", b"sc")
"""Left, right and middle, clicked and released; `sc` is a left click with Shift held."""


class Mouse:
    """Plays a game by its buttons. A wasted click is a move too, as efficiency counts it.

    With `marks` on, the right button cycles through flag, question mark and blank. Surefoot
    has no question marks: to the rules, such a tile is simply covered.
    """

    def __init__(self, game: Game, marks: bool) -> None:
        self.marks = marks
        self._game = game
        self._questioned: set[int] = set()
        self._left = self._right = self._shift = False
        self._spent = False  # The button that is still down has already made its move.
        self._started = 0

    def act(self, code: bytes, tile: int | None, time: int) -> None:
        """Take one of `BUTTON_CODES`, over a tile or off the board."""
        action = None
        if code in (b"lc", b"sc"):
            self._left, self._shift, self._spent = True, code == b"sc", False
        elif code == b"rc":
            action = self._press_right(tile)
        elif code == b"lr":
            action = self._release_left()
        elif code == b"rr":
            action = self._release_right(tile)
        elif code == b"mr":
            action = CHORD
        if action and tile is not None:
            if self._game.board.status == READY:
                self._started = time
            self._game.play(action, tile, time - self._started)

    def _press_right(self, tile: int | None) -> str | None:
        position = self._game.board.position
        self._right, self._spent = True, False
        if self._left or tile is None or not position.is_covered(tile):
            return None
        self._spent = True
        if tile in self._questioned:
            self._questioned.remove(tile)
            return None
        if self.marks and tile in position.flags:
            self._questioned.add(tile)
        return FLAG

    def _release_left(self) -> str | None:
        action = CHORD if self._right or self._shift else OPEN
        spent = self._spent and not self._right
        self._left, self._shift, self._spent = False, False, self._right
        return None if spent else action

    def _release_right(self, tile: int | None) -> str | None:
        held, spent = self._right, self._spent
        if not held:
            return None
        self._right, self._spent = False, self._left
        if self._left:
            return CHORD
        wasted = not spent and tile is not None and not self._game.board.position.is_covered(tile)
        return FLAG if wasted else None
