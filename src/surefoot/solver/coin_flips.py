"""50/50s that no later number could split.

Suppose a tile safe, then a mine. The tiles that come out opposite ways swap together
between two arrangements. If both use as many mines, and show the same number on every other
tile that could ever open, then nothing but a guess among them can tell the two apart.

Two neighbours that no number can tell apart are such a 50/50 too, if only a count shows that
they hold one mine between them. Each such pair costs one count.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import TooComplexError
from surefoot.solver.budget import Budget
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, UNDECIDED
from surefoot.solver.odds import count_frontier

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.solver.frontier import Frontier
    from surefoot.solver.odds import Odds

_WORK_LIMIT = 100_000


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


def _never_both_safe(frontier: Frontier, tile: int, twin: int, budget: Budget) -> Job[bool]:
    """False too if that takes too long to count."""
    supposed = frontier.copy()
    try:
        supposed.decide(tile, SURE_SAFE)
        if supposed.known[twin] == SURE_MINE:
            return True
        if supposed.known[twin] == UNDECIDED:
            supposed.decide(twin, SURE_SAFE)
        yield from count_frontier(supposed, budget)
    except ContradictionError:
        return True
    except TooComplexError:
        pass
    return False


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
