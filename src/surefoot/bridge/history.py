"""Verbs about finished games. Each raises `StorageError` rather than take a failure for none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import LevelError
from surefoot.referee import history, results
from surefoot.referee.past import past_game
from surefoot.referee.picks import CUSTOM, picked_level
from surefoot.rules.levels import NAMED

if TYPE_CHECKING:
    from surefoot.contract.history import DailyStats, Outcome, PastGames, Point, Result, Stats
    from surefoot.contract.play import Picks
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._history: history.History | None = None

    def result(self, id: str, today: str) -> Task[Result]:
        game = yield from past_game(self._shelf, id)
        return (yield from results.outcome_of(self._shelf, game, today))

    def counted(self, id: str, site: str, counts: object) -> Task[None]:
        """Note that a site counted a win, or with an empty `site` that none did after all.

        The next `play.settle` stores it.
        """
        game = yield from past_game(self._shelf, id)
        yield from results.count_win(self._shelf, game, site, counts)

    def bests(self, picks: Picks) -> Task[dict[str, int]]:
        """The best time of each level that has one, as the picks would deal it."""
        times = {}
        for name in [name for name, _ in NAMED] + [CUSTOM]:
            try:
                key = picked_level(picks, name).key
            except LevelError:
                continue
            for entry in (yield from history.fastest(self._shelf, key, 1)):
                times[name] = entry["time"]
        return times

    def stats(self, today: str) -> Task[Stats]:
        """Reads the whole history again. `times` and `games` then answer from that reading."""
        self._history = yield from history.read_history(self._shelf)
        return self._history.stats((yield from history.daily_stats(self._shelf, today)))

    def daily(self, today: str) -> Task[DailyStats]:
        return (yield from history.daily_stats(self._shelf, today))

    def is_empty(self) -> Task[bool]:
        return not (yield from history.latest(self._shelf, 1))

    def times(self, level: str) -> Task[list[Point]]:
        return (yield from self._read()).winning_times(level)

    def games(self, level: str | None, outcome: Outcome, count: int) -> Task[PastGames]:
        return (yield from self._read()).games(level, outcome, count)

    def _read(self) -> Task[history.History]:
        self._history = self._history or (yield from history.read_history(self._shelf))
        return self._history
