"""What a finished game comes to: a best, a race, a streak, and its place among others' times."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.calendar import day_number
from surefoot.coach.comparison import standing
from surefoot.coach.words import results as words
from surefoot.errors import StorageError
from surefoot.referee import host
from surefoot.referee.entries import entry_of
from surefoot.referee.history import daily_stats, fastest
from surefoot.referee.ladder import step_up
from surefoot.referee.reports import read_report
from surefoot.rules.board import WON
from surefoot.rules.clock import whole_seconds

if TYPE_CHECKING:
    from surefoot.contract.history import Result
    from surefoot.contract.storage import Report
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf
    from surefoot.rules.game import Game


def outcome_of(shelf: Shelf, game: Game, today: str) -> Task[Result]:
    """What needs the history is left out if that cannot be read: it is never taken as empty."""
    record, won = game.record, game.board.status == WON
    result: Result = {
        "newBest": None,
        "comparison": None,
        "remarks": [],
        "share": None,
        "stepUp": None,
    }
    remarks: list[str | None] = [words.race(game)]
    if won and game.penalty:
        remarks.append(words.penalty(game.penalty))
    if record.day and record.day != today:
        remarks.append(words.daily_date(record.day))
    streak = 0
    try:
        if won and game.ranked:
            remarks.append((yield from _rank(shelf, game, result)))
            result["stepUp"] = yield from step_up(shelf, record)
        streak = yield from _streak(shelf, game, today)
    except StorageError:
        pass
    if streak:
        remarks.append(words.run_of_days(streak))
    elif won and record.day and not entry_of(game)["streak"]:
        remarks.append(words.outside_the_streak(game))
    if not game.ranked:
        remarks.append(words.unranked(game))
    result["remarks"] = [remark for remark in remarks if remark]
    if won or record.day:
        fragment = "daily" if record.day else "level=" + record.level.key
        result["share"] = {"text": words.shared_result(game, streak), "fragment": fragment}
    return result


def count_win(shelf: Shelf, game: Game, site: str, counts: object) -> Task[None]:
    """Note that a site counted a win, and where its `counts`, which may be anything, put it.

    The player's earlier wins are taken out of them, but only those that this site counted.
    """
    record, seconds = game.record, whole_seconds(game.time)
    report: Report = {
        "id": record.id,
        "site": site,
        "level": record.level.key,
        "seconds": seconds,
        "standing": None,
    }
    shelf.held.hold_report(report)
    try:
        rows = yield from host.scan("reports", "level", (record.level.key, record.level.key))
    except StorageError:
        return  # There is no telling the player's own wins from other players'.
    earlier = {row["id"]: row for row in map(read_report, rows) if row} | shelf.held.reports
    own = [
        other["seconds"]
        for other in earlier.values()
        if other["id"] != record.id and (other["site"], other["level"]) == (site, report["level"])
    ]
    given = counts if isinstance(counts, dict) else {}
    total, slower, tied = given.get("total"), given.get("slower"), given.get("tied")
    if type(total) is int and type(slower) is int and type(tied) is int:
        found = standing(total, slower, tied, seconds, own)
        shelf.held.hold_report({**report, "standing": None if found is None else list(found)})


def report_of(shelf: Shelf, id: str) -> Task[Report | None]:
    return shelf.held.reports.get(id) or read_report((yield from host.get(["reports"], id))[0])


def _rank(shelf: Shelf, game: Game, result: Result) -> Task[str | None]:
    """Fill in how a win ranks. Gives the remark for one that is no best."""
    report = yield from report_of(shelf, game.record.id)
    if report and report["standing"]:
        result["comparison"] = words.standing(*report["standing"])
    entries = yield from fastest(shelf, game.record.level.key, 2)
    others = [entry["time"] for entry in entries if entry["id"] != game.record.id]
    if others and others[0] <= game.time:
        return words.old_best(others[0])
    result["newBest"] = words.new_best(game.time, others[0] if others else None)
    return None


def _streak(shelf: Shelf, game: Game, today: str) -> Task[int]:
    """The streak as it stands today, if this game is the latest in it."""
    day = game.record.day
    if day is None or not entry_of(game)["streak"]:
        return 0
    daily = yield from daily_stats(shelf, today)
    latest = day_number(today) - day_number(day) == (0 if daily["wonToday"] else 1)
    return daily["streak"] if latest else 0
