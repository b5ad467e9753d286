"""Verbs for help with the game in play. `at` is a timestamp of the page's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.bridge.table import table
from surefoot.coach.hint import give_hint
from surefoot.coach.percents import percents_of
from surefoot.coach.words.hints import NO_ODDS
from surefoot.errors import TooComplexError
from surefoot.rules.record import HINT, NO_TILE, ODDS
from surefoot.solver.odds import count_odds

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.record import Json


def warm() -> None:
    """Do nothing: calling any verb gets this module imported before it is needed."""


def hint(at: int) -> Job[Json]:
    """Give a hint, and charge for it if it is a new one. A paused or finished game gets none."""
    reason = None
    if not table.paused and not table.game.board.finished:
        reason = yield from give_hint(table.game)
        if reason["tile"] is not None:
            table.play(HINT, reason["tile"], at)
    return {"view": table.view([]), "reason": reason}


def odds(at: int) -> Job[Json]:
    """Each tile's chance of a mine, or -1 if it is open. Seeing them unranks the game.

    A paused game could not record that, so it gives none unless it is unranked already.
    """
    percents, message = None, None
    if table.game.odds_shown or not table.paused:
        position = table.game.board.position.copy()
        try:
            percents = yield from percents_of(position, (yield from count_odds(position)))
        except TooComplexError:
            message = NO_ODDS
        if not table.game.odds_shown:
            table.play(ODDS, NO_TILE, at)
    return {"view": table.view([]), "percents": percents, "message": message}
