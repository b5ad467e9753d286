"""Boards, games and files for the tests of the formats."""

import random

from hypothesis import strategies as st

from surefoot.formats.files import File, read_file
from surefoot.jobs import finish
from surefoot.rules.game import Game
from surefoot.rules.grid import grid_of
from surefoot.rules.layout import Layout
from surefoot.rules.levels import SAFE_FIRST_TILE, Level
from surefoot.rules.record import CHORD, FLAG, OPEN, Record

NOW = 1_800_000_000_000


def drawn(*rows):
    """A layout from rows of `.` and `*`."""
    mines = [tile for tile, mark in enumerate("".join(rows)) if mark == "*"]
    return Layout(grid_of(len(rows), len(rows[0])), mines)


def scattered(rows, columns, mines, seed=1):
    return Layout(grid_of(rows, columns), random.Random(seed).sample(range(rows * columns), mines))


def new_game(layout, deal=SAFE_FIRST_TILE):
    level = Level(layout.grid.rows, layout.grid.columns, len(layout.mines), deal)
    return Game(Record("abc123", 1_700_000_000_000, level, layout=layout))


def won(layout, first, deal=SAFE_FIRST_TILE):
    """A game that opens one tile, and then each other safe one a second later."""
    game = new_game(layout, deal)
    for tile in [first, *range(layout.grid.size)]:
        if not layout.is_mine(tile) and game.board.can_open(tile):
            game.play(OPEN, tile, game.played + 1000)
    return game


def played(layout, seed):
    """A finished game of every kind of move, wasted ones too, that is wary of mines."""
    game, rng = new_game(layout), random.Random(seed)
    while not game.board.finished:
        action, tile = rng.choice([OPEN, OPEN, FLAG, CHORD]), rng.randrange(layout.grid.size)
        wary = game.first_tile is None or rng.random() < 0.9
        if not (action == OPEN and layout.is_mine(tile) and wary):
            game.play(action, tile, game.played + rng.randrange(1500))
    return game


@st.composite
def layouts(draw):
    rows, columns = draw(st.integers(1, 9)), draw(st.integers(2, 9))
    mines = draw(st.integers(1, rows * columns - 1))
    return scattered(rows, columns, mines, draw(st.integers(0, 999)))


games = st.builds(played, layouts(), st.integers(0, 999))


def read(data, name="", minutes_ahead=0):
    """What some bytes or text hold, read as the command line would."""
    data = data.encode() if isinstance(data, str) else data
    return finish(read_file(File(name, data, "abc123", NOW, lambda _: minutes_ahead)))
