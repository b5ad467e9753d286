"""What the games add up to. All of it comes from their entries, so nothing is replayed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.calendar import week_of
from surefoot.coach.progress import CHARTED, RECENT_WINS, daily_streaks, tally_levels, with_trend
from surefoot.coach.words import games as names
from surefoot.coach.words import results as words
from surefoot.referee import host, stored
from surefoot.referee.entries import LATEST, OVER, are_sound, entry_of
from surefoot.referee.shelf import first_try
from surefoot.rules.board import LOST, WON
from surefoot.rules.levels import read_key
from surefoot.rules.origins import ADDED
from surefoot.solver.integers import percent

if TYPE_CHECKING:
    from typing import Any

    from surefoot.coach.progress import Tally
    from surefoot.contract.history import (
        DailyStats,
        LevelStats,
        Outcome,
        PastGame,
        PastGames,
        Point,
        Stats,
        WeekDay,
    )
    from surefoot.contract.storage import Entry
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf

_COLUMNS = ["version", "id", "date", "level", "name", "origin", "day", "result", "time", "ranked"]


def fastest(shelf: Shelf, level: str, count: int) -> Task[list[Entry]]:
    return (yield from shelf.entries("best", ([level, 0], [level, LATEST]), count))


def latest(shelf: Shelf, count: int) -> Task[list[Entry]]:
    """The latest games that are over, newest first."""
    asked = count + 1
    while True:
        entries = yield from shelf.entries("date", (0, LATEST), asked, backward=True)
        over = [entry for entry in entries if entry["result"] in OVER]
        if len(over) >= count or len(entries) < asked:
            return over[:count]
        asked *= 2


def daily_stats(shelf: Shelf, today: str) -> Task[DailyStats]:
    by_day: dict[str, list[Entry]] = {}
    for entry in (yield from shelf.entries("day", ("0", "a"))):
        by_day.setdefault(entry["day"] or "", []).append(entry)
    days = [day for day, tries in by_day.items() if first_try(tries)["streak"]]
    streak, best = daily_streaks(days, today)
    week = [
        _week_day(day, number, by_day.get(day), today) for number, day in enumerate(week_of(today))
    ]
    return {"week": week, "streak": streak, "bestStreak": best, "wonToday": today in days}


def _week_day(day: str, number: int, tries: list[Entry] | None, today: str) -> WeekDay:
    shown: WeekDay = {
        "day": day,
        "name": words.WEEK_DAYS[number],
        "letter": words.WEEK_DAY_LETTERS[number],
        "state": "coming" if day > today else "open",
    }
    entry = first_try(tries) if tries else None
    if entry and entry["result"] == WON:
        shown["state"] = "won" if entry["streak"] else "late"
    elif entry and entry["result"] == LOST:
        shown["state"] = "lost"
    return shown


class History:
    """Some fields of every entry, as `columns` in date order, and each level's `tallies`."""

    def __init__(self, columns: dict[str, list[Any]], unreadable: int) -> None:
        self.columns = columns
        self.unreadable = unreadable
        self.tallies = tally_levels(
            *[columns[name] for name in ("level", "name", "result", "ranked", "origin")]
        )

    def stats(self, daily: DailyStats) -> Stats:
        last = max(self.tallies, key=lambda tally: tally.last) if self.tallies else None
        return {
            "games": sum([self.columns["result"].count(result) for result in OVER]),
            "latest": last.level if last else None,
            "unreadable": self.unreadable,
            "levels": [_level_stats(tally, self.columns) for tally in self.tallies],
            "daily": daily,
        }

    def winning_times(self, level: str) -> list[Point]:
        ids, dates, times = [self.columns[name] for name in ("id", "date", "time")]
        rows = [
            row
            for tally in self.tallies
            if tally.level == level
            for row in tally.charted_wins[-CHARTED:]
        ]
        return with_trend([(ids[row], dates[row], times[row]) for row in rows])

    def games(self, level: str | None, outcome: Outcome, count: int) -> PastGames:
        """The latest games that are over, newest first, of a level or of all."""
        columns, wanted = self.columns, OVER if outcome == "all" else (outcome,)
        levels, results = columns["level"], columns["result"]
        rows = [row for row, result in enumerate(results) if result in wanted]
        rows = [row for row in rows if levels[row] == level] if level else rows
        shown: list[Any] = [
            {name: columns[name][row] for name in columns} for row in reversed(rows[-count:])
        ]
        return {"games": [listed(entry) for entry in shown], "total": len(rows)}


def read_history(shelf: Shelf) -> Task[History]:
    columns, unreadable = yield from _columns(shelf)
    return History(columns, unreadable)


def listed(entry: Entry) -> PastGame:
    level = read_key(entry["level"])
    title = names.with_deal(names.level_title(level, entry["name"]), level)
    return {
        "id": entry["id"],
        "date": entry["date"],
        "title": names.DAILY_BOARD if entry["day"] else title,
        "note": words.listed_note(entry["origin"], entry["ranked"], entry["day"]),
        "result": words.listed_result(entry["result"], entry["time"]),
        "reviewable": entry["result"] in (WON, LOST) or entry["origin"] == ADDED,
    }


def _level_stats(tally: Tally, columns: dict[str, list[Any]]) -> LevelStats:
    level, times = read_key(tally.level), columns["time"]
    played = [name for name in level.names if name in tally.names] or level.names[:1]
    title = " / ".join([names.name_title(name) for name in played])
    recent = [times[game] for game in tally.charted_wins[-RECENT_WINS:]]
    return {
        "level": tally.level,
        "title": names.with_deal(title or names.level_title(level, None), level),
        "sharedWith": words.shared_with([name for name in level.names if name not in played]),
        "played": tally.played,
        "percent": percent(tally.won, tally.played),
        "streak": tally.streak,
        "bestStreak": tally.best_streak,
        "bests": [
            {"id": columns["id"][game], "date": columns["date"][game], "time": times[game]}
            for game in tally.bests(times)
        ],
        "average": sum(recent) // len(recent) if recent else None,
        "recent": len(recent),
    }


def _columns(shelf: Shelf) -> Task[tuple[dict[str, list[Any]], int]]:
    """Some fields of every entry, in date order, and how many records cannot be read.

    Entries that are missing or unsound are made again, and the held games join them.
    """
    surveyed = yield from host.survey(_COLUMNS)
    columns: dict[str, list[Any]] = dict(zip(_COLUMNS, surveyed["columns"]))
    doubted = set(surveyed["unlisted"])
    for field, column in columns.items():
        if not are_sound(field, column):
            doubted.update(
                [id for id, v in zip(columns["id"], column) if not are_sound(field, [v])]
            )
    fresh: dict[str, Any] = {id: entry_of(kept.game) for id, kept in shelf.held.games.items()}
    unreadable = 0
    for id in sorted(doubted - set(fresh)):
        reading = yield from stored.read_game(id)
        fresh[id] = reading.entry
        unreadable += reading.fault is not None
    return (_replaced(columns, fresh) if fresh else columns), unreadable


def _replaced(columns: dict[str, list[Any]], fresh: dict[str, Any]) -> dict[str, list[Any]]:
    """Columns with some games' entries in place of their rows. None only removes a row."""
    kept = [row for row, id in enumerate(columns["id"]) if id not in fresh]
    columns = {field: [column[row] for row in kept] for field, column in columns.items()}
    for id in sorted(fresh):
        if fresh[id]:
            dates, row = columns["date"], len(columns["date"])
            while row and dates[row - 1] > fresh[id]["date"]:
                row -= 1
            for field, column in columns.items():
                column.insert(row, fresh[id][field])
    return columns
