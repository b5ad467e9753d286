"""Tiles as people say them.

A tile is always "row R, column C", and no sentence gives any other direction: the page may
turn a board upright, and then rewrites only that phrase.
"""

from surefoot.contract.coach import Picture
from surefoot.rules.grid import Grid
from surefoot.rules.position import Position

_MOST_SPOKEN = 6


def tile_name(grid: Grid, tile: int) -> str:
    """`row 1, column 3`, counted from 1."""
    row, column = grid.place(tile)
    return f"row {row + 1}, column {column + 1}"


def number_at(position: Position, tile: int) -> str:
    """`2 at row 1, column 3`."""
    return f"{position.numbers[tile]} at {tile_name(position.grid, tile)}"


def verdict(grid: Grid, tile: int, mine: bool) -> str:
    name = tile_name(grid, tile)
    return f"The tile at {name} is a mine." if mine else f"The tile at {name} is safe."


def locate(position: Position, picture: Picture) -> str:
    """The marks of a picture in words, for someone who cannot see them."""
    supposed = picture["supposed"]
    marks = (
        ("Question mark", [] if supposed is None else [supposed]),
        ("Striped", picture["shared"]),
        ("Would be mines", picture["wouldBeMines"]),
        ("Would be safe", picture["wouldBeSafe"]),
        ("Mines" if len(picture["mines"]) > 1 else "Mine", picture["mines"]),
        ("Safe", picture["safe"]),
    )
    outlined = [number_at(position, clue["tile"]) for clue in picture["clues"][:_MOST_SPOKEN]]
    lists = [_listed("Outlined", outlined, len(picture["clues"]))] if outlined else []
    for label, tiles in marks:
        if tiles:
            names = [tile_name(position.grid, tile) for tile in tiles[:_MOST_SPOKEN]]
            lists.append(_listed(label, names, len(tiles)))
    return " ".join(lists)


def _listed(label: str, names: list[str], total: int) -> str:
    more = total - len(names)
    return f"{label}: {'; '.join(names)}" + (f"; and {more} more." if more else ".")
