"""Games and reports that the database has not taken yet.

The page keeps a copy of each outside the database, where a reload and other tabs find it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError
from surefoot.referee.entries import revision_of
from surefoot.referee.reports import read_report
from surefoot.referee.stored import Kept, supersedes
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json

if TYPE_CHECKING:
    from surefoot.contract.common import Json
    from surefoot.contract.storage import Report

_GAME = "game."
_REPORT = "report."


class Held:
    def __init__(self) -> None:
        self.games: dict[str, Kept] = {}
        self.reports: dict[str, Report] = {}
        self._copied: dict[str, str] = {}
        """The revision of the page's copy of each game."""
        self._news: dict[str, Json | None] = {}

    def hold_game(self, kept: Kept) -> None:
        self.games[kept.id] = kept
        if self._copied.get(kept.id) != revision_of(kept.game):
            self._copied[kept.id] = revision_of(kept.game)
            self._news[_GAME + kept.id] = kept.game.record.to_json()

    def release_game(self, id: str) -> None:
        if self.games.pop(id, None):
            self._copied.pop(id, None)
            self._news[_GAME + id] = None

    def hold_report(self, report: Report) -> None:
        self.reports[report["id"]] = report
        self._news[_REPORT + report["id"]] = dict(report)

    def release_report(self, id: str) -> None:
        del self.reports[id]
        self._news[_REPORT + id] = None

    def news(self) -> dict[str, Json | None]:
        """The changes to the page's copies since it was last told."""
        news, self._news = self._news, {}
        return news

    def adopt(self, copies: dict[str, object]) -> None:
        """Take on what an earlier load or another tab was holding."""
        for key in sorted(copies):
            if key.startswith(_GAME):
                self._adopt_game(copies[key])
            else:
                report = read_report(copies[key])
                if report:
                    self.reports[report["id"]] = report

    def _adopt_game(self, copy: object) -> None:
        try:
            record = record_from_json(copy)
            ours = self.games.get(record.id)
            known = ours and ours.game.record
            if known and (known.events, known.left) == (record.events, record.left):
                return
            game = Game(record)
        except FormatError:
            return
        if ours is None or supersedes(game, ours.game, shown=True):
            self.games[record.id] = Kept(game)
            self._copied[record.id] = revision_of(game)
