"""The verbs of Stats. None takes a failure of storage for an empty history."""

from surefoot.app.context import Context
from surefoot.app.play.levels import NAMES, level_named
from surefoot.app.stats.daily import daily_stats
from surefoot.app.stats.history import FIELDS, History, fastest, read_columns
from surefoot.app.storage.requests import Task, without_storage
from surefoot.contract.history import DailyStats, Outcome, PastGames, Point, Stats
from surefoot.contract.play import LevelChoice
from surefoot.errors import LevelError, StorageError


class Verbs:
    def __init__(self, context: Context) -> None:
        self._games, self._unsaved = context.games, context.unsaved
        self._history: History | None = None

    def preload(self) -> None:
        """Does nothing: importing this module is the work."""

    def read(self, today: str) -> Task[Stats]:
        """Read the whole history again, for `times` and `games` to answer from too.

        If storage cannot be read, that is only the unsaved games, should there be any.
        """
        try:
            return (yield from self._read(today))
        except StorageError:
            stats = yield from without_storage(self._read(today))
            if not stats["games"]:
                raise
            return {**stats, "onlyUnsaved": True}

    def times(self, level: str) -> Task[list[Point]]:
        return (self._history or (yield from self._read_history())).winning_times(level)

    def games(self, level: str | None, outcome: Outcome, count: int) -> Task[PastGames]:
        history = self._history or (yield from self._read_history())
        return (yield from history.games(level, outcome, count))

    def daily(self, today: str) -> Task[DailyStats]:
        return daily_stats(self._games, today)

    def bests(self, choice: LevelChoice) -> Task[dict[str, int]]:
        """The best time of each level that has one, with its family's chosen logic."""
        times = {}
        for name in NAMES:
            try:
                key = level_named(choice, name).key
            except LevelError:
                continue
            for best in (yield from fastest(self._games, key, 1)):
                times[name] = best["time"]
        return times

    def _read(self, today: str) -> Task[Stats]:
        history = yield from self._read_history()
        return history.stats((yield from daily_stats(self._games, today)))

    def _read_history(self) -> Task[History]:
        columns, unreadable = yield from read_columns(self._unsaved, FIELDS)
        self._history = History(columns, len(unreadable))
        return self._history
