"""The game that the page is playing, and how it looks from outside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.rules.board import PLAYING, READY
from surefoot.rules.clock import HINT_PENALTY, Clock

if TYPE_CHECKING:
    from surefoot.rules.game import Game
    from surefoot.rules.record import Json


class Table:
    """A game and its clock."""

    game: Game
    clock: Clock

    def seat(self, game: Game, played: int) -> None:
        """Put a game on the table, paused. `played` may count time since its last move."""
        self.game = game
        playing = game.board.status == PLAYING
        self.clock = Clock(max(played, game.played) if playing else game.played)

    @property
    def paused(self) -> bool:
        return self.game.board.status == PLAYING and self.clock.since is None

    def play(self, action: str, tile: int, at: int) -> list[int]:
        """Make a move at a timestamp of the page's. A paused game takes none."""
        if self.paused:
            return []
        changed = self.game.play(action, tile, self.clock.read(at))
        if self.game.board.finished:
            self.clock = Clock(self.game.played)
        return changed

    def view(self, changed: list[int] | None = None) -> Json:
        """What the page may know, with the faces of the changed tiles, or else of them all."""
        game, board, record = self.game, self.game.board, self.game.record
        tiles = range(board.grid.size) if changed is None else changed
        return {
            "id": record.id,
            "level": record.level.key,
            "rows": board.grid.rows,
            "columns": board.grid.columns,
            "origin": record.origin,
            "day": record.day,
            "beat": record.beat,
            "start": record.start if board.status == READY else None,
            "last": game.last_tile,
            "status": board.status,
            "ranked": game.ranked,
            "minesLeft": board.mines_left,
            "hintCost": HINT_PENALTY if board.status == PLAYING and game.hinted is None else 0,
            "clock": {
                "played": self.clock.played,
                "since": self.clock.since,
                "penalty": game.penalty,
            },
            "changed": changed,
            "faces": "".join([board.face(tile) for tile in tiles]),
        }


table = Table()
