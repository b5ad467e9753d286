"""ZiNi: about how few clicks clear a board, with flags and chords.

The true fewest is too hard to find, so the community uses one greedy player. A safe tile's
*premium* is the clicks saved by flagging around it and chording it. The player takes the highest
premium while any is 0 or more, and else opens the first part of the board's 3BV that is left.
"First" is by column and then by row, which also breaks ties.

Premiums are kept up to date as tiles change, so a step costs one search for the highest.
"""

from surefoot.jobs import Job
from surefoot.rules.layout import MINED, Layout

_NEVER = -100
"""The premium of a mine, which no change brings up to 0."""


def zini(layout: Layout, parts: list[list[int]]) -> Job[int]:
    """`parts` are those of the layout's 3BV: the blanks of each opening, and each lone number."""
    player = _Player(layout, parts)
    grid, steps = layout.grid, 0
    in_order = [
        tile for column in range(grid.columns) for tile in range(column, grid.size, grid.columns)
    ]
    for done, tile in enumerate(in_order):
        while player.is_unsolved(tile):
            steps += 1
            if steps % 32 == 0:
                yield done / grid.size
            best = player.best()
            if best is None:
                player.click(tile)
            else:
                player.chord(best)
    return player.clicks


class _Player:
    def __init__(self, layout: Layout, parts: list[list[int]]) -> None:
        grid = layout.grid
        self.clicks = 0
        self._numbers, self._neighbours = layout.numbers, grid.neighbours
        self._columns = grid.columns
        self._done = bytearray(grid.size)
        """Whether a safe tile is open, or a mine flagged."""
        self._reach: dict[int, list[int]] = {}
        """For each tile of a part, the tiles whose chord would solve that part."""
        premiums = [_NEVER if number == MINED else -number - 2 for number in layout.numbers]
        for part in parts:
            reach = set(part)
            for tile in part:
                reach.update(grid.neighbours[tile])
            tiles = list(reach)
            for tile in part:
                self._reach[tile] = tiles
            for tile in tiles:
                premiums[tile] += 1
        self._premiums = [
            [premiums[tile] for tile in range(column, grid.size, grid.columns)]
            for column in range(grid.columns)
        ]
        self._highest = [max(column) for column in self._premiums]
        self._changed: set[int] = set()
        """The columns whose highest premium must be found again."""

    def is_unsolved(self, tile: int) -> bool:
        return tile in self._reach and not self._done[tile]

    def best(self) -> int | None:
        """The first tile with the highest premium, unless all would cost more than they save."""
        while self._changed:
            column = self._changed.pop()
            self._highest[column] = max(self._premiums[column])
        highest = max(self._highest)
        column = self._highest.index(highest)
        return (
            None if highest < 0 else self._premiums[column].index(highest) * self._columns + column
        )

    def click(self, tile: int) -> None:
        self.clicks += 1
        self._open(tile)

    def chord(self, tile: int) -> None:
        if not self._done[tile]:
            self.click(tile)
        self.clicks += 1
        for other in self._neighbours[tile]:
            if self._done[other]:
                continue
            if self._numbers[other] == MINED:
                self.clicks += 1
                self._done[other] = True
                self._add(self._neighbours[other], 1)
            else:
                self._open(other)

    def _open(self, tile: int) -> None:
        reach = self._reach.get(tile, [])
        self._add(reach, -1)
        opened = [t for t in reach if not self._done[t]] if self._numbers[tile] == 0 else [tile]
        for other in opened:
            self._done[other] = True
        self._add(opened, 1)

    def _add(self, tiles: list[int] | tuple[int, ...], change: int) -> None:
        for tile in tiles:
            column = tile % self._columns
            self._premiums[column][tile // self._columns] += change
            self._changed.add(column)
