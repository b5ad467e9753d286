"""Each level's games added up, and the trend of its wins."""

from surefoot.contract.history import Point
from surefoot.rules.board import PLAYING, READY, WON
from surefoot.rules.levels import NAMED, keys_of
from surefoot.rules.origins import ORIGINS

BESTS = 5
CHARTED = 100
RECENT_WINS = 10

_UNFINISHED = (READY, PLAYING)


class Tally:
    """The counted games of one level. Games are known by their place in the history.

    A win with the odds shown is a win, but sets no best time and adds nothing to a streak.
    Any other end breaks the streak, so that showing the odds cannot save one. A replay that the
    player added counts and is charted, but has no part in bests or streaks.
    """

    def __init__(self, level: str) -> None:
        self.level = level
        self.names: set[str | None] = set()
        """Those that its games were played under."""
        self.last = 0
        self.played = 0
        self.won = 0
        self.streak = 0
        self.best_streak = 0
        self.ranked_wins: list[int] = []
        self.charted_wins: list[int] = []

    def bests(self, times: list[int]) -> list[int]:
        """The fastest ranked wins, the earlier first among equals."""
        bests: list[int] = []
        for game in self.ranked_wins:
            place = len(bests)
            while place and times[game] < times[bests[place - 1]]:
                place -= 1
            if place < BESTS:
                bests.insert(place, game)
                del bests[BESTS:]
        return bests


def tally_levels(
    levels: list[str],
    names: list[str | None],
    results: list[str],
    ranked: list[bool],
    origins: list[str],
) -> list[Tally]:
    """Add up a history in date order: listed levels first, then others as first played."""
    tallies = [Tally(key) for name, _ in NAMED for key in keys_of(name)]
    by_level = {tally.level: tally for tally in reversed(tallies)}  # Two names may share a key.
    for game, level in enumerate(levels):
        origin, result = ORIGINS[origins[game]], results[game]
        if not origin.counted or result in _UNFINISHED:
            continue
        if level not in by_level:
            by_level[level] = Tally(level)
            tallies.append(by_level[level])
        tally = by_level[level]
        tally.names.add(names[game])
        tally.played += 1
        tally.last = game
        won, played_here = result == WON, origin.ranked
        tally.won += won
        if won and (ranked[game] or not played_here):
            tally.charted_wins.append(game)
        if played_here and not won:
            tally.streak = 0
        elif ranked[game]:
            tally.ranked_wins.append(game)
            tally.streak += 1
            tally.best_streak = max(tally.best_streak, tally.streak)
    return [tally for tally in tallies if tally.played]


def with_trend(wins: list[tuple[str, int, int]]) -> list[Point]:
    """Some ids, dates and values. The trend is the mean around each, where nearer counts more."""
    reach = max(2, len(wins) // 6)
    totals = _weighted_sums([value for _, _, value in wins], reach)
    weights = _weighted_sums([1] * len(wins), reach)
    return [
        {"id": id, "date": date, "value": value, "trend": total // weight}
        for (id, date, value), total, weight in zip(wins, totals, weights)
    ]


def _weighted_sums(values: list[int], reach: int) -> list[int]:
    """Two moving sums in turn count each value `reach + 1` times, less its distance."""
    sums = [0] * reach + values + [0] * reach
    for _ in range(2):
        sums = [sum(sums[at : at + reach + 1]) for at in range(len(sums) - reach)]
    return sums
