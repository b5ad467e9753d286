"""Plain random boards: uniform over all layouts that the first-tile rule allows."""

from surefoot.dealer.random import Random
from surefoot.rules.layout import Layout
from surefoot.rules.levels import SAFE_FIRST_TILE, Level


def room_for_mines(level: Level, first: int) -> list[int]:
    """The tiles that the level's first-tile rule lets a mine lie on."""
    grid = level.grid
    kept_free = (first,) if level.deal == SAFE_FIRST_TILE else grid.neighbours[first] + (first,)
    room = list(range(grid.size))
    for tile in kept_free:
        room.remove(tile)
    return room


def deal_plain(level: Level, first: int, random: Random) -> Layout:
    return Layout(level.grid, random.sample(room_for_mines(level, first), level.mines))
