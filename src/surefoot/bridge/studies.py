"""Verbs for the coach's studies of finished games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.referee.studies import study_next
from surefoot.referee.trends import level_study

if TYPE_CHECKING:
    from surefoot.contract.history import LevelStudy
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def next(self) -> Task[bool]:
        """Study the latest game that has not been, and say whether there was one."""
        return (yield from study_next(self._shelf))

    def level(self, level: str) -> Task[LevelStudy]:
        return (yield from level_study(self._shelf, level))
