"""Flags that could each be right, but not together.

Suppose that they are all mines. If no layout then fits, drop each flag that the clash does not
need. The cost is a count of the regions that they touch, for each flag.
"""

from surefoot.errors import TooComplexError
from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, UNDECIDED
from surefoot.solver.odds import Odds, count_frontier

_WORK_LIMIT = 50_000
_STEPS_PER_FLAG = 10


def clashing_flags(odds: Odds, flags: set[int]) -> Job[list[int]]:
    """Some uncertain flags that cannot all be right, if there are such, in rising order.

    At the work limit it gives the smallest clash so far, which may be none.
    """
    doubtful = [tile for tile in odds.covered() if tile in flags and _is_uncertain(odds, tile)]
    budget = Budget(_WORK_LIMIT)
    clash: list[int] = []
    try:
        if len(doubtful) > 1 and not (yield from _fit(odds, doubtful, budget)):
            clash = doubtful
        for flag in reversed(clash):
            others = [other for other in clash if other != flag]
            if not (yield from _fit(odds, others, budget)):
                clash = others
    except TooComplexError:
        pass
    return clash


def _is_uncertain(odds: Odds, tile: int) -> bool:
    return not (odds.is_safe(tile) or odds.is_mine(tile))


def _fit(odds: Odds, flags: list[int], budget: Budget) -> Job[bool]:
    """Whether some layout has a mine under each of these."""
    frontier = odds.frontier.copy()
    try:
        for flag in flags:
            if frontier.known[flag] == SURE_SAFE:
                return False
            if frontier.known[flag] == UNDECIDED:
                frontier.decide(flag, SURE_MINE)
            if budget.spend(_STEPS_PER_FLAG):
                yield 1.0
        yield from count_frontier(frontier, budget)
    except ContradictionError:
        return False
    return True
