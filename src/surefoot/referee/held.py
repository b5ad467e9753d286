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
        self._copies: dict[str, list[str]] = {}
        """The names of the page's copies of each game that have been taken into account."""
        self._news: dict[str, Json | None] = {}

    def hold_game(self, kept: Kept) -> None:
        """Each revision has its own name, so no tab writes over a copy that it has not seen."""
        name = f"{_GAME}{kept.id}.{revision_of(kept.game)}"
        if self.games.get(kept.id) is not kept or name not in self._copies[kept.id]:
            self.release_game(kept.id)
            self.games[kept.id], self._copies[kept.id] = kept, [name]
            self._news[name] = kept.game.record.to_json()

    def release_game(self, id: str) -> None:
        self.games.pop(id, None)
        for name in self._copies.pop(id, []):
            self._news[name] = None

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
        known = {name for names in self._copies.values() for name in names}
        for name in sorted(set(copies) - known):
            if name.startswith(_GAME):
                self._adopt_game(name, copies[name])
            else:
                report = read_report(copies[name])
                if report:
                    self.reports[report["id"]] = report

    def _adopt_game(self, name: str, copy: object) -> None:
        try:
            theirs = Kept(Game(record_from_json(copy)))
        except FormatError:
            return
        self._copies.setdefault(theirs.id, []).append(name)
        ours = self.games.get(theirs.id)
        if ours is None or supersedes(theirs.game, ours.game, shown=True):
            self.games[theirs.id] = theirs
