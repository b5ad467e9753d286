"""50/50s that no later number could split.

Suppose a tile safe, then a mine. The tiles that come out opposite ways swap together
between two arrangements. If both use as many mines, and show the same number on every other
tile that could ever open, then nothing but a guess among them can tell the two apart.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, UNDECIDED

if TYPE_CHECKING:
    from surefoot.rules.position import Position
    from surefoot.solver.frontier import Frontier
    from surefoot.solver.odds import Odds


def coin_flips(position: Position, odds: Odds) -> list[int]:
    """The tiles of every such 50/50, in rising order."""
    even = [tile for tile in position.covered() if 2 * odds.weight(tile) == odds.whole]
    frontier = odds.settled() if even else odds.frontier
    tried: set[int] = set()
    found: set[int] = set()
    for tile in even:
        if tile not in tried:
            swing = _swing(frontier, tile)
            tried.update(swing)
            if _is_hidden(frontier, swing):
                found.update(swing)
    return [tile for tile in even if tile in found]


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
