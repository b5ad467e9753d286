"""A first glance at a position, which saves reading most of its numbers one by one.

Most numbers lie far behind the frontier. All that they still touch are *plain* mines: those
around a number that has just so many covered neighbours. With a byte for each tile, a board is
one integer, and a few shifts and sums find those mines and those numbers everywhere at once.
"""

from surefoot.rules.grid import Grid
from surefoot.rules.position import Position


def glance(position: Position) -> tuple[list[int], list[int]]:
    """The plain mines, and the open tiles that those alone do not account for."""
    board = _Bytes(position.grid)
    # A covered tile's byte is 15, which no count of neighbours can equal.
    shown = int.from_bytes(bytes([number & 15 for number in position.numbers]), "little")
    opened = board.nonzero(shown ^ 15 * board.ones)
    covered = board.ones ^ opened
    full = board.ones ^ board.nonzero(shown ^ board.around(covered))
    mines = covered & board.nonzero(board.around(full))
    unmet, undecided = shown ^ board.around(mines), board.around(covered ^ mines)
    return board.tiles(mines), board.tiles(opened & board.nonzero(unmet | undecided))


def count_around(grid: Grid, marked: list[bool]) -> bytes:
    """For each tile, how many marked tiles are on it or touch it."""
    around = _Bytes(grid).around(int.from_bytes(bytes(marked), "little"))
    return around.to_bytes(grid.size + grid.columns, "little")


class _Bytes:
    """Arithmetic on a small number for each tile. A set of tiles has a 1 for each of its own."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.ones = int.from_bytes(b"\1" * grid.size, "little")
        self._not_last = int.from_bytes((b"\1" * (grid.columns - 1) + b"\0") * grid.rows, "little")

    def around(self, tiles: int) -> int:
        """For each tile, how many of a set are on it or touch it. Some spill past the last row."""
        across = tiles + ((tiles & self._not_last) << 8) + (tiles >> 8 & self._not_last)
        row = 8 * self._grid.columns
        return across + (across << row) + (across >> row)

    def nonzero(self, numbers: int) -> int:
        """The set of tiles whose number is 1 to 15: adding 15 carries it into the fifth bit."""
        return (numbers + 15 * self.ones) >> 4 & self.ones

    def tiles(self, tiles: int) -> list[int]:
        """A set as a list, in rising order."""
        marks, found = tiles.to_bytes(self._grid.size, "little"), []
        tile = marks.find(b"\1")
        while tile >= 0:
            found.append(tile)
            tile = marks.find(b"\1", tile + 1)
        return found
