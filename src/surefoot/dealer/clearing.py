"""How far logic alone clears a layout, with the whole board held in the bits of an integer.

The deductions are the ones that hints know, but a dealer can tell when they apply without
counting. A number is satisfied just when no hidden mine touches it, and full just when no
hidden safe tile does. Two numbers overlap usefully just when the hidden tiles that only one
touches are all safe, and those that only the other touches are all mines. So each rule is a
few shifts and masks that try it at every number at once.

Knowing more never stops a deduction from applying, so the order does not matter, to the
dealer or to the player.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.grid import Grid

_AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
_APART = [
    (down, across)
    for distance in (1, 2, 4, 5, 8)
    for down in range(-2, 3)
    for across in range(-2, 3)
    if down * down + across * across == distance
]
"""Where a second number can stand and still share a tile, nearest and likeliest first."""

_BITS_PER_YIELD = 40_000
"""Rounds are counted in the bits that they go through, which is the garbage that they leave."""


class Bits:
    """Sets of tiles as integers. Two unused bits follow each row, so shifts never wrap a row."""

    def __init__(self, grid: Grid) -> None:
        self.columns = grid.columns
        self.width = grid.columns + 2
        self.length = grid.rows * self.width
        self.all = sum(
            [((1 << grid.columns) - 1) << (row * self.width) for row in range(grid.rows)]
        )
        self.steps = [down * self.width + across for down, across in _AROUND]
        self.pairs = [
            (down * self.width + across, _beyond(down, across), _beyond(-down, -across))
            for down, across in _APART
        ]

    def of(self, tiles: list[int]) -> int:
        octets = bytearray(self.length // 8 + 1)
        for tile in tiles:
            at = tile + tile // self.columns * 2
            octets[at >> 3] |= 1 << (at & 7)
        return int.from_bytes(octets, "little")

    def tiles(self, bits: int) -> list[int]:
        octets = bits.to_bytes(self.length // 8 + 1, "little")
        places = [at for at in range(self.length) if octets[at >> 3] >> (at & 7) & 1]
        return [at - at // self.width * 2 for at in places]

    def spread(self, bits: int) -> int:
        """Some tiles and their neighbours, with stray bits off the board for a mask to remove."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.width | bits >> self.width


class Clearing:
    """A game played by logic from its first tile. `mines` and `safe` are the tiles still hidden."""

    def __init__(self, bits: Bits, mines: int, first: int) -> None:
        self.bits = bits
        self.open = first
        self.mines = mines
        self.safe = bits.all ^ mines ^ first
        self._work = 0

    def run(self, progress: float) -> Job[bool]:
        """Deduce all that can be. True if that clears the board."""
        while self.mines and self.safe:  # Once every mine is found, counting clears the rest.
            if not (self.try_singles() or self._try_overlaps()):
                return False
            self._work += self.bits.length
            if self._work > _BITS_PER_YIELD:
                self._work = 0
                yield progress
        return True

    def settle(self, safe: int, mines: int) -> None:
        """Open some hidden safe tiles, and find some hidden mines."""
        self.safe ^= safe
        self.open |= safe
        self.mines ^= mines

    def try_singles(self) -> bool:
        """One round of the two single-number rules. False if they find nothing."""
        spread, numbers = self.bits.spread, self.open
        safe = spread(numbers ^ (numbers & spread(self.mines))) & self.safe
        self.safe ^= safe
        self.open = numbers = numbers | safe
        mines = spread(numbers ^ (numbers & spread(self.safe))) & self.mines
        self.mines ^= mines
        return bool(safe or mines)

    def _try_overlaps(self) -> bool:
        """Find pairs of numbers, `low` with only safe tiles to itself and `high` only mines."""
        bits = self.bits
        self._work += 8 * bits.length
        numbers = self.open & bits.spread(self.mines)
        sees_mine = [_shift(self.mines, -step) for step in bits.steps]
        sees_safe = [_shift(self.safe, -step) for step in bits.steps]
        for apart, low_only, high_only in bits.pairs:
            lows = numbers & _shift(numbers, -apart)
            for side in low_only:
                lows ^= lows & sees_mine[side]
            highs = _shift(lows, apart)
            for side in high_only:
                highs ^= highs & sees_safe[side]
            if not highs:
                continue
            lows = _shift(highs, -apart)
            safe = mines = 0
            for side in low_only:
                safe |= _shift(lows & sees_safe[side], bits.steps[side])
            for side in high_only:
                mines |= _shift(highs & sees_mine[side], bits.steps[side])
            if safe or mines:
                self.settle(safe, mines)
                return True
        return False


def _beyond(down: int, across: int) -> list[int]:
    """Which of a number's eight neighbours are out of reach of a second number, so far away."""
    return [
        side
        for side, (row, column) in enumerate(_AROUND)
        if abs(row - down) > 1 or abs(column - across) > 1
    ]


def _shift(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by
