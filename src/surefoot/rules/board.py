"""Opening, flagging and chording: the rules of the tiles, with no clock and no record."""

from typing import Final

from surefoot.contract.common import Status
from surefoot.errors import IllegalMoveError
from surefoot.rules.grid import Grid
from surefoot.rules.layout import MINED, Layout
from surefoot.rules.position import COVERED, Position

READY: Final = "ready"
PLAYING: Final = "playing"
WON: Final = "won"
LOST: Final = "lost"


class Board:
    """A position, and from the first tile on, the layout under it.

    Each move gives the tiles that it changed: none, where the rules forbid it.
    """

    def __init__(self, grid: Grid, mines: int, layout: Layout | None = None) -> None:
        self.grid = grid
        self.position = Position(grid, mines)
        self.layout = layout
        self.status: Status = READY
        self.hit: list[int] = []
        self._safe_left = grid.size - mines

    @property
    def finished(self) -> bool:
        return self.status in (WON, LOST)

    @property
    def mines_left(self) -> int:
        """Mines minus the flags on show; a win flags every mine."""
        return 0 if self.status == WON else self.position.mines - len(self.position.flags)

    def can_open(self, tile: int) -> bool:
        position = self.position
        return position.is_covered(tile) and tile not in position.flags and not self.finished

    def chord_targets(self, tile: int) -> list[int]:
        """The tiles that a chord would open: none unless the flags equal the number."""
        around = self.grid.neighbours[tile]
        flags = sum([other in self.position.flags for other in around])
        if flags != self.position.numbers[tile]:
            return []
        return [other for other in around if self.can_open(other)]

    def open(self, tile: int) -> list[int]:
        return self._open_all([tile] if self.can_open(tile) else [])

    def chord(self, tile: int) -> list[int]:
        return self._open_all(self.chord_targets(tile))

    def flag(self, tile: int) -> list[int]:
        if self.finished or not self.position.is_covered(tile):
            return []
        if tile in self.position.flags:
            self.position.flags.remove(tile)
        else:
            self.position.flags.add(tile)
        return [tile]

    def face(self, tile: int) -> str:
        """`Position.face`, and after a loss `X` for a mine hit, `*` a mine, `W` a wrong flag."""
        face = self.position.face(tile)
        if self.layout is None or face not in "HF" or not self.finished:
            return face
        if self.status == WON:
            return "F"
        if not self.layout.is_mine(tile):
            return "W" if face == "F" else face
        if face == "F":
            return face
        return "X" if tile in self.hit else "*"

    def faces(self) -> str:
        """Every tile's face, row by row."""
        if not self.finished:
            return self.position.faces()
        return "".join([self.face(tile) for tile in range(self.grid.size)])

    def _open_all(self, tiles: list[int]) -> list[int]:
        """Open tiles together, and spread outward from each blank, around any flags."""
        if not tiles:
            return []
        if self.layout is None:
            raise IllegalMoveError("A board needs its layout before a tile can open.")
        hidden, shown, flags = self.layout.numbers, self.position.numbers, self.position.flags
        neighbours = self.grid.neighbours
        self.hit = [tile for tile in tiles if hidden[tile] == MINED]
        opened = [tile for tile in tiles if hidden[tile] != MINED]
        for tile in opened:
            shown[tile] = hidden[tile]
        for tile in opened:  # The list grows as it is walked: a breadth-first search.
            if hidden[tile] == 0:
                for other in neighbours[tile]:
                    if shown[other] == COVERED and other not in flags:
                        shown[other] = hidden[other]
                        opened.append(other)
        self._safe_left -= len(opened)
        self.status = LOST if self.hit else PLAYING if self._safe_left else WON
        return self.hit + opened
