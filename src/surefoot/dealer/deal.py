"""The one way to deal a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.dealer.plain import deal_plain
from surefoot.errors import DealError
from surefoot.rules.levels import NO_GUESS

if TYPE_CHECKING:
    from surefoot.dealer.random import Random
    from surefoot.jobs import Job
    from surefoot.rules.layout import Layout
    from surefoot.rules.levels import Level


def deal(level: Level, first: int, random: Random) -> Job[Layout]:
    """A layout for a game that opens `first` first."""
    if level.deal == NO_GUESS:
        raise DealError("No-guess boards cannot be dealt.")
    yield 0.0
    return deal_plain(level, first, random)
