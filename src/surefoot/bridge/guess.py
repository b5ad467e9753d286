"""The best move in any position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.faults import checked_odds
from surefoot.coach.words.guess import describe_choice
from surefoot.formats.positions import position_from_faces
from surefoot.jobs import within
from surefoot.solver.guess import choose

if TYPE_CHECKING:
    from surefoot.contract.coach import Guess
    from surefoot.jobs import Job


def best(rows: int, columns: int, mines: int, faces: str) -> Job[Guess | None]:
    """The best tile beside the safest, or nothing if only mines are still covered."""
    position = position_from_faces(rows, columns, mines, faces)
    odds = yield from within(checked_odds(position), 0, 0.2)
    if len(position.covered()) == mines:
        return None
    choice = yield from within(choose(odds), 0.2, 1)
    return {
        "tile": choice.tile,
        "safest": choice.safest,
        "text": describe_choice(position, odds, choice),
    }
