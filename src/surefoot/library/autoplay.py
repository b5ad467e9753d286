"""The solver plays whole games by itself, on as many cores as it is given."""

from __future__ import annotations

import math
import multiprocessing
import signal
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from surefoot.dealer.deal import deal
from surefoot.dealer.random import Random
from surefoot.errors import TooComplexError
from surefoot.jobs import finish
from surefoot.rules.board import LOST, WON, Board
from surefoot.rules.levels import SAFE_FIRST_TILE
from surefoot.solver.budget import Budget
from surefoot.solver.frontier import SURE_SAFE, Frontier
from surefoot.solver.guess import choose
from surefoot.solver.odds import WORK_LIMIT, count_frontier

if TYPE_CHECKING:
    from collections.abc import Iterator

    from surefoot.rules.levels import Level

TOO_COMPLEX = "too complex"
"""The result of a game that was given up, because its odds could not be counted."""

_Z_95 = 1.96


@dataclass
class Score:
    """The results of some games. One that was given up counts as not won."""

    results: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def won(self) -> int:
        return self.results[WON]

    @property
    def given_up(self) -> int:
        return self.results[TOO_COMPLEX]

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        games, won, squared = self.games, self.won, _Z_95**2
        middle = won + squared / 2
        reach = _Z_95 * math.sqrt(won * (games - won) / max(games, 1) + squared / 4)
        low, high = (middle - reach) / (games + squared), (middle + reach) / (games + squared)
        return max(low, 0.0), min(high, 1.0)


@contextmanager
def playing(level: Level, games: int, seed: int, jobs: int) -> Iterator[Iterator[str]]:
    """Each game's result, in order, whatever the number of processes. Leaving stops them."""
    play = partial(play_game, level, seed)
    if min(jobs, games) == 1:
        yield map(play, range(games))
        return
    deaf_to_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.Pool(min(jobs, games), deaf_to_ctrl_c) as pool:
        yield pool.imap(play, range(games))


def play_game(level: Level, seed: int, number: int) -> str:
    """The result of one game of a seed's series: `won`, `lost` or `too complex`."""
    first = first_tile(level)
    layout = finish(deal(level, first, Random(Random(seed).next64() + number)))
    try:
        return play_out(Board(level.grid, level.mines, layout), first)
    except TooComplexError:
        return TOO_COMPLEX


def first_tile(level: Level) -> int:
    """A corner, which is the likeliest blank; but if any tile will be blank, one further in."""
    if level.deal == SAFE_FIRST_TILE:
        return 0
    return level.grid.tile(min(3, level.rows // 3), min(3, level.columns // 3))


def play_out(board: Board, first: int) -> str:
    """Play a fresh board to its end. One frontier follows the game, so most moves count nothing."""
    position, frontier = board.position, Frontier(board.position)
    tiles = [first]
    while True:
        opened = [changed for tile in tiles for changed in board.open(tile)]
        if board.status in (WON, LOST):
            return board.status
        for tile in opened:
            frontier.read(tile, position.numbers[tile])
        tiles = _take_safe(frontier)
        if not tiles:
            odds = finish(count_frontier(frontier, Budget(WORK_LIMIT)))
            frontier = odds.settled()
            tiles = _take_safe(frontier) or [finish(choose(odds)).tile]


def _take_safe(frontier: Frontier) -> list[int]:
    tiles = [tile for tile in frontier.decided if frontier.known[tile] == SURE_SAFE]
    frontier.decided.clear()
    return tiles
