"""What single numbers force, kept up to date as tiles open.

A tile is *undecided* until it is known to be safe or a mine. A *clue* is an open number
that still touches undecided tiles: its `room` is how many, and its `need` is the mines
among them. Deciding a tile costs a visit to its eight neighbours, whatever the board's size.
"""

from __future__ import annotations

from surefoot.rules.position import COVERED, Position
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.sweep import Region

UNDECIDED, SURE_SAFE, SURE_MINE, SHOWN = 0, 1, 2, 3
"""What is known of a tile. The first three are covered."""


class Frontier:
    """The decided tiles and the clues. It starts deaf to a position's numbers: see `read`."""

    def __init__(self, position: Position) -> None:
        self.grid = position.grid
        self.known = bytearray([UNDECIDED if n == COVERED else SHOWN for n in position.numbers])
        self.need = bytearray(self.grid.size)
        self.room = bytearray(self.grid.size)
        self.undecided = position.numbers.count(COVERED)
        self.mines_left = position.mines
        self.decided: list[int] = []
        """Tiles in the order that they were decided. Whoever reads the list may empty it."""
        self.regions: list[Region] = []
        self.changed: list[int] = []
        """The clues that are new or different since `regions` was counted."""

    def copy(self) -> Frontier:
        """A frontier to try things on, with `decided` empty."""
        twin = object.__new__(Frontier)
        twin.grid = self.grid
        twin.known, twin.need, twin.room = self.known[:], self.need[:], self.room[:]
        twin.undecided, twin.mines_left = self.undecided, self.mines_left
        twin.decided, twin.regions, twin.changed = [], self.regions, self.changed[:]
        return twin

    def start_with(self, mines: list[int]) -> None:
        """Take some tiles to be mines, before any number has been read."""
        for tile in mines:
            self.known[tile] = SURE_MINE
        self.undecided -= len(mines)
        self.mines_left -= len(mines)

    def read(self, tile: int, number: int) -> None:
        """Take in the number that a tile shows, and all that it forces."""
        known = self.known
        if known[tile] == UNDECIDED:
            self.decide(tile, SURE_SAFE)
        known[tile] = SHOWN
        room = 0
        for other in self.grid.neighbours[tile]:
            if known[other] == UNDECIDED:
                room += 1
            elif known[other] == SURE_MINE:
                number -= 1
        if not 0 <= number <= room:
            raise ContradictionError(tile)
        if room:
            self.need[tile], self.room[tile] = number, room
            self.changed.append(tile)
            if number == 0 or number == room:
                self._settle([tile])

    def decide(self, tile: int, verdict: int) -> None:
        """Take an undecided tile to be `SURE_SAFE` or a `SURE_MINE`, with all that it forces."""
        forcing: list[int] = []
        self._mark(tile, verdict, forcing)
        self._settle(forcing)

    def _settle(self, forcing: list[int]) -> None:
        """Decide the tiles of clues that need none of them or all, until no such clue is left."""
        known, neighbours = self.known, self.grid.neighbours
        while forcing:
            clue = forcing.pop()
            if self.room[clue]:
                verdict = SURE_MINE if self.need[clue] else SURE_SAFE
                for tile in neighbours[clue]:
                    if known[tile] == UNDECIDED:
                        self._mark(tile, verdict, forcing)

    def _mark(self, tile: int, verdict: int, forcing: list[int]) -> None:
        need, room = self.need, self.room
        mines = 1 if verdict == SURE_MINE else 0
        self.known[tile] = verdict
        self.undecided -= 1
        self.mines_left -= mines
        self.decided.append(tile)
        for clue in self.grid.neighbours[tile]:
            if room[clue]:
                needs, tiles = need[clue] - mines, room[clue] - 1
                if not 0 <= needs <= tiles:
                    raise ContradictionError(clue)
                need[clue], room[clue] = needs, tiles
                self.changed.append(clue)
                if tiles and (needs == 0 or needs == tiles):
                    forcing.append(clue)
