"""What the numbers in look-ahead are worth: the same Classic Expert boards, played with others.

Gains of a tenth of a point are lost in the noise of wins and losses, so no game is lost here.
A mine under a guess is dealt again elsewhere, and the game scores the product of the chances
that it survived. That has the win rate as its mean. The players share a game until they differ.

Give the number of boards and a seed. The intervals are 95%, for the paired differences.
"""

import random
import statistics
import sys
from collections import defaultdict
from unittest.mock import patch

from surefoot.jobs import finish
from surefoot.library.series import Series
from surefoot.rules.layout import Layout
from surefoot.rules.levels import read_level
from surefoot.rules.position import Position
from surefoot.solver import lookahead
from surefoot.solver.budget import Budget
from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, UNDECIDED, Frontier
from surefoot.solver.guess import COMING_FLIP, ENDGAME, LOOK_AHEAD, SAFEST_IS_DEAD, Choice, choose
from surefoot.solver.odds import WORK_LIMIT, Odds, count_frontier

LEVEL = read_level("classic-expert")
SOLVER = "the solver"
NO_CREDIT: dict[str, object] = {"COMING_FLIP_CREDIT": 0}
PLAIN_RATING = {"RUNNER_UP_PERCENT": 25, "SAFE_BONUSES": (0, 50_000, 50_000, 50_000)}
PLAYERS: dict[str, dict[str, object]] = {
    SOLVER: {},
    "no credit for coming 50/50s": NO_CREDIT,
    "that, one bonus for any safe tile, and a runner-up at 25%": NO_CREDIT | PLAIN_RATING,
}
"""What each player changes in `lookahead`. Add a line to try other numbers."""


def count(frontier: Frontier) -> Odds:
    return finish(count_frontier(frontier, Budget(WORK_LIMIT)))


def next_guess(frontier: Frontier, layout: Layout, tile: int) -> Odds | None:
    """Open a safe tile and all that follows from it. None if that wins the game."""
    frontier = frontier.copy()
    frontier.read(tile, layout.numbers[tile])
    while True:
        if SURE_SAFE not in frontier.known:
            frontier = count(frontier).settled()
        if SURE_SAFE not in frontier.known:
            return count(frontier) if frontier.undecided else None
        tile = frontier.known.index(SURE_SAFE)
        frontier.read(tile, layout.numbers[tile])


def without_mine(odds: Odds, layout: Layout, guess: int, rng: random.Random) -> Layout:
    """A fair draw from the layouts in which a guess is safe, but as like this one as it can be.

    Tile by tile, it takes a random number that would have given the old layout, and uses it again.
    """
    old, new = odds.frontier.copy(), odds.frontier.copy()
    old.decide(guess, SURE_MINE)
    new.decide(guess, SURE_SAFE)
    for tile in sorted(tile for _, group in odds.shares for tile in group.tiles):
        mine = layout.is_mine(tile)
        chance = float(mine)
        if old.known[tile] == UNDECIDED:
            chance = count(old).chance(tile)
            old.decide(tile, SURE_MINE if mine else SURE_SAFE)
        if new.known[tile] == UNDECIDED:
            draw = rng.uniform(0, chance) if mine else rng.uniform(chance, 1)
            new.decide(tile, SURE_MINE if draw < count(new).chance(tile) else SURE_SAFE)
    outside = [tile for tile, known in enumerate(new.known) if known == UNDECIDED]
    rng.shuffle(outside)
    outside.sort(key=layout.is_mine, reverse=True)
    mines = [tile for tile, known in enumerate(new.known) if known == SURE_MINE]
    return Layout(layout.grid, mines + outside[: new.mines_left])


_early: dict[tuple[str, bytes], Choice] = {}
"""The choices in positions with a few open tiles, which come up again and again."""


def choice_of(player: str, odds: Odds) -> Choice:
    frontier = odds.frontier
    key = player, bytes(frontier.known + frontier.need)
    if key in _early:
        return _early[key]
    with patch.dict(vars(lookahead), PLAYERS[player]):
        choice = finish(choose(odds))
    if frontier.undecided > frontier.grid.size - 10:
        _early[key] = choice
    return choice


def scores(odds: Odds | None, layout: Layout, players: list[str], seed: str) -> dict[str, float]:
    """Each player's score from a position on."""
    if odds is None:
        return dict.fromkeys(players, 1.0)
    first = choice_of(players[0], odds)
    if first.why == ENDGAME:
        return dict.fromkeys(players, first.merits[0] / odds.total)
    may_differ = first.why in (LOOK_AHEAD, COMING_FLIP, SAFEST_IS_DEAD)
    by_tile = defaultdict(list, {first.tile: players[:1]})
    for player in players[1:]:
        by_tile[(choice_of(player, odds) if may_differ else first).tile].append(player)
    found: dict[str, float] = {}
    for tile, those in by_tile.items():
        survived = layout
        if layout.is_mine(tile):
            survived = without_mine(odds, layout, tile, random.Random(f"{seed} {tile}"))
        later = scores(next_guess(odds.frontier, survived, tile), survived, those, seed)
        found |= {player: (1 - odds.chance(tile)) * later[player] for player in those}
    return found


def with_interval(values: list[float], sign: str = "") -> str:
    reach = 196 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.fmean(values):{sign}.2f} ± {reach:.2f}"


def main(boards: int = 20_000, seed: int = 3) -> None:
    series, games = Series(LEVEL, seed), []
    covered = Frontier(Position(LEVEL.grid, LEVEL.mines))
    for number in range(1, boards + 1):
        layout = series.layout(number)
        odds = next_guess(covered, layout, series.first_tile)
        games.append(scores(odds, layout, list(PLAYERS), f"{seed} {number}"))
        if number % 2000 == 0 or number == boards:
            own = with_interval([game[SOLVER] for game in games])
            print(f"The solver scores {own}% on {number:,} boards. Its gain in points over")
            for player in list(PLAYERS)[1:]:
                gains = [game[SOLVER] - game[player] for game in games]
                print(f"  {player:60}{with_interval(gains, '+')}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
