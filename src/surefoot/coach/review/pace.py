"""Where a game's time went, measured against the player's own pace in that game.

The time before each move is charged to one *use*: the skill that the move needed, or guessing,
hints or pauses. The *pace* is the usual time for a move that a single number proves, close to
the move before. It is found apart for flags, as a press and hold takes longer than a tap. What
such moves take beyond that when they are further off is the time for *crossing* the board, and
is taken off every move of that distance. What a move then takes beyond the pace is *lost*.

All times are whole milliseconds.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.review.judge import HINTED
from surefoot.rules.record import FLAG, HINT
from surefoot.solver.skills import SINGLE_NUMBERS, SKILLS

if TYPE_CHECKING:
    from surefoot.coach.review.judge import Judgement
    from surefoot.coach.review.timeline import Move, Timeline
    from surefoot.rules.grid import Grid

CROSSING = "crossing"
GUESSING = "guessing"
HINTS = "hints"
PAUSES = "pauses"
USES = [skill.name for skill in SKILLS] + [CROSSING, GUESSING, HINTS, PAUSES]

FAST = 500
"""The slowest pace of a fast player."""

_AWAY = 120_000
"""A gap this long is a pause, though the board was not covered."""

_REACHES = (5, 20, 80, 320)
"""The squared distances at which a move is further off: beyond a knight's move, then doubling."""

_FEWEST = 4
"""How many moves it takes to say what is usual."""

_LEAST_STALL = 1000
_LEAST_SLOW = 200
_STALL_WITH_NO_PACE = 3000


class Spell:
    """The time before one move."""

    def __init__(self, move: Move, length: int, use: str, reach: int) -> None:
        self.move = move
        self.length = length
        self.use = use
        self.reach = reach
        """How far the move was from the one before, from 0 to `len(_REACHES)`."""
        self.crossing = 0
        self.pace: int | None = None
        """What this kind of move usually took when a single number proved it."""

    @property
    def lost(self) -> int:
        """Below zero for a quick move, so that a sum is not biased by chance."""
        return 0 if self.pace is None else self.length - self.crossing - self.pace

    @property
    def is_slow(self) -> bool:
        """Whether it took twice the pace."""
        return self.pace is not None and self.lost >= max(self.pace, _LEAST_SLOW)

    @property
    def is_stall(self) -> bool:
        """Whether it took three times the pace, and at least a second more."""
        if self.use == PAUSES or (self.use == HINTS and self.move.action != HINT):
            return False
        if self.pace is None:
            return self.length >= _STALL_WITH_NO_PACE
        return self.lost >= max(2 * self.pace, _LEAST_STALL)


class Pace:
    """`spells` go by the move's number. `usual` is the pace, or None if too few moves tell it."""

    def __init__(
        self, timeline: Timeline, judgements: list[Judgement | None], skills: list[str | None]
    ) -> None:
        self.spells: list[Spell] = []
        grid, moves = timeline.game.board.grid, timeline.moves
        for move, last, judgement, skill in zip(moves, moves[:1] + moves, judgements, skills):
            length = move.time - last.time
            use = _use(move, last, judgement, skill)
            self.spells.append(Spell(move, length, use, _reach(grid, last.tile, move.tile)))
        singles = [spell for spell in self.spells if spell.use in SINGLE_NUMBERS]
        near = [spell for spell in singles if not spell.reach]
        near = near if len(near) >= _FEWEST else singles
        self.usual = _typical([spell.length for spell in near])
        if self.usual is not None:
            self._set_paces(near, self.usual)
            self._set_crossings(singles)

    @property
    def is_fast(self) -> bool:
        return self.usual is not None and self.usual <= FAST

    def _set_paces(self, near: list[Spell], usual: int) -> None:
        flag = _typical([spell.length for spell in near if spell.move.action == FLAG])
        other = _typical([spell.length for spell in near if spell.move.action != FLAG])
        for spell in self.spells:
            spell.pace = (flag if spell.move.action == FLAG else other) or usual

    def _set_crossings(self, singles: list[Spell]) -> None:
        """A further reach never takes less time, and one with few moves borrows the nearer's."""
        crossings = [0]
        for reach in range(1, len(_REACHES) + 1):
            far = [spell for spell in singles if spell.reach == reach]
            usual = _typical([spell.length for spell in far])
            paces = sum([spell.pace or 0 for spell in far])
            crossings.append(max(crossings[-1], usual - paces // len(far) if usual else 0))
        for spell in self.spells:
            if spell.use not in (HINTS, PAUSES):
                spell.crossing = min(crossings[spell.reach], spell.length)


def _use(move: Move, last: Move, judgement: Judgement | None, skill: str | None) -> str:
    if move.after_pause or move.time - last.time >= _AWAY:
        return PAUSES
    if HINT in (move.action, last.action) or (judgement and judgement.kind == HINTED):
        return HINTS
    return skill or GUESSING


def _reach(grid: Grid, start: int, end: int) -> int:
    distance = grid.distance(start, end)
    return sum([distance > limit for limit in _REACHES])


def _typical(lengths: list[int]) -> int | None:
    """The mean of some times, once those far above it are left out. None if there are too few."""
    if len(lengths) < _FEWEST:
        return None
    while True:
        mean = sum(lengths) // len(lengths)
        kept = [length for length in lengths if length <= max(3 * mean, mean + _LEAST_STALL)]
        if len(kept) == len(lengths):
            return mean
        lengths = kept
