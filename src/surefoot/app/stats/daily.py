"""The daily board's streak, and this week's days."""

from typing import Any

from surefoot.app.storage.games import GameStore
from surefoot.app.storage.requests import Task
from surefoot.app.storage.summaries import first_try
from surefoot.coach.words.results import WEEK_DAY_LETTERS, WEEK_DAYS
from surefoot.contract.history import DailyStats, WeekDay
from surefoot.rules.board import LOST, WON
from surefoot.rules.days import day_number, week_of


def daily_stats(games: GameStore, today: str) -> Task[DailyStats]:
    by_day: dict[str, list[Any]] = {}
    for each in (yield from games.daily_tries("0", "a")):
        by_day.setdefault(each["day"], []).append(each)
    firsts = {day: first_try(tries) for day, tries in by_day.items()}
    won = [day for day, first in firsts.items() if first["streak"]]
    streak, best = daily_streaks(won, today)
    week = [_week_day(day, at, firsts.get(day), today) for at, day in enumerate(week_of(today))]
    return {"week": week, "streak": streak, "bestStreak": best, "wonToday": today in won}


def daily_streaks(days: list[str], today: str) -> tuple[int, int]:
    """The run of days won that ends today or yesterday, and the longest run."""
    won = {day_number(day) for day in days}

    def run_ending(last: int) -> int:
        length = 0
        while last - length in won:
            length += 1
        return length

    now = day_number(today)
    longest = max([0] + [run_ending(day) for day in won if day + 1 not in won])
    return run_ending(now) or run_ending(now - 1), longest


def _week_day(day: str, index: int, first: Any, today: str) -> WeekDay:
    shown: WeekDay = {
        "day": day,
        "name": WEEK_DAYS[index],
        "letter": WEEK_DAY_LETTERS[index],
        "state": "coming" if day > today else "open",
    }
    if first and first["result"] == WON:
        shown["state"] = "won" if first["streak"] else "late"
    elif first and first["result"] == LOST:
        shown["state"] = "lost"
    return shown
