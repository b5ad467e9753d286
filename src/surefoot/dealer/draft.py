"""A layout that is being cleared by logic a tile at a time, and can be changed on the way.

A tile is *hidden* until a deduction *settles* it, by opening it or by finding it to be a mine.
The deductions are those of `clearing`, which explains how a dealer tells that they apply. But
`Clearing` goes over the whole board in each round, and a large, crowded board takes thousands of
rounds that settle a few tiles each. A draft looks only at numbers whose neighbours have changed.

Here a tile is called `at`: its place on the board with an empty margin two tiles wide, so that
looking around a tile needs no test for the edge.
"""

from surefoot.dealer.clearing import APART, AROUND, beyond
from surefoot.rules.grid import Grid

SAFE, MINE = 0, 1
"""The two kinds of tile, which index the pairs of lists below."""

_SIDES_IN = [[side for side in range(8) if sides >> side & 1] for sides in range(256)]
"""A set of a tile's eight sides is a byte. This lists the sides in each."""


class Draft:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._width = width = grid.columns + 2
        length = (grid.rows + 4) * width + 4
        self._steps = [down * width + across for down, across in AROUND]
        self._back = [(-step, 1 << side) for side, step in enumerate(self._steps)]
        self._partners = [
            (down * width + across, _byte(beyond(down, across)), _byte(beyond(-down, -across)))
            for down, across in APART
        ]
        self.kinds = bytearray(length)
        self._open = bytearray(length)
        self.hidden: tuple[list[int], list[int]] = ([], [])
        """The hidden tiles of each kind, in no order."""
        self._index_in_hidden = [0] * length
        self._sides = (bytearray(length), bytearray(length))
        """For each kind and tile, the sides on which a hidden tile of that kind lies."""
        self.deductions: list[list[int]] = []
        """The tiles that each deduction settled, in the order made."""
        self._to_try_alone = _Stack(length)
        self._to_try_in_pairs = _Stack(length)
        self.stalled = _Stack(length)
        """Numbers that proved nothing when last tried. Some may have been finished since."""

    def at(self, tile: int) -> int:
        row, column = self._grid.place(tile)
        return (row + 2) * self._width + column + 2

    def mines(self) -> list[int]:
        """The layout as it stands, in the grid's own tile numbers."""
        return [tile for tile in range(self._grid.size) if self.kinds[self.at(tile)]]

    @property
    def cleared(self) -> bool:
        """Once every mine is found, the count of mines clears the rest."""
        return not (self.hidden[SAFE] and self.hidden[MINE])

    def hidden_around(self, at: int, kind: int) -> list[int]:
        """The hidden tiles of one kind beside an open number."""
        return self._on_sides(at, self._sides[kind][at])

    def touches_a_number(self, at: int) -> bool:
        return any([self._open[at + step] for step in self._steps])

    def hide(self, at: int, kind: int) -> None:
        """Put a hidden tile on the board, in an empty or a settled place."""
        self.kinds[at], self._open[at] = kind, False
        self._index_in_hidden[at] = len(self.hidden[kind])
        self.hidden[kind].append(at)
        self._tell_neighbours(at)

    def flip(self, at: int) -> None:
        """Make a hidden mine safe, or a hidden safe tile a mine."""
        self._unhide(at)
        self.hide(at, 1 - self.kinds[at])

    def settle(self, tiles: list[int]) -> None:
        """Make a deduction: open the safe ones of some hidden tiles, and find the others."""
        self.deductions.append(tiles)
        for at in tiles:
            self._unhide(at)
            if self.kinds[at] == SAFE:
                self._open[at] = True
                self._to_try_alone.add(at)

    def take_back(self) -> list[int]:
        """Undo the last deduction, and give the tiles that are hidden again."""
        tiles = self.deductions.pop()
        for at in tiles:
            self.hide(at, self.kinds[at])
        return tiles

    def try_a_number(self) -> bool:
        """Settle what one changed number proves, if anything. False if none is left to try."""
        safe, mines = self._sides
        if self._to_try_alone.items:
            at = self._to_try_alone.pop()
            if self._open[at] and safe[at] and mines[at]:
                self._to_try_in_pairs.add(at)
            elif self._open[at] and (safe[at] or mines[at]):
                self.settle(self._on_sides(at, safe[at] | mines[at]))
        elif self._to_try_in_pairs.items:
            at = self._to_try_in_pairs.pop()
            if self._open[at] and safe[at]:
                self._try_pairs(at)
        else:
            return False
        return True

    def _try_pairs(self, at: int) -> None:
        """Look for a partner such that one has only safe tiles to itself, and the other mines."""
        safe, mines = self._sides
        for apart, our_sides, their_sides in self._partners:
            other = at + apart
            if not (self._open[other] and safe[other]):
                continue
            our_safe, our_mines = safe[at] & our_sides, mines[at] & our_sides
            their_safe, their_mines = safe[other] & their_sides, mines[other] & their_sides
            # Just one of these is empty when the rule applies and there is something to settle.
            if bool(our_mines or their_safe) != bool(our_safe or their_mines):
                ours = self._on_sides(at, our_safe | our_mines)
                self.settle(ours + self._on_sides(other, their_safe | their_mines))
                self._to_try_alone.add(at)  # It may have another partner.
                return
        self.stalled.add(at)

    def _unhide(self, at: int) -> None:
        hidden, index = self.hidden[self.kinds[at]], self._index_in_hidden[at]
        hidden[index] = hidden[-1]
        self._index_in_hidden[hidden.pop()] = index
        self._tell_neighbours(at)

    def _tell_neighbours(self, at: int) -> None:
        """A hidden tile has come or gone, so each number beside it is worth trying again."""
        sides, is_open = self._sides[self.kinds[at]], self._open
        for step, side in self._back:
            sides[at + step] ^= side
            if is_open[at + step]:
                self._to_try_alone.add(at + step)

    def _on_sides(self, at: int, sides: int) -> list[int]:
        return [at + self._steps[side] for side in _SIDES_IN[sides]]


class _Stack:
    """Tiles that wait their turn, each at most once."""

    def __init__(self, length: int) -> None:
        self.items: list[int] = []
        self._holds = bytearray(length)

    def add(self, at: int) -> None:
        if not self._holds[at]:
            self._holds[at] = True
            self.items.append(at)

    def pop(self, index: int = -1) -> int:
        at = self.items.pop(index)
        self._holds[at] = False
        return at


def _byte(sides: list[int]) -> int:
    return sum([1 << side for side in sides])
