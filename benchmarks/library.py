"""What the library costs a bot or an agent on Classic Expert, in games a CPU-second.

Each player takes turns with its baseline on the same boards, so that both meet the same noise.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import numpy

from surefoot import Game, best_move
from surefoot.library.autoplay import play_game
from surefoot.library.bots import play_bot
from surefoot.library.series import Series
from surefoot.rules.levels import read_level

SERIES = Series(read_level("classic-expert"), seed=1)
TURNS = 20

Player = Callable[[int], object]


def documented_bot(number: int) -> None:
    game = SERIES.game(number)
    while not game.finished:
        game.open(*best_move(game.position))


def random_agent(read: Callable[[Game], object], number: int) -> None:
    """It opens tiles at random. What it reads changes no move, so all play the same games."""
    game, rng = Game(SERIES.level.key, seed=number), random.Random(number)
    while not game.finished:
        read(game)
        game.open(rng.randrange(game.rows), rng.randrange(game.columns))


def tile_by_tile(game: Game) -> list[str]:
    rows, columns = range(game.rows), range(game.columns)
    return [game[row, column] for row in rows for column in columns]


def compare(games: int, players: dict[str, Player]) -> None:
    """The first player is the baseline."""
    seconds = dict.fromkeys(players, 0.0)
    for turn in range(TURNS):
        for name, play in players.items():
            started = time.process_time()
            for number in range(turn, games, TURNS):
                play(number)
            seconds[name] += time.process_time() - started
    baseline = next(iter(seconds.values()))
    for name, spent in seconds.items():
        print(f"{name:48}{games / spent:8,.0f}{baseline / spent:8.2f}×")


if __name__ == "__main__":
    solvers: dict[str, Player] = {
        "autoplay": partial(play_game, SERIES),
        "  the documented bot": documented_bot,
        "  the same, as benchmark() plays it": partial(play_bot, best_move, SERIES),
    }
    compare(600, solvers)
    readers: dict[str, Callable[[Game], object]] = {
        "A random agent that reads nothing": lambda game: None,
        "  reading numpy.asarray(game.position)": lambda game: numpy.asarray(game.position),
        "  reading str(game)": str,
        "  reading game[row, column] for every tile": tile_by_tile,
    }
    compare(6000, {name: partial(random_agent, read) for name, read in readers.items()})
