"""Sentences that name tiles. None gives a direction, as the page may turn a board upright."""

from surefoot.coach.words.text import join, place, plain, say
from surefoot.contract.coach import Picture
from surefoot.contract.common import Text
from surefoot.rules.grid import Grid
from surefoot.rules.position import Position

_MOST_SPOKEN = 6


def tile_name(grid: Grid, tile: int) -> str:
    """`row 1, column 3`, for a board that is never turned."""
    return plain([place(grid, tile)])


def number_at(position: Position, tile: int) -> Text:
    return say("{number} at {tile}", number=position.numbers[tile], tile=place(position.grid, tile))


def verdict(grid: Grid, tile: int, mine: bool) -> Text:
    sentence = "The tile at {tile} is a mine." if mine else "The tile at {tile} is safe."
    return say(sentence, tile=place(grid, tile))


def locate(position: Position, picture: Picture) -> Text:
    """The marks of a picture in words, for someone who cannot see them."""
    supposed = picture["supposed"]
    marks = (
        ("Question mark", [] if supposed is None else [supposed]),
        ("Striped", picture["shared"]),
        ("Would be mines", picture["wouldBeMines"]),
        ("Would be safe", picture["wouldBeSafe"]),
        ("Known mines", picture["knownMines"]),
        ("Known to be safe", picture["knownSafe"]),
        ("Mines" if len(picture["mines"]) > 1 else "Mine", picture["mines"]),
        ("Safe", picture["safe"]),
    )
    outlined = [number_at(position, clue["tile"]) for clue in picture["clues"][:_MOST_SPOKEN]]
    lists = [_listed("Outlined", outlined, len(picture["clues"]))] if outlined else []
    for label, tiles in marks:
        if tiles:
            names: list[Text] = [[place(position.grid, tile)] for tile in tiles[:_MOST_SPOKEN]]
            lists.append(_listed(label, names, len(tiles)))
    return join(lists)


def _listed(label: str, names: list[Text], total: int) -> Text:
    more = total - len(names)
    sentence = "{label}: {tiles}; and {more} more." if more else "{label}: {tiles}."
    return say(sentence, label=label, tiles=join(names, "; "), more=more)
