"""The daily board: the same for everyone on a date, with no server to say what it is.

Players on different releases must still agree, so this recipe is frozen and shares nothing
that is open to tuning: not the levels' table, and not the dealer's way of trying layouts.
It needs only splitmix64 and whether logic clears a layout. A test pins a year of boards.
"""

from surefoot.dealer.clearing import Bits, Clearing
from surefoot.dealer.random import Random
from surefoot.errors import FormatError
from surefoot.jobs import Job
from surefoot.rules.days import is_day
from surefoot.rules.layout import Layout
from surefoot.rules.levels import NO_GUESS, Level

_SIDE = 14
LEVEL = Level(_SIDE, _SIDE, 40, NO_GUESS)


def deal_daily(day: str) -> Job[tuple[Layout, int]]:
    """The layout for a day such as `2026-12-31`, and the tile that it starts from."""
    random, grid = Random(_seed(day)), LEVEL.grid
    row = 1 + random.below(_SIDE - 2)
    start = grid.tile(row, 1 + random.below(_SIDE - 2))
    bits = Bits(grid)
    while True:
        mines: list[int] = []
        while len(mines) < LEVEL.mines:
            tile = random.below(grid.size)
            if tile not in mines and tile != start and tile not in grid.neighbours[start]:
                mines.append(tile)
        if (yield from Clearing(bits, bits.of(mines), bits.of([start])).run(0.0)):
            return Layout(grid, mines), start
        yield 0.0


def _seed(day: str) -> int:
    if not is_day(day):
        raise FormatError(f'"{day[:40]}" is not a day. Write one like 2026-12-31.')
    return int(day.replace("-", ""))
