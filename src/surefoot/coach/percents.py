"""The odds as the page overlays them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.position import Position
    from surefoot.solver.odds import Odds


def percents_of(position: Position, odds: Odds | None) -> Job[list[int] | None]:
    """Each tile's chance of a mine, or -1 if it is open. None without odds."""
    if odds is None:
        return None
    percents = [-1] * position.grid.size
    by_weight: dict[int, int] = {}  # Most tiles share a weight, and each is a huge number.
    for tile in position.covered():
        weight = odds.weight(tile)
        if weight not in by_weight:
            by_weight[weight] = odds.percent(tile)
            if len(by_weight) % 100 == 0:
                yield 1.0
        percents[tile] = by_weight[weight]
    return percents
