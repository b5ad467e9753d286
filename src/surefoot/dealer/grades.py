"""What `tricky` and `hard` boards promise, and the player by whom that is measured.

The player *stalls* when single numbers run out, on a tricky board, or pairs do, on a hard one.
It then makes every deduction of the easiest kind that goes on: all the pairs, or all that the
numbers prove. It never uses the mine total.
"""

from __future__ import annotations

from surefoot.dealer.clearing import Bits, Clearing
from surefoot.dealer.harder import all_pairs, all_proved, all_triples
from surefoot.jobs import Job
from surefoot.rules.levels import HARD, Level


def stalls_promised(level: Level) -> int:
    return 1 + level.mines // 40 if level.deal == HARD else 2 + level.mines // 15


class Player:
    """A `clearing`, with the `stalls` that it has come through and the tiles `seen` at the last."""

    def __init__(self, clearing: Clearing, hard: bool) -> None:
        self.clearing = clearing
        self.hard = hard
        self.stalls = 0
        self.seen = clearing.open

    def copy(self) -> Player:
        twin = Player(self.clearing.copy(), self.hard)
        twin.stalls, twin.seen = self.stalls, self.seen
        return twin

    def pass_stall(self, least_hidden: int = 0) -> Job[bool]:
        """Play to the next stall and through it.

        False if the board is cleared or logic fails first, or too few tiles are still hidden.
        """
        clearing = self.clearing
        while True:
            yield from clearing.run_singles()
            if not clearing.safe or clearing.hidden() < least_hidden:
                return False
            yield 0.0
            if self.hard and clearing.try_overlaps():
                continue
            found = yield from self._way_on()
            if not found:
                return False
            seen = clearing.open
            clearing.take(found)
            # Two stalls with no tile opened between them feel like one, and count as one.
            if seen != self.seen:
                self.stalls, self.seen = self.stalls + 1, seen
                return True

    def _way_on(self) -> Job[int]:
        """The tiles that get past this stall, as a set of bits."""
        if not self.hard:
            return all_pairs(self.clearing)
        # Where three numbers fail, so might a hint, and the slow count is not worth making.
        if not (yield from all_triples(self.clearing)):
            return 0
        return (yield from all_proved(self.clearing))


def is_explained(clearing: Clearing, hard: bool) -> Job[bool]:
    """Whether single numbers and pairs, and on a hard board three numbers, open every tile.

    Knowing more never stops these from applying, so a hint always has one, whatever was played.
    """
    while True:
        yield from clearing.run_singles()
        if not clearing.safe:
            return True
        yield 0.0
        if not clearing.try_overlaps():
            found = (yield from all_triples(clearing)) if hard else 0
            if not found:
                return False
            clearing.take(found)


def meets_grade(level: Level, bits: Bits, mines: int, start: int) -> Job[bool]:
    """Whether a layout keeps a graded level's promise, from an opening at `start`."""
    hard = level.deal == HARD
    player = Player(Clearing(bits, mines, start), hard)
    while player.stalls < stalls_promised(level):
        if not (yield from player.pass_stall()):
            return False
    return (yield from is_explained(Clearing(bits, mines, start), hard))
