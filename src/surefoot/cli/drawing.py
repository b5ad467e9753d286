"""An analysed position for the terminal. Colour only repeats what the characters say."""

import textwrap
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from surefoot.rules.position import Position

_DIGIT_STYLES = ("dim", "blue", "green", "red", "magenta", "yellow", "cyan", "default", "dim")

Cell = tuple[str, str]
"""What a tile shows, in at most three characters, and its style."""

SAFE_CELL: Cell = ("ok", "bold black on green")
MINE_CELL: Cell = ("*", "bold white on red")
UNKNOWN: Cell = ("?", "dim")
_WIDTH = 4


def chance(percent: int) -> Cell:
    return f"{percent}%", "dim"


def best_guess(percent: int) -> Cell:
    return f">{percent}", "bold black on yellow"


def at_fault(number: int) -> Cell:
    return f"!{number}", "bold white on red"


def print_wrapped(console: Console, text: str, indent: str, style: str) -> None:
    for line in textwrap.wrap(text, max(min(console.width, 100) - len(indent), 20)):
        console.print(indent + line, style=style)


def print_board(console: Console, position: Position, cells: dict[int, Cell]) -> None:
    """Only a terminal has a width to fit. A file or a pipe gets whole rows."""
    width = console.width if console.is_terminal else 10_000
    for line in _draw(position, cells, width):
        console.print(line, soft_wrap=True)


def _draw(position: Position, cells: dict[int, Cell], width: int) -> Iterator[Text]:
    """The lines of a board with `cells` over its tiles, in bands of columns that fit a width."""
    grid = position.grid
    band = max(width // _WIDTH - 1, 1)
    for first in range(0, grid.columns, band):
        columns = range(first, min(first + band, grid.columns))
        yield Text(" " * _WIDTH + "".join(f"{column + 1:{_WIDTH}}" for column in columns), "dim")
        for row in range(grid.rows):
            line = Text.assemble((f"{row + 1:{_WIDTH - 1}} ", "dim"))
            for column in columns:
                tile = grid.tile(row, column)
                shown, style = cells.get(tile) or _plain(position, tile)
                line.append(" " * (_WIDTH - len(shown)))
                line.append(shown, style)
            yield line
        yield Text()


def key(*entries: tuple[Cell, str]) -> Text:
    """One line that says what some cells mean."""
    return Text("   ").join(Text.assemble(cell, " ", meaning) for cell, meaning in entries)


def _plain(position: Position, tile: int) -> Cell:
    if position.is_covered(tile):
        return UNKNOWN
    number = position.numbers[tile]
    return str(number or "."), _DIGIT_STYLES[number]
