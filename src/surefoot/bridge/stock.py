"""The verb that deals ahead. The page runs it in the background when a view says `dealing`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.dealer.random import Random

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._stock = shelf.stock

    def fill(self, seed: str) -> Job[None]:
        """The next `play.settle` gives the board to a game that is waiting for it."""
        return self._stock.fill(Random(int(seed, 16)))
