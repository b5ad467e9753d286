"""The next tricky or hard board, dealt ahead because that can take seconds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.dealer.deal import deal_marked
from surefoot.rules.origins import FRESH

if TYPE_CHECKING:
    from typing import Literal

    from surefoot.dealer.random import Random
    from surefoot.jobs import Job
    from surefoot.rules.game import Game
    from surefoot.rules.layout import Layout
    from surefoot.rules.levels import Level


class Stock:
    def __init__(self) -> None:
        self._level: Level | None = None
        self._board: tuple[Layout, int] | None = None

    def supply(self, game: Game) -> None:
        """Stock the level of the player's game from now on, and deal the game if it is waiting."""
        record = game.record
        if record.origin != FRESH:
            return
        if self._level is None or self._level.key != record.level.key:
            self._level, self._board = record.level if record.level.graded else None, None
        if game.awaits_board and self._board:
            layout, record.start = self._board
            game.deal(layout)
            self._board = None

    def want(self, game: Game) -> Literal["now", "ahead"] | None:
        """Whether a board should be dealt, and whether a game is waiting for it."""
        if self._level is None or self._board:
            return None
        return "now" if game.awaits_board else "ahead"

    def fill(self, random: Random) -> Job[None]:
        """Deal a board. The player goes on playing, and may change level. Raises `DealError`."""
        while self._level and not self._board:
            level = self._level
            dealing = deal_marked(level, random)
            try:
                while self._level is level:
                    progress = next(dealing)
                    yield progress
            except StopIteration as stop:
                self._board = stop.value
