"""Choosing the next tile: a safe one, or else the guess that seems likeliest to win the game.

In order: search the endgame if it is small enough; take a 50/50 that can never be split,
since it must be taken some time and its number may help; or else look one move ahead. Only
the first is optimal. Work is limited in steps, so the choice is the same on every machine.
"""

from surefoot.errors import TooComplexError
from surefoot.jobs import Job, within
from surefoot.solver.budget import Budget
from surefoot.solver.coin_flips import coin_flips
from surefoot.solver.endgame import solve_endgame
from surefoot.solver.lookahead import look_ahead
from surefoot.solver.odds import WORK_LIMIT, Odds, count_frontier

NO_RISK = "no risk"
ENDGAME = "endgame"
UNSPLITTABLE = "unsplittable"
SAFEST = "safest"
SAFEST_IS_DEAD = "safest is dead"
LOOK_AHEAD = "look-ahead"
COMING_FLIP = "coming flip"

ENDGAME_LAYOUTS = 1000
ENDGAME_STEPS = 160_000
LOOK_AHEAD_STEPS = 300_000


class Choice:
    """The `tile` to open, the `safest` one, which is the same if none is safer, and `why`.

    `merits` counts layouts for each of the two: in an `ENDGAME` those won by perfect play,
    and after a `LOOK_AHEAD` those in which it frees a useful tile.
    """

    def __init__(self, tile: int, safest: int, why: str, merits: tuple[int, int] = (0, 0)) -> None:
        self.tile = tile
        self.safest = safest
        self.why = why
        self.merits = merits
        self.coin_flip = why == UNSPLITTABLE
        """Whether the tile is part of a true 50/50, whose other side is just as good."""


def choose(odds: Odds, played: int | None = None) -> Job[Choice]:
    """The best move in a counted position. Some covered tile must not be a certain mine.

    The tile that was `played` is chosen if it is proved to be as good as any.
    """
    safest = odds.safest()
    if odds.is_safe(safest):
        return Choice(safest, safest, NO_RISK)
    odds = yield from within(count_frontier(odds.settled(), Budget(2 * WORK_LIMIT)), 0, 0.1)
    flips = yield from within(coin_flips(odds), 0.1, 0.1)
    if played is not None and odds.weight(played) == odds.weight(safest):
        safest = played
    choice: Choice | None
    if played is not None and played in flips:
        choice = Choice(played, safest, UNSPLITTABLE)
    else:
        choice = yield from within(_by_endgame(odds, safest), 0.1, 0.5)
    if choice is None and flips:
        choice = Choice(flips[0], safest, UNSPLITTABLE)
    choice = choice or (yield from within(_by_looking_ahead(odds, safest), 0.5, 1))
    choice.coin_flip = choice.tile in flips
    if odds.weight(choice.tile) == odds.weight(safest):  # No safer tile needs explaining away.
        choice.safest, choice.merits = choice.tile, (choice.merits[0], choice.merits[0])
    return choice


def _by_endgame(odds: Odds, safest: int) -> Job[Choice | None]:
    if odds.total > ENDGAME_LAYOUTS:
        return None
    try:
        ending = yield from solve_endgame(odds, safest, Budget(ENDGAME_STEPS))
    except TooComplexError:
        return None
    return Choice(ending.tile, safest, ENDGAME, (ending.wins, ending.safest_wins))


def _by_looking_ahead(odds: Odds, safest: int) -> Job[Choice]:
    leaders = yield from look_ahead(odds, Budget(LOOK_AHEAD_STEPS))
    if not leaders:
        return Choice(safest, safest, SAFEST)
    first, best = leaders[0], leaders[-1]
    if odds.weight(first.tile) > odds.weight(safest):
        return Choice(best.tile, safest, SAFEST_IS_DEAD)
    by_credit = best.score - best.credit < first.score - first.credit
    return Choice(
        best.tile, first.tile, COMING_FLIP if by_credit else LOOK_AHEAD, (best.frees, first.frees)
    )
