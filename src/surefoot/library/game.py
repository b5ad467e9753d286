"""A game that deals itself and keeps its own time."""

from __future__ import annotations

import secrets
import time
from typing import TYPE_CHECKING

from surefoot.dealer.deal import deal, deal_marked
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.rules import game as rules
from surefoot.rules.board import PLAYING
from surefoot.rules.clock import Clock
from surefoot.rules.levels import read_level
from surefoot.rules.record import CHORD, FLAG, OPEN, Record

if TYPE_CHECKING:
    from surefoot.contract.common import Json
    from surefoot.rules.position import Position


class Game:
    """A game of Minesweeper. Tiles are `(row, column)`, counted from 0.

    `level` is a name such as `classic-expert` or a key such as `16x30-99-safe`. The same
    `seed` and first tile give the same board. Each move gives the tiles that it changed.
    A tricky or hard board is dealt at once, and must be opened at its `start`.
    """

    def __init__(
        self, level: str = "pocket-beginner", *, no_guess: bool = False, seed: int | None = None
    ) -> None:
        record = Record(secrets.token_hex(16), _date(), read_level(level, no_guess))
        self._random = Random(secrets.randbits(64) if seed is None else seed)
        if record.level.graded:
            record.layout, record.start = finish(deal_marked(record.level, self._random))
        self._game = rules.Game(record)
        self._clock = Clock()

    def open(self, row: int, column: int) -> list[tuple[int, int]]:
        """Open a tile, unless it is flagged. The first one is always safe."""
        return self._play(OPEN, row, column)

    def flag(self, row: int, column: int) -> list[tuple[int, int]]:
        """Put a flag on a covered tile, or take it off."""
        return self._play(FLAG, row, column)

    def chord(self, row: int, column: int) -> list[tuple[int, int]]:
        """Open the other neighbours of a number that has just so many flags around it."""
        return self._play(CHORD, row, column)

    @property
    def level(self) -> str:
        """The level's key."""
        return self._game.record.level.key

    @property
    def start(self) -> tuple[int, int] | None:
        """The tile that a tricky or hard board must be opened at. None where any will do."""
        start = self._game.record.start
        return None if start is None else self._game.board.grid.place(start)

    @property
    def rows(self) -> int:
        return self._game.board.grid.rows

    @property
    def columns(self) -> int:
        return self._game.board.grid.columns

    @property
    def status(self) -> str:
        """`ready`, `playing`, `won` or `lost`."""
        return self._game.board.status

    @property
    def finished(self) -> bool:
        return self._game.board.finished

    @property
    def mines_left(self) -> int:
        """Mines minus flags."""
        return self._game.board.mines_left

    @property
    def position(self) -> Position:
        """A copy of what the player can see, for `probabilities` and `best_move`."""
        return self._game.board.position.copy()

    @property
    def record(self) -> Json:
        """The game so far, as the JSON data that `surefoot review` reads."""
        return self._game.record.to_json()

    def __getitem__(self, place: tuple[int, int]) -> str:
        """A tile's face: a digit, `H` covered, `F` flagged; after a loss `X`, `*` and `W` too."""
        return self._game.board.face(self._game.board.grid.tile(*place))

    def __str__(self) -> str:
        faces = self._game.board.faces()
        return "\n".join(faces[at : at + self.columns] for at in range(0, len(faces), self.columns))

    def __repr__(self) -> str:
        return f"<Game {self.level} {self.status}>"

    def _play(self, action: str, row: int, column: int) -> list[tuple[int, int]]:
        game, grid = self._game, self._game.board.grid
        tile = grid.tile(row, column)
        if game.needs_layout(action, tile):
            game.deal(finish(deal(game.record.level, tile, self._random)))
            game.record.date = _date()
        now = time.monotonic_ns() // 1_000_000
        changed = game.play(action, tile, self._clock.read(now))
        if self.status == PLAYING:
            self._clock.start(now)
        return [grid.place(tile) for tile in changed]


def _date() -> int:
    return time.time_ns() // 1_000_000
