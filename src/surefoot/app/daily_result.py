"""What a finished daily board comes to: the streak, the week, and the text that shares it."""

from surefoot.app.finished import FinishedGame
from surefoot.app.stats.daily import daily_stats
from surefoot.app.storage.games import GameStore
from surefoot.app.storage.requests import Task, optional
from surefoot.coach.share_squares import SQUARES, strip_of
from surefoot.coach.words import daily as words
from surefoot.contract.history import Result
from surefoot.rules.board import LOST, WON


def describe_daily(
    games: GameStore, finished: FinishedGame, today: str, result: Result
) -> Task[str | None]:
    """Fill in a result, but for what storage cannot say. Gives any remark."""
    game, day = finished.game, finished.game.record.day or ""
    stats = yield from optional(daily_stats(games, today))
    if game.board.status != WON:
        can_hold = day >= today and not game.odds_shown
        if stats and can_hold and stats["today"] == "lost":
            result["atStake"] = words.at_stake(stats["run"])
        return None

    streak = stats["streak"] if stats and game.holds_streak and day >= stats["lastWon"] else 0
    tries = (yield from optional(games.daily_tries(day, day))) or []
    lost = [each for each in tries if each["result"] == LOST and not game.record.day_tried]
    strip = strip_of((yield from finished.timeline()), [each.get("time", 0) for each in lost])
    result["badge"] = words.in_a_row(streak) if streak else None
    result["share"] = {
        "text": words.shared(game, "".join(strip), streak),
        "fragment": "daily=" + day,
    }
    result["daily"] = {
        "week": stats["week"] if stats else [],
        "tomorrow": words.tomorrow(today) if day == today else None,
        "squares": "".join(strip[:SQUARES]),
    }
    return None if game.holds_streak else words.outside_the_streak(game)
