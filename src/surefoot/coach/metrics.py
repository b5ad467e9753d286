"""The figures that players compare. All are whole numbers, so every Python shows the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.rules.layout import MINED
from surefoot.rules.record import CHORD, FLAG, OPEN
from surefoot.solver.integers import nearest

if TYPE_CHECKING:
    from surefoot.rules.game import Game
    from surefoot.rules.layout import Layout


class Metrics:
    """How much of its board a game cleared, how fast, and with how many clicks."""

    def __init__(self, game: Game) -> None:
        layout, is_covered = game.board.layout, game.board.position.is_covered
        parts = [] if layout is None else _parts(layout)
        self.three_bv = len(parts)
        self.solved = sum([not any([is_covered(tile) for tile in part]) for part in parts])
        self.clicks = sum([action in (OPEN, FLAG, CHORD) for _, action, _ in game.record.events])
        self.time = game.time
        flagged = [tile for _, action, tile in game.record.events if action == FLAG]
        self.nf = layout is None or not any([layout.is_mine(tile) for tile in flagged])
        """Whether it was played with no flags: that is, no mine was ever flagged."""

    @property
    def speed(self) -> int | None:
        """Solved 3BV per second, in hundredths."""
        return nearest(self.solved * 100_000, self.time) if self.time else None

    @property
    def efficiency(self) -> int | None:
        """Solved 3BV per click, in percent. Chords can take it past 100."""
        return nearest(self.solved * 100, self.clicks) if self.clicks else None


def three_bv(layout: Layout) -> int:
    """The fewest opens that clear a layout."""
    return len(_parts(layout))


def _parts(layout: Layout) -> list[list[int]]:
    """What takes one open each: the blanks of an opening, or a number that touches no blank."""
    numbers, neighbours = layout.numbers, layout.grid.neighbours
    reached = [number == MINED for number in numbers]
    parts = []
    for first, number in enumerate(numbers):
        if number == 0 and not reached[first]:
            reached[first] = True
            blanks = [first]
            for blank in blanks:  # The list grows as it is walked.
                for tile in neighbours[blank]:
                    if not reached[tile]:
                        reached[tile] = True
                        if numbers[tile] == 0:
                            blanks.append(tile)
            parts.append(blanks)
    return parts + [[tile] for tile, done in enumerate(reached) if not done]
