"""Exact odds from a fresh position, beside ms_toollib's, in CPU time.

Each position is timed three times on each engine in turn, and the least is kept. Our side
is the public `probabilities`, so both give a float for every covered tile.
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

import ms_toollib

from surefoot import Game, Position, best_move, probabilities, read_position, write_position
from surefoot.rules.layout import Layout
from surefoot.rules.levels import read_level
from surefoot.rules.position import COVERED

EXPERT = read_level("classic-expert")
PEER_COVERED = 10


def played_positions(games: int, level: str = EXPERT.key) -> Iterator[Position]:
    """The positions of games in which each round opens every safe tile, or else guesses."""
    for seed in range(games):
        game = Game(level, seed=seed)
        game.open(0, 0)
        while not game.finished:
            yield game.position
            safe = [tile for tile, chance in probabilities(game.position).items() if chance == 0]
            for tile in safe or [best_move(game.position)]:
                game.open(*tile)


def scattered_positions(each: int) -> Iterator[Position]:
    """Expert boards with 40 to 160 safe tiles open at random."""
    rng, grid = random.Random(0), EXPERT.grid
    for clues in [*range(40, 161, 20)] * each:
        layout = Layout(grid, rng.sample(range(grid.size), EXPERT.mines))
        position = Position(grid, EXPERT.mines)
        for tile in rng.sample([at for at in range(grid.size) if not layout.is_mine(at)], clues):
            position.numbers[tile] = layout.numbers[tile]
        yield position


def percentiles(times: list[float]) -> tuple[float, float, float]:
    """The median, the 99th percentile and the worst."""
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return cuts[49], cuts[98], max(times)


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def compare(title: str, positions: list[Position]) -> None:
    ours, theirs = [], []
    for position in positions:
        numbers = [PEER_COVERED if number == COVERED else number for number in position.numbers]
        columns = position.grid.columns
        rows = [numbers[at : at + columns] for at in range(0, len(numbers), columns)]
        peer = partial(ms_toollib.cal_probability_onboard, rows, position.mines)
        # Read anew, a position brings none of the work done on the game that it came from.
        own = partial(probabilities, read_position(write_position(position)))
        rounds = [(milliseconds(own), milliseconds(peer)) for _ in range(3)]
        ours.append(min(own_time for own_time, _ in rounds))
        theirs.append(min(peer_time for _, peer_time in rounds))
    print(f"{title}, {len(positions):,} positions")
    for name, own_time, peer_time in zip(
        ("median", "p99", "worst"), percentiles(ours), percentiles(theirs), strict=True
    ):
        print(
            f"  {name:7}{own_time:8.2f} ms   ms_toollib{peer_time:9.2f} ms"
            f"   {own_time / peer_time:.3f}×"
        )


if __name__ == "__main__":
    compare("Played Classic Expert", list(played_positions(100)))
    compare("Scattered clues", list(scattered_positions(5)))
