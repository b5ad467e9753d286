"""Verbs for reviewing a game. `start` keeps its findings for those that take a `move`.

Moves are counted from 0, and the one after the last stands for the end of the game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.percents import percents_of
from surefoot.coach.review import report
from surefoot.coach.review.findings import examine
from surefoot.errors import IllegalMoveError
from surefoot.rules.record import record_from_json

if TYPE_CHECKING:
    from surefoot.coach.review.findings import Findings
    from surefoot.jobs import Job
    from surefoot.rules.record import Json

_kept: list[Findings] = []


def verdict(record: Json) -> Job[Json]:
    """What decided a game, for its result card."""
    findings = yield from examine(record_from_json(record), in_full=False)
    answer = report.verdict(findings)
    answer["missed"] = findings.missed
    return answer


def start(record: Json) -> Job[Json]:
    _kept[:] = [(yield from examine(record_from_json(record), in_full=True))]
    return report.overview(_kept[0])


def frame(move: int) -> Json:
    return report.frame(_findings(move), move)


def odds(move: int) -> Job[list[int] | None]:
    """Each tile's chance of a mine, or -1 where there is none to show. None if too complex."""
    findings = _findings(move)
    position = findings.timeline.position(move)
    if move <= findings.timeline.first_open:
        return [-1] * position.grid.size
    return (yield from percents_of(position, (yield from findings.odds(move))))


def why(move: int) -> Job[Json | None]:
    """The proof that goes with a move. The end of a lost game has that of its last move."""
    findings = _findings(move)
    reason = yield from findings.why(move if findings.fatal is None else min(move, findings.fatal))
    return reason.to_json() if reason else None


def guess(move: int) -> Job[Json | None]:
    """The best guess and the safest, where one had to be made."""
    best = yield from _findings(move).best_guess(move)
    if best is None:
        return None
    choice, text = best
    return {"tile": choice.tile, "safest": choice.safest, "text": text}


def branch(id: str, move: int) -> Json:
    """The record of a new game that goes on from just before a move, to `play.load`."""
    return _findings(move).timeline.branch(id, move).to_json()


def _findings(move: int) -> Findings:
    if not _kept or not 0 <= move <= len(_kept[0].timeline.moves):
        raise IllegalMoveError("That move is not in the game under review. Open the review again.")
    return _kept[0]
