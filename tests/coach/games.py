"""Games for the coach to look at."""

from surefoot.rules.game import Game
from surefoot.rules.layout import Layout
from surefoot.rules.levels import SAFE, Level
from surefoot.rules.record import Record


def played(board, moves):
    """A game on rows of `.` and `*`, with moves like `open 0, wait 9, flag 2`, a second apart."""
    rows = board.split()
    mines = [tile for tile, mark in enumerate("".join(rows)) if mark == "*"]
    level = Level(len(rows), len(rows[0]), len(mines), SAFE)
    game = Game(Record("ab", 1, level, layout=Layout(level.grid, mines)))
    second = 0
    for move in filter(None, moves.split(",")):
        action, number = move.split()
        if action == "wait":
            second += int(number) - 1
        else:
            game.play(action, int(number), 1000 * second)
            second += 1
    return game
