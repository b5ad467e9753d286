"""Each level's games added up, and the trend of its wins."""

from surefoot.contract.history import Point
from surefoot.rules.board import PLAYING, READY, WON
from surefoot.rules.levels import NAMED, keys_of
from surefoot.rules.origins import ORIGINS

BESTS = 5
CHARTED = 100
RECENT_WINS = 10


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
    listed = [key for name, _ in NAMED for key in keys_of(name)]
    tallies: list[Tally] = []
    by_level: dict[str, Tally] = {}

    def tally_of(level: str) -> Tally:
        if level not in by_level:
            by_level[level] = Tally(level)
            tallies.append(by_level[level])
        return by_level[level]

    for level in listed:
        tally_of(level)
    for game, origin in enumerate(origins):
        if not ORIGINS[origin].counted or results[game] in (READY, PLAYING):
            continue
        tally = tally_of(levels[game])
        tally.names.add(names[game])
        tally.played += 1
        tally.last = game
        won, played_here = results[game] == WON, ORIGINS[origin].ranked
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
    points: list[Point] = []
    for at, (id, date, value) in enumerate(wins):
        near = range(max(at - reach, 0), min(at + reach + 1, len(wins)))
        weights = [reach + 1 - abs(other - at) for other in near]
        trend = sum([weight * wins[other][2] for weight, other in zip(weights, near)]) // sum(
            weights
        )
        points.append({"id": id, "date": date, "value": value, "trend": trend})
    return points
