"""Verbs about the history. The page keeps it, and passes what each one needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.comparison import standing
from surefoot.coach.progress import CHARTED, daily_streaks, most_missed, tally_levels
from surefoot.coach.words.progress import describe_standing
from surefoot.formats.backup import check_header
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json
from surefoot.solver.integers import percent

if TYPE_CHECKING:
    from typing import Any

    from surefoot.rules.record import Json


def stats(
    levels: list[str], results: list[str], times: list[int], ranked: list[bool], origins: list[str]
) -> list[Json]:
    """Each level's figures, from the summaries in date order. `bests` and `chart` index them."""
    return [
        {
            "level": tally.level,
            "played": tally.played,
            "won": tally.won,
            "percent": percent(tally.won, tally.played),
            "streak": tally.streak,
            "bestStreak": tally.best_streak,
            "bests": tally.bests(times),
            "chart": tally.ranked_wins[-CHARTED:],
        }
        for tally in tally_levels(levels, results, ranked, origins)
    ]


def daily(days: list[str], today: str) -> Json:
    """The streaks of the daily board, from the days that it was won, in any order."""
    streak, best = daily_streaks(days, today)
    return {"streak": streak, "bestStreak": best, "wonToday": today in days}


def compare(
    seconds: int, own: list[int], total: Any = None, slower: Any = None, tied: Any = None
) -> str | None:
    """How a time compares. The counts come from the network, so may be anything or absent."""
    if not all([type(count) is int for count in (total, slower, tied)]):
        return None
    found = standing(total, slower, tied, seconds, own)
    return None if found is None else describe_standing(*found)


def suggest(missed: list[list[str]]) -> str | None:
    """The skill to practise, from what each recent review found missed, the latest first."""
    return most_missed([skill for skills in reversed(missed) for skill in skills])


def check(record: object = None) -> Json:
    """Replay a record from storage or a backup, and give it back as we would write it."""
    game = Game(record_from_json(record))
    return {"record": game.record.to_json(), "summary": game.summary()}


def check_backup(header: object, games: int | None) -> None:
    """Check a backup file but for its settings and its games, of which it has so many."""
    check_header(header, games)
