"""No-guess boards that are too large or too dense to come up by luck.

Clear a random layout by logic. Where that stalls, take a number and move its hidden mines to
other hidden tiles, or failing that fill it with them. This harms no deduction made so far,
as none depended on the tiles that it left hidden, so the clearing goes on. Only when that
cannot be done does a solved tile change, and the clearing start again. The finished layout is
proved once more from its first tile.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.dealer.clearing import Bits, Clearing
from surefoot.dealer.plain import room_for_mines
from surefoot.errors import DealError
from surefoot.rules.layout import Layout

if TYPE_CHECKING:
    from surefoot.dealer.random import Random
    from surefoot.jobs import Job
    from surefoot.rules.levels import Level

WORK_LIMIT = 500_000
"""Starts times tiles. Within a start each stall ends with a tile settled, so that is bounded."""


def deal_by_repair(level: Level, first: int, random: Random) -> Job[Layout]:
    """A layout that logic clears from `first`. Raises `DealError` at the work limit."""
    bits, room = Bits(level.grid), room_for_mines(level, first)
    yield 0.0
    draft = Draft(bits, bits.of(random.sample(room, level.mines)), bits.of([first]), random)
    progress = 0.0
    for _ in range(WORK_LIMIT // max(level.grid.size, 1000)):
        clearing = draft.start()
        if (yield from clearing.run(progress)):
            return Layout(level.grid, bits.tiles(draft.mines))
        while draft.mend(clearing):
            progress = max(progress, draft.progress(clearing))
            yield progress
            if (yield from clearing.run(progress)):
                break
        else:
            draft.unsettle(clearing)
    raise DealError(
        f"No {level.rows}×{level.columns} board with this many mines could be found that needs "
        "no guess. Change the size or the mines, or play a plain board."
    )


class Draft:
    """A layout under repair. Single tiles are sets of one bit."""

    def __init__(self, bits: Bits, mines: int, first: int, random: Random) -> None:
        self.bits = bits
        self.mines = mines
        self._first = first
        self._random = random

    def start(self) -> Clearing:
        return Clearing(self.bits, self.mines, self._first)

    def progress(self, clearing: Clearing) -> float:
        """About how much of the board is solved, judged eight tiles at a time."""
        size = self.bits.length // 8 + 1
        return 0.95 * clearing.safe.to_bytes(size, "little").count(b"\0") / size

    def mend(self, clearing: Clearing) -> bool:
        """Empty or fill a stalled number, if that can be done among the hidden tiles."""
        spread = self.bits.spread
        touched = spread(clearing.open)
        numbers = clearing.open & spread(clearing.mines)
        if not numbers:
            return False
        around = spread(self._pick(numbers))
        for these, those in ((clearing.mines, clearing.safe), (clearing.safe, clearing.mines)):
            leaving, places = these & around, _without(those, around)
            if _fits(leaving, places):
                moved = leaving
                while leaving:
                    leaving &= leaving - 1
                    place = self._pick(_without(places, touched) or places)
                    places ^= place
                    moved |= place
                self.mines ^= moved
                clearing.swap(moved)
                return True
        return False

    def unsettle(self, clearing: Clearing) -> None:
        """Move a mine that is in the way: one at a stalled number, or in a wall around the rest."""
        spread = self.bits.spread
        edge = self.mines & spread(clearing.open)
        blocking = edge & clearing.mines or edge & spread(clearing.safe) or edge
        places = _without(clearing.open, spread(self._first)) | clearing.safe
        self.mines ^= self._pick(blocking) | self._pick(places)

    def _pick(self, tiles: int) -> int:
        """One of some tiles, at random. If they are few, the next one on from a random place."""
        for _ in range(8):
            at = self._random.below(self.bits.length)
            if tiles >> at & 1:
                return 1 << at
        later = tiles >> at << at or tiles
        return _without(later, later - 1)


def _without(tiles: int, others: int) -> int:
    return tiles ^ (tiles & others)


def _fits(tiles: int, places: int) -> bool:
    """Whether there is a place for each of a few tiles."""
    while tiles and places:
        tiles &= tiles - 1
        places &= places - 1
    return not tiles
