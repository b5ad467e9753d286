"""Why a tile is the one to open next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.solver.guess import CERTAIN, COIN_FLIP

if TYPE_CHECKING:
    from surefoot.rules.position import Position
    from surefoot.solver.guess import Choice
    from surefoot.solver.odds import Odds


def describe_choice(position: Position, odds: Odds, choice: Choice) -> str:
    name = position.grid.name(choice.tile)
    if choice.why == CERTAIN:
        return f"There is no need to guess: {name} is safe."
    if choice.why == COIN_FLIP:
        return f"The best guess is {name}. No later number can split this 50/50."
    return f"The best guess is {name}, with a {odds.percent(choice.tile)}% chance of a mine."
