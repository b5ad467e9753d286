"""50/50s that no later number could split.

Suppose a tile safe, then a mine. The tiles that come out opposite ways swap together
between two arrangements. If both use as many mines, and show the same number on every other
tile that could ever open, then nothing but a guess among them can tell the two apart.

Two neighbours that no number can tell apart are such a 50/50 too, if only a count shows that
they hold one mine between them. Each such pair costs one count.

A 50/50 may also be *coming*: it is one in those layouts that mine all its *onlookers*, the tiles
whose numbers could split it.
"""

from surefoot.errors import TooComplexError
from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, UNDECIDED, Frontier
from surefoot.solver.odds import Odds, count_frontier

_WORK_LIMIT = 100_000
_MOST_ONLOOKERS = 2
"""With more, a coming 50/50 is too unlikely to be worth a count."""


def coin_flips(odds: Odds, among: list[int] | None = None) -> Job[list[int]]:
    """The tiles of every such 50/50 in rising order, or only of those `among` some tiles."""
    half, odd = divmod(odds.whole, 2)
    weights = [(at, odds.weight(at)) for at in among] if among else enumerate(odds.weights())
    even = [] if odd else [tile for tile, weight in weights if weight == half]
    frontier = odds.settled() if even else odds.frontier
    tried: set[int] = set()
    found: set[int] = set()
    for tile in even:
        if tile not in tried:
            swing = _swing(frontier, tile)
            tried.update(swing)
            if _is_hidden(frontier, swing):
                found.update(swing)
    budget, others = Budget(_WORK_LIMIT), set(even) - found
    for tile in even:
        for twin in frontier.grid.neighbours[tile] if tile in others else ():
            alike = twin > tile and twin in others and _is_hidden(frontier, {tile: 1, twin: -1})
            if alike and (yield from _never_both_safe(frontier, tile, twin, budget)):
                found.update((tile, twin))
    return [tile for tile in even if tile in found]


def mined_in_coming_flips(frontier: Frontier, tile: int, budget: Budget) -> Job[int]:
    """The layouts in which a tile is the mine of a 50/50, as one of a pair or of a 2×2 square."""
    known, neighbours, layouts = frontier.known, frontier.grid.neighbours, 0
    for mines, safe in _pairs_and_squares(frontier, tile):
        shape = mines + safe
        touched = [other for part in shape for other in neighbours[part]]
        # A tile that touches two of the shape sees one mine in it either way.
        onlookers = [
            other
            for other in touched
            if known[other] != SURE_MINE and touched.count(other) == 1 and other not in shape
        ]
        if len(onlookers) <= _MOST_ONLOOKERS and all([known[at] == UNDECIDED for at in onlookers]):
            layouts += yield from _layouts_with(frontier, sorted(mines + onlookers), safe, budget)
    return layouts


def _pairs_and_squares(frontier: Frontier, tile: int) -> list[tuple[list[int], list[int]]]:
    """The undecided ones that hold a tile: first it and any opposite corner, then the others."""
    known, columns = frontier.known, frontier.grid.columns
    around = [other for other in frontier.grid.neighbours[tile] if known[other] == UNDECIDED]
    in_row = [other for other in around if other // columns == tile // columns]
    in_column = [other for other in around if other % columns == tile % columns]
    shapes = [([tile], [twin]) for twin in in_row + in_column]
    for one in in_row:
        for other in in_column:
            if one + other - tile in around:
                shapes.append(([tile, one + other - tile], [one, other]))
    return shapes


def _never_both_safe(frontier: Frontier, tile: int, twin: int, budget: Budget) -> Job[bool]:
    """False too if that takes too long to count."""
    try:
        return not (yield from _layouts_with(frontier, [], [tile, twin], budget))
    except TooComplexError:
        return False


def _layouts_with(
    frontier: Frontier, mines: list[int], safe: list[int], budget: Budget
) -> Job[int]:
    supposed = frontier.copy()
    try:
        for tiles, verdict in ((mines, SURE_MINE), (safe, SURE_SAFE)):
            for tile in tiles:
                if supposed.known[tile] == UNDECIDED:
                    supposed.decide(tile, verdict)
                elif supposed.known[tile] != verdict:
                    return 0
        return (yield from count_frontier(supposed, budget)).total
    except ContradictionError:
        return 0


def _swing(frontier: Frontier, tile: int) -> dict[int, int]:
    """The tiles that gain a mine (1) or lose one (-1) when `tile` gains one."""
    safe, mined = _suppose(frontier, tile, SURE_SAFE), _suppose(frontier, tile, SURE_MINE)
    return {
        other: 1 if mined.known[other] == SURE_MINE else -1
        for other in mined.decided
        if safe.known[other] not in (UNDECIDED, mined.known[other])
    }


def _suppose(frontier: Frontier, tile: int, verdict: int) -> Frontier:
    """What follows from a verdict, by single numbers and then by the mine total."""
    supposed = frontier.copy()
    supposed.decide(tile, verdict)
    if supposed.mines_left in (0, supposed.undecided):
        for other in range(frontier.grid.size):
            if supposed.known[other] == UNDECIDED:
                supposed.decide(other, SURE_MINE if supposed.mines_left else SURE_SAFE)
    return supposed


def _is_hidden(frontier: Frontier, swing: dict[int, int]) -> bool:
    """Whether a swing changes neither the mine total nor any number outside itself."""
    changes: dict[int, int] = {}
    for tile, change in swing.items():
        for other in frontier.grid.neighbours[tile]:
            if other not in swing and frontier.known[other] != SURE_MINE:
                changes[other] = changes.get(other, 0) + change
    return sum(swing.values()) == 0 and not any(changes.values())
