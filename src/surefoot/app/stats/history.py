"""Lists, bests and each level's figures. All come from the summaries, so nothing is replayed."""

from typing import Any

from surefoot.app.play.levels import is_classic
from surefoot.app.stats.tally import CHARTED, RECENT_WINS, Tally, tally_levels, with_trend
from surefoot.app.storage import requests
from surefoot.app.storage.games import GameStore
from surefoot.app.storage.requests import LATEST, Task
from surefoot.app.storage.saved_game import look_up
from surefoot.app.storage.summaries import OVER, SHAPE, summary_of
from surefoot.app.storage.unsaved import Unsaved
from surefoot.app.storage.validate import all_fit, fits
from surefoot.coach.words import games as names
from surefoot.coach.words import results as words
from surefoot.contract.history import (
    DailyStats,
    LevelStats,
    Outcome,
    PastGame,
    PastGames,
    Point,
    Stats,
)
from surefoot.contract.storage import Summary
from surefoot.rules.board import LOST, WON
from surefoot.rules.levels import read_key
from surefoot.rules.origins import ADDED
from surefoot.solver.integers import percent

FIELDS = ["version", "id", "date", "level", "name", "origin", "day", "result", "time", "ranked"]


def fastest(games: GameStore, level: str, count: int) -> Task[list[Summary]]:
    return games.summaries("best", ([level, 0], [level, LATEST]), count)


def latest(games: GameStore, count: int) -> Task[list[Summary]]:
    """The latest games that are over, newest first."""
    asked = count + 1
    while True:
        summaries = yield from games.summaries("date", (0, LATEST), asked, backward=True)
        over = [summary for summary in summaries if summary["result"] in OVER]
        if len(over) >= count or len(summaries) < asked:
            return over[:count]
        asked *= 2


class History:
    """Some fields of every summary, as `columns` in date order, and each level's `tallies`."""

    def __init__(self, columns: dict[str, list[Any]], unreadable: int) -> None:
        self.columns = columns
        self.unreadable = unreadable
        self.tallies = tally_levels(columns)

    def stats(self, daily: DailyStats) -> Stats:
        last = max(self.tallies, key=lambda tally: tally.last) if self.tallies else None
        return {
            "games": sum([self.columns["result"].count(result) for result in OVER]),
            "latest": last.level if last else None,
            "unreadable": self.unreadable,
            "levels": [_level_stats(tally, self.columns) for tally in self.tallies],
            "daily": daily,
            "onlyUnsaved": False,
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

    def games(self, level: str | None, outcome: Outcome, count: int) -> Task[PastGames]:
        """The latest games that are over, newest first, of a level or of all."""
        columns, wanted = self.columns, OVER if outcome == "all" else (outcome,)
        levels, results = columns["level"], columns["result"]
        rows = [row for row, result in enumerate(results) if result in wanted]
        rows = [row for row in rows if levels[row] == level] if level else rows
        shown: list[Any] = [
            {name: columns[name][row] for name in columns} for row in reversed(rows[-count:])
        ]
        games = []
        for summary in shown:
            games.append((yield from _with_speed(summary)))
        return {"games": games, "total": len(rows)}


def _with_speed(summary: Summary) -> Task[PastGame]:
    listed, level = as_listed(summary), read_key(summary["level"])
    if summary["result"] == WON and not summary["day"] and is_classic(level, summary["name"]):
        (study,) = (yield from requests.optional(requests.get(["studies"], summary["id"]))) or [
            None
        ]
        if fits(study, {"speed": int}):
            listed["speed"] = words.listed_speed(study["speed"])
    return listed


def as_listed(summary: Summary) -> PastGame:
    level = read_key(summary["level"])
    title = names.game_title(level, summary["name"], summary["day"])
    return {
        "id": summary["id"],
        "date": summary["date"],
        "title": title if summary["day"] else names.with_deal(title, level),
        "note": words.listed_note(summary["origin"], summary["ranked"]),
        "result": words.listed_result(summary["result"]),
        "time": summary["time"] if summary["result"] == WON else None,
        "reviewable": summary["result"] in (WON, LOST) or summary["origin"] == ADDED,
    }


def _level_stats(tally: Tally, columns: dict[str, list[Any]]) -> LevelStats:
    level, times = read_key(tally.level), columns["time"]
    played = [name for name in level.names if name in tally.names] or level.names[:1]
    title = " / ".join([names.name_title(name) for name in played])
    recent = [times[game] for game in tally.charted_wins[-RECENT_WINS:]]
    return {
        "level": tally.level,
        "title": names.with_deal(title or names.level_title(level, None), level),
        "sharedWith": words.shared_with(
            [name for name in level.names if name not in played], level
        ),
        "played": tally.played,
        "won": tally.won,
        "percent": percent(tally.won, tally.played),
        "streak": tally.streak,
        "bestStreak": tally.best_streak,
        "bests": [
            {"id": columns["id"][game], "date": columns["date"][game], "time": times[game]}
            for game in tally.bests
        ],
        "average": sum(recent) // len(recent) if recent else None,
        "recent": len(recent),
    }


def read_columns(
    unsaved: Unsaved, fields: list[str]
) -> Task[tuple[dict[str, list[Any]], list[str]]]:
    """Some fields of every summary, in date order, and the ids of the records that cannot be read.

    Summaries that are missing or damaged are made again, and the unsaved games' join them.
    """
    stored = yield from requests.columns(fields)
    columns: dict[str, list[Any]] = {}
    for field, (values, places) in zip(fields, stored["columns"]):
        columns[field] = values if places is None else [values[at] for at in places]
    doubted = set(stored["unlisted"])
    for field, (values, _) in zip(fields, stored["columns"]):
        if not all_fit(values, SHAPE[field]):
            rows = zip(columns["id"], columns[field])
            doubted.update([id for id, value in rows if not fits(value, SHAPE[field])])
    fresh: dict[str, Any] = {id: summary_of(saved.game) for id, saved in unsaved.games.items()}
    unreadable = []
    for id in sorted(doubted - set(fresh)):
        found = yield from look_up(id)
        fresh[id] = found.summary
        unreadable += [id] if found.error else []
    return (_replaced(columns, fresh) if fresh else columns), unreadable


def _replaced(columns: dict[str, list[Any]], fresh: dict[str, Any]) -> dict[str, list[Any]]:
    """Columns with some games' summaries in place of their rows. None only removes a row."""
    others = [row for row, id in enumerate(columns["id"]) if id not in fresh]
    columns = {field: [column[row] for row in others] for field, column in columns.items()}
    for id in sorted(fresh):
        if fresh[id]:
            dates, row = columns["date"], len(columns["date"])
            while row and dates[row - 1] > fresh[id]["date"]:
                row -= 1
            for field, column in columns.items():
                column.insert(row, fresh[id][field])
    return columns
