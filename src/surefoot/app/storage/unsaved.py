"""Games, practice and reports that the database has refused, kept until it takes them.

The page keeps a copy of each outside the database, where a reload and other tabs find it.
"""

from surefoot.app.storage.row_formats import is_ahead, readable
from surefoot.app.storage.saved_game import SavedGame, game_in, supersedes
from surefoot.app.storage.summaries import revision_of
from surefoot.contract.common import Json
from surefoot.contract.storage import RowStoreName, UnsavedChanges

_ROW_KINDS: dict[RowStoreName, str] = {
    "practice": "practice",
    "reports": "report",
    "deleted": "deleted",
}
"""How the names of each store's copies begin."""


class Unsaved:
    """A copy is named `KIND.ID.REVISION`, so no tab writes over one that it has not seen."""

    def __init__(self) -> None:
        self.games: dict[str, SavedGame] = {}
        self.rows: dict[RowStoreName, dict[str, Json]] = {store: {} for store in _ROW_KINDS}
        self._copies: dict[str, list[str]] = {}
        """By `KIND.ID`, the names of the copies that have been taken into account."""
        self._changes: dict[str, Json | None] = {}
        self._told_any = False

    def add_game(self, saved: SavedGame) -> None:
        key, revision = "game." + saved.id, revision_of(saved.game)
        if self.games.get(saved.id) is not saved or f"{key}.{revision}" not in self._copies[key]:
            self.games[saved.id] = saved
            self._copy(key, revision, saved.game.record.to_json())

    def remove_game(self, id: str) -> None:
        self.games.pop(id, None)
        self._drop_copies("game." + id)

    def add_row(self, store: RowStoreName, row: Json) -> None:
        self.rows[store][row["id"]] = row
        self._copy(f"{_ROW_KINDS[store]}.{row['id']}", row.get("answers", 0), row)

    def remove_row(self, store: RowStoreName, id: str) -> None:
        self.rows[store].pop(id, None)
        self._drop_copies(f"{_ROW_KINDS[store]}.{id}")

    def adopt(self, name: str, copy: object) -> None:
        """Take on something that an earlier load or another tab could not save."""
        kind = name.split(".")[0]
        game = game_in(copy) if kind == "game" else None
        if game:
            id = game.record.id
            self._copies.setdefault("game." + id, []).append(name)
            if id not in self.games or supersedes(game, self.games[id].game, shown=True):
                self.games[id] = SavedGame(game)
        for store, rows in self.rows.items():
            row = readable(store, copy) if kind == _ROW_KINDS[store] else None
            if row:
                self._copies.setdefault(f"{kind}.{row['id']}", []).append(name)
                if is_ahead(row, rows.get(row["id"])):
                    rows[row["id"]] = row

    def take_changes(self) -> UnsavedChanges | None:
        """What the page has yet to be told, if anything."""
        copies, self._changes = self._changes, {}
        told, self._told_any = self._told_any, bool(self._copies)
        return (
            {"copies": copies, "any": self._told_any} if copies or told != self._told_any else None
        )

    def _copy(self, key: str, revision: object, json: Json) -> None:
        self._drop_copies(key)
        self._copies[key] = [f"{key}.{revision}"]
        self._changes[f"{key}.{revision}"] = json

    def _drop_copies(self, key: str) -> None:
        for name in self._copies.pop(key, []):
            self._changes[name] = None
