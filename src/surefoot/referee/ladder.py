"""A way up: after steady wins, the next level or grade to try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.words.games import level_title, with_deal
from surefoot.referee.history import fastest, latest
from surefoot.referee.picks import family_of
from surefoot.rules.board import WON
from surefoot.rules.levels import HARD, NAMED, NO_GUESS, TRICKY, read_level
from surefoot.rules.origins import ORIGINS

if TYPE_CHECKING:
    from surefoot.contract.history import StepUp
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf
    from surefoot.rules.levels import Level
    from surefoot.rules.record import Record

_LOOKED_AT = 40
_OF_THE_LAST, _WINS = 5, 4
"""Wins are steady when so many of a level's last games were ranked wins."""

_NEXT_GRADE = {NO_GUESS: TRICKY, TRICKY: HARD}


def step_up(shelf: Shelf, record: Record) -> Task[StepUp | None]:
    """The nearest step that the player has yet to win, if this level's wins are steady."""
    entries = yield from latest(shelf, _LOOKED_AT)
    here = [e for e in entries if e["level"] == record.level.key and ORIGINS[e["origin"]].counted]
    if sum([e["result"] == WON and e["ranked"] for e in here[:_OF_THE_LAST]]) < _WINS:
        return None
    for name, level in _steps(record):
        if not (yield from fastest(shelf, level.key, 1)):
            return {"title": with_deal(level_title(level, name), level), "level": level.key}
    return None


def _steps(record: Record) -> list[tuple[str, Level]]:
    """The family's next level with the same logic, and then this level with harder logic."""
    level = record.level
    if not level.names:
        return []
    name = record.name or level.names[0]
    family = [other for other, _ in NAMED if family_of(other) == family_of(name)]
    larger = family[family.index(name) + 1 :][:1]
    steps = [(other, read_level(other).dealt_as(level.deal)) for other in larger]
    if level.deal in _NEXT_GRADE:
        steps.append((name, level.dealt_as(_NEXT_GRADE[level.deal])))
    return steps
