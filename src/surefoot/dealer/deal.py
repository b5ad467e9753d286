"""The one way to deal a level."""

from surefoot.dealer.clearing import Bits, Clearing
from surefoot.dealer.plain import deal_plain, room_for_mines
from surefoot.dealer.random import Random
from surefoot.jobs import Job
from surefoot.rules.layout import Layout
from surefoot.rules.levels import NO_GUESS, Level


def needs_repair(level: Level) -> bool:
    """Whether a level may be too large or too dense to deal by rejection."""
    return level.deal == NO_GUESS and not level.listed


def deal(level: Level, first: int, random: Random) -> Job[Layout]:
    """A layout for a game that opens `first` first. Raises `DealError` if none is found."""
    if level.graded:
        from surefoot.dealer.staged import deal_in_stages  # Not worth a first visit's download.

        return (yield from deal_in_stages(level, first, random))
    if level.deal != NO_GUESS:
        return deal_plain(level, first, random)
    if not needs_repair(level):
        return (yield from deal_by_rejection(level, first, random))
    from surefoot.dealer.repair import deal_by_repair  # Not worth a first visit's download.

    return (yield from deal_by_repair(level, first, random))


def deal_marked(level: Level, random: Random) -> Job[tuple[Layout, int]]:
    """A layout and its marked start, which can be dealt before any move. Raises `DealError`."""
    start = random.below(level.grid.size)
    return (yield from deal(level, start, random)), start


def deal_by_rejection(level: Level, first: int, random: Random) -> Job[Layout]:
    """Deal until logic clears the board, so that each such board is as likely as the next."""
    bits, room = Bits(level.grid), room_for_mines(level, first)
    while True:
        mines = random.sample(room, level.mines)
        if (yield from Clearing(bits, bits.of(mines), bits.of([first])).run(0.0)):
            return Layout(level.grid, mines)
        yield 0.0
