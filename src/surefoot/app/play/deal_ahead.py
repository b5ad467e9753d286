"""The next tricky or hard board, dealt ahead because that can take seconds."""

from typing import Literal

from surefoot.app.context import Context
from surefoot.dealer.deal import deal_marked
from surefoot.dealer.random import Random
from surefoot.jobs import Job
from surefoot.rules.game import Game
from surefoot.rules.layout import Layout
from surefoot.rules.levels import Level
from surefoot.rules.origins import FRESH


class DealAhead:
    def __init__(self, context: Context) -> None:
        self.level: Level | None = None
        self.board: tuple[Layout, int] | None = None

    def supply(self, game: Game) -> None:
        """Deal for the level of the player's game from now on, and give it a board if it waits."""
        record = game.record
        if record.origin != FRESH:
            return
        if self.level is None or self.level.key != record.level.key:
            self.level, self.board = record.level if record.level.graded else None, None
        if game.awaits_board and self.board:
            layout, record.start = self.board
            game.deal(layout)
            self.board = None

    def wanted(self, game: Game) -> Literal["now", "ahead"] | None:
        """Whether a board should be dealt, and whether a game is waiting for it."""
        if self.level is None or self.board:
            return None
        return "now" if game.awaits_board else "ahead"


class Verbs:
    def __init__(self, context: Context) -> None:
        self._ahead = context.get(DealAhead)

    def deal(self, seed: str) -> Job[None]:
        """Deal a board, for the next `play.save` to hand on. The level may change meanwhile."""
        ahead, random = self._ahead, Random(int(seed, 16))
        while ahead.level and not ahead.board:
            level = ahead.level
            dealing = deal_marked(level, random)
            try:
                while ahead.level is level:
                    progress = next(dealing)
                    yield progress
            except StopIteration as stop:
                ahead.board = stop.value
