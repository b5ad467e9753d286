"""The odds of a position that someone has typed in, which may be impossible."""

from surefoot.coach.words import faults as words
from surefoot.errors import ImpossiblePositionError
from surefoot.jobs import Job
from surefoot.rules.position import Position
from surefoot.solver.faults import ClashError, TotalError
from surefoot.solver.odds import WORK_LIMIT, Odds, count_odds


def checked_odds(position: Position, work_limit: int = WORK_LIMIT) -> Job[Odds]:
    """`count_odds`, but if no layout fits, an `ImpossiblePositionError` says why."""
    try:
        return (yield from count_odds(position, work_limit))
    except ClashError as clash:
        error = ImpossiblePositionError(words.clash(position, clash), tuple(clash.clues))
    except TotalError as total:
        error = ImpossiblePositionError(words.wrong_total(position.mines, total))
    raise error
