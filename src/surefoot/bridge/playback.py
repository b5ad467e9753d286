"""The verb that gives what a player's hand did, for Review to play back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.formats.trail import STEPS
from surefoot.referee.past import past_game
from surefoot.rules.record import CHORD, FLAG, OPEN

if TYPE_CHECKING:
    from surefoot.contract.coach import Track
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def track(self, id: str) -> Task[Track]:
        record = (yield from past_game(self._shelf, id)).record
        return {
            "clicks": [
                {"time": time, "action": action, "tile": tile}
                for time, action, tile in record.events
                if action in (OPEN, FLAG, CHORD)
            ],
            "cursor": record.mouse or [],
            "steps": STEPS,
        }
