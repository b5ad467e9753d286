"""Looking one move ahead, to find the guess that leaves the best next move.

For each of the safer tiles and each number that it could show, count the odds again and
rate what follows by its two safest useful tiles. A tile's score is the sum of these ratings
over the layouts that it survives. The cost is one count of the nearby regions for each tile
and number, and a tile is dropped as soon as it cannot catch up with the best.

A tile also gets credit for the layouts in which it is the mine of a coming 50/50. Any other
guess would only put that risk off. `benchmarks/guesses.py` weighs the numbers below.
"""

from surefoot.errors import TooComplexError
from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.coin_flips import mined_in_coming_flips
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, UNDECIDED, Frontier
from surefoot.solver.glance import count_around
from surefoot.solver.odds import Odds, count_frontier

CERTAINTY = 1_000_000
SAFE_BONUSES = (0, 20_000, 40_000, 60_000)
"""Added to a rating for up to three useful safe tiles, as safe tiles tend to lead to more."""
COMING_FLIP_CREDIT = 600_000
RUNNER_UP_PERCENT = 40
"""The second-safest tile's part in a rating: two good moves are better than one."""
OUTSIDE_CANDIDATES = 4
MOST_CANDIDATES = 12


class Outlook:
    """A tile's `score`, and in how many layouts it is safe and `frees` a useful tile.

    `credit` is the part of the score that it earns for coming 50/50s.
    """

    def __init__(self, tile: int, credit: int) -> None:
        self.tile = tile
        self.score = self.credit = credit
        self.frees = 0


def look_ahead(odds: Odds, budget: Budget) -> Job[list[Outlook]]:
    """Ever better guesses, from the safest that is not dead to the best seen within the budget."""
    leaders: list[Outlook] = []
    try:
        for tile in (yield from _candidates(odds, budget)):
            outlook = yield from _weigh(odds, tile, leaders[-1].score if leaders else -1, budget)
            if outlook:
                leaders.append(outlook)
    except TooComplexError:
        pass
    return leaders


def _weigh(odds: Odds, tile: int, to_beat: int, budget: Budget) -> Job[Outlook | None]:
    """A tile's outlook, or none as soon as its score cannot exceed `to_beat`."""
    flips = yield from mined_in_coming_flips(odds.frontier, tile, budget)
    outlook = Outlook(tile, flips * COMING_FLIP_CREDIT)
    unseen = odds.outside.layouts(odds.whole - odds.weight(tile))
    survived = odds.frontier.copy()
    survived.decide(tile, SURE_SAFE)
    number = [survived.known[other] for other in survived.grid.neighbours[tile]].count(SURE_MINE)
    while outlook.score + unseen * (CERTAINTY + SAFE_BONUSES[-1]) > to_beat:
        if not unseen:
            return outlook
        if budget.spend(50 + survived.grid.size // 20):
            yield budget.progress
        frontier = survived.copy()
        try:
            frontier.read(tile, number)
            after = yield from count_frontier(frontier, budget)
        except ContradictionError:
            pass
        else:
            layouts = after.total
            safest = _three_safest(after, survived.decided + frontier.decided)
            least, second = safest[:2]
            risk = (least * (100 - RUNNER_UP_PERCENT) + second * RUNNER_UP_PERCENT) * CERTAINTY
            outlook.score += layouts * (CERTAINTY - risk // (100 * after.whole))
            if least == 0:
                outlook.score += layouts * SAFE_BONUSES[safest.count(0)]
                outlook.frees += layouts
            unseen -= layouts
        number += 1
    return None


def _is_dead(frontier: Frontier, tile: int) -> bool:
    """Whether a tile would plainly teach nothing: it sees just what a clue sees, or nothing."""
    known, neighbours = frontier.known, frontier.grid.neighbours
    seen = [other for other in neighbours[tile] if known[other] == UNDECIDED]
    if not seen:
        return True
    if known[tile] == UNDECIDED:
        seen.append(tile)
    for clue in neighbours[tile]:
        if frontier.room[clue] == len(seen) and all([at in neighbours[clue] for at in seen]):
            return True
    return False


def _three_safest(odds: Odds, decided: list[int]) -> tuple[int, int, int]:
    """The weights of the three safest useful tiles, where some tiles have just been decided.

    The third is looked for only among safe tiles, as a rating asks nothing else of it.
    """
    frontier = odds.frontier
    least = second = third = odds.outside.weight if odds.outside.size else odds.whole
    safe = [tile for tile in decided if frontier.known[tile] == SURE_SAFE]
    for weight, tiles in [(0, safe)] + [(weight, group.tiles) for weight, group in odds.shares]:
        for tile in tiles:
            is_third_safe_tile = weight == 0 and third > 0
            if (weight < second or is_third_safe_tile) and not _is_dead(frontier, tile):
                # It comes first or second, and pushes the others down.
                least, second, third = min(least, weight), max(least, weight), second
    if least == odds.whole:  # Only dead tiles are left, so they will have to do.
        least = second = min([weight for weight, _ in odds.shares] or [0])
    return least, second, third


def _candidates(odds: Odds, budget: Budget) -> Job[list[int]]:
    """The tiles worth weighing, safest first."""
    frontier = odds.frontier
    tiles = [tile for _, group in odds.shares for tile in group.tiles]
    tiles += yield from _sheltered(odds, budget)
    ranked = [(odds.weight(tile), tile) for tile in tiles]
    chosen: list[int] = []
    while ranked and len(chosen) < MOST_CANDIDATES:
        weight, tile = min(ranked)
        if budget.spend(len(ranked) // 4):
            yield budget.progress
        ranked.remove((weight, tile))
        if not _is_dead(frontier, tile):
            chosen.append(tile)
    return chosen


def _sheltered(odds: Odds, budget: Budget) -> Job[list[int]]:
    """The outside tiles with the fewest undecided neighbours: the likeliest to show a blank."""
    frontier, outside = odds.frontier, odds.outside_tiles()
    if budget.spend(2 * len(outside)):
        yield budget.progress
    around = count_around(frontier.grid, [known == UNDECIDED for known in frontier.known])
    by_exposure: list[list[int]] = [[] for _ in range(9)]
    for tile in outside:
        by_exposure[around[tile] - 1].append(tile)  # The count includes the tile itself.
    useful = by_exposure[1:]  # With no undecided neighbour, a tile is dead.
    ranked = [tile for tiles in useful for tile in tiles[:OUTSIDE_CANDIDATES]]
    return ranked[:OUTSIDE_CANDIDATES]
