"""The solver, with tiles as `(row, column)`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.faults import checked_odds
from surefoot.errors import IllegalMoveError
from surefoot.jobs import finish
from surefoot.solver.guess import choose

if TYPE_CHECKING:
    from surefoot.rules.position import Position


def probabilities(position: Position) -> dict[tuple[int, int], float]:
    """Each covered tile's exact chance of a mine. Flags are not taken as facts.

    Raises `ImpossiblePositionError` if no layout fits, and `TooComplexError` at the work limit.
    """
    odds = finish(checked_odds(position))
    return {position.grid.place(tile): odds.chance(tile) for tile in position.covered()}


def best_move(position: Position) -> tuple[int, int]:
    """A safe tile if there is one, and otherwise the guess that seems likeliest to win.

    Raises what `probabilities` does, and `IllegalMoveError` if only mines are still covered.
    """
    odds = finish(checked_odds(position))
    if len(position.covered()) == position.mines:
        raise IllegalMoveError("There is no move left: every safe tile is open.")
    return position.grid.place(finish(choose(odds)).tile)
