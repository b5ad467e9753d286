"""Choosing the next tile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.solver.coin_flips import coin_flips

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.position import Position
    from surefoot.solver.odds import Odds

CERTAIN = "certain"
COIN_FLIP = "coin flip"
SAFEST = "safest"


class Choice:
    """The `tile` to open, the `safest` one, and `why` the first was chosen."""

    def __init__(self, tile: int, safest: int, why: str) -> None:
        self.tile = tile
        self.safest = safest
        self.why = why


def choose(position: Position, odds: Odds) -> Job[Choice]:
    """A safe tile, or else the best guess. Some covered tile must not be a certain mine."""
    safest = odds.safest()
    if odds.is_safe(safest):
        return Choice(safest, safest, CERTAIN)
    yield 0.0
    flips = coin_flips(position, odds)
    return Choice(flips[0], safest, COIN_FLIP) if flips else Choice(safest, safest, SAFEST)
