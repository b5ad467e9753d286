"""Each level's games added up, and the trend of its wins."""

from typing import Any

from surefoot.contract.history import Point
from surefoot.rules.board import PLAYING, READY, WON
from surefoot.rules.levels import NAMED, keys_of
from surefoot.rules.origins import ORIGINS

BESTS = 5
CHARTED = 100
RECENT_WINS = 10

_UNFINISHED = (READY, PLAYING)


class Tally:
    """The counted `games` of one level, each known by its row in the history's `columns`.

    A win with the odds shown is a win, but sets no best time and adds nothing to a streak.
    Any other end breaks the streak, so that showing the odds cannot save one. A replay that the
    player added counts and is charted, but has no part in bests or streaks.
    """

    def __init__(self, level: str, games: list[int], columns: dict[str, list[Any]]) -> None:
        results, ranked, origins = columns["result"], columns["ranked"], columns["origin"]
        ranked_wins, charted_wins, streaks, unranked_wins = [], [], [0], 0
        for game in games:
            if results[game] != WON:
                if streaks[-1] and ORIGINS[origins[game]].ranked:
                    streaks.append(0)
            elif ranked[game]:
                ranked_wins.append(game)
                charted_wins.append(game)
                streaks[-1] += 1
            else:
                unranked_wins += 1
                if not ORIGINS[origins[game]].ranked:
                    charted_wins.append(game)
        names = columns["name"]
        self.level = level
        self.names = {names[game] for game in games}
        """Those that its games were played under."""
        self.last = games[-1]
        self.played = len(games)
        self.won = len(ranked_wins) + unranked_wins
        self.streak = streaks[-1]
        self.best_streak = max(streaks)
        self.bests = _fastest(ranked_wins, columns["time"])
        self.charted_wins = charted_wins


def _fastest(games: list[int], times: list[int]) -> list[int]:
    """The earlier comes first among equals."""
    others, their_times, fastest = games[:], [times[game] for game in games], []
    for _ in range(min(BESTS, len(games))):
        place = their_times.index(min(their_times))
        del their_times[place]
        fastest.append(others.pop(place))
    return fastest


def tally_levels(columns: dict[str, list[Any]]) -> list[Tally]:
    """Add up a history in date order: listed levels first, then others as first played."""
    levels, results, origins = columns["level"], columns["result"], columns["origin"]
    counted = {name for name in ORIGINS if ORIGINS[name].counted}
    games: dict[str, list[int]] = {level: [] for level in set(levels)}
    for game in range(len(levels)):
        if origins[game] in counted and results[game] not in _UNFINISHED:
            games[levels[game]].append(game)
    listed = [key for name, _ in NAMED for key in keys_of(name)]

    def place(level: str) -> int:
        return listed.index(level) if level in listed else len(listed) + games[level][0]

    played = sorted([level for level in games if games[level]], key=place)
    return [Tally(level, games[level], columns) for level in played]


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
