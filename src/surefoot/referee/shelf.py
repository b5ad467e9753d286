"""All the player's games: those in storage, and over them those held until it works again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import LaterFormatError, StorageError
from surefoot.referee import host, stored
from surefoot.referee.entries import board_of, entry_of, is_sound
from surefoot.referee.held import Held
from surefoot.referee.stock import Stock
from surefoot.rules.board import LOST, READY, WON
from surefoot.rules.origins import RETRY

if TYPE_CHECKING:
    from typing import Any

    from surefoot.contract.storage import Change, Entry, IndexName, Key
    from surefoot.referee.host import Task
    from surefoot.referee.stored import Kept
    from surefoot.rules.game import Game
    from surefoot.rules.record import Record

_TRIES = 5
"""How often a save gives way to other tabs before the game is held for later."""


class Shelf:
    def __init__(self) -> None:
        self.held = Held()
        self.stock = Stock()
        self.opened: Record | None = None
        """The board or replay last read from a file."""
        self.passed_over: set[str] = set()
        """The games that this release could not study."""
        self.studies_refused = False
        """Whether storage would not take the last study."""

    def find(self, id: str) -> Task[Kept | None]:
        """A game by its id. Raises `FormatError` if it is there but cannot be read."""
        if id in self.held.games:
            return self.held.games[id]
        reading = yield from stored.read_game(id)
        if reading.fault:
            raise reading.fault
        return reading.kept

    def latest_of(self, kept: Kept) -> Task[Kept | None]:
        """A game as the shelf has it. For a daily board yet to be saved, that day's game."""
        found, day = (yield from self.find(kept.id)), kept.game.record.day
        return found or (None if day is None else (yield from self.daily(day)))

    def entries(
        self,
        index: IndexName,
        span: tuple[Key, Key],
        limit: int | None = None,
        backward: bool = False,
    ) -> Task[list[Entry]]:
        """The entries within a span of an index, in its order. Any that is unsound is mended."""
        held = [entry_of(kept.game) for kept in self.held.games.values()]
        rows = yield from host.scan("entries", index, span, limit and limit + len(held), backward)
        found: list[Any] = []
        for row in rows:
            if row["id"] not in self.held.games:
                entry = row if is_sound(row) else (yield from stored.read_game(row["id"])).entry
                found += [entry] if entry and _within(entry, index, span) else []
        for entry in held:
            if _within(entry, index, span):
                _insert_by(index, found, entry, backward)
        return found[:limit]

    def daily(self, day: str) -> Task[Kept | None]:
        """The game that a day's board was played in."""
        try:
            entries = yield from self.entries("day", (day, day))
        except StorageError:
            games = [kept.game for kept in self.held.games.values()]
            entries = [entry_of(game) for game in games if game.record.day == day]
            if not entries:
                raise
        return (yield from self.find(first_try(entries)["id"])) if entries else None

    def save(self, kept: Kept) -> Task[Kept]:
        """Store a started game, or else hold it; then store all that is held.

        Gives the game itself, unless another tab's version of it stands.
        """
        held = self.held.games.get(kept.id, kept)
        same = held is kept or stored.is_same(kept.game, held.game)
        if not same and not stored.supersedes(kept.game, held.game, shown=False):
            kept = held
        standing = None if kept.unsaved and kept.game.board.status != READY else kept
        try:
            if standing is None:
                standing = yield from self._write(kept, self.held.games.get(kept.id) is kept)
            yield from self._write_held()
        except StorageError:
            if standing is None:
                self.held.hold_game(kept)
        return standing or kept

    def others_on_its_board(self, record: Record) -> Task[list[Entry]]:
        """The other games with a game's layout, as far as storage can say."""
        board = board_of(record) or ""
        try:
            entries = yield from self.entries("board", (board, board))
        except StorageError:
            entries = [entry_of(kept.game) for kept in self.held.games.values()]
        return [entry for entry in entries if entry["board"] == board and entry["id"] != record.id]

    def discard(self, kept: Kept) -> Task[None]:
        """Drop a game, unless another tab has played it since."""
        self.held.release_game(kept.id)
        if kept.revision is not None:
            yield from host.attempt(stored.removing(kept))

    def _write_held(self) -> Task[None]:
        for id in sorted(self.held.reports):
            change = host.no_change()
            change["puts"].append({"store": "reports", "row": self.held.reports[id]})
            yield from host.commit(change)
            self.held.release_report(id)
        for id in sorted(self.held.games):
            yield from self._write(self.held.games[id], shown=True)

    def _write(self, kept: Kept, shown: bool) -> Task[Kept]:
        """Usually the game is as this tab left it, and only its new events are written."""
        saved = None if kept.game.record.left else kept.events
        if saved is not None and (yield from host.commit(stored.appending(kept, saved))):
            kept.mark_saved()
            standing = kept
        else:
            standing = yield from self._merge(kept, shown)
        if self.held.games.get(kept.id) is kept:
            self.held.release_game(kept.id)
        return standing

    def _merge(self, kept: Kept, shown: bool) -> Task[Kept]:
        """Compare a game with what is stored, and write it only if that has not changed since."""
        game, record = kept.game, kept.game.record
        for _ in range(_TRIES):
            reading = yield from stored.read_game(kept.id)
            theirs = reading.kept
            if isinstance(reading.fault, LaterFormatError):
                break
            if theirs and not stored.supersedes(game, theirs.game, shown):
                if not stored.is_same(game, theirs.game):
                    return theirs
                record.left = theirs.game.record.left
                kept.revision, kept.events = theirs.revision, theirs.events
                return kept
            change = stored.checked(kept.id, reading.revision, None if theirs else record.day)
            rival = None if theirs and record.left else (yield from _other_daily(kept))
            if rival and (theirs is None or rival.game.board.finished):
                if not (shown and game.board.finished):
                    return rival
                change = _settling(game, rival, stored.checked(kept.id, reading.revision))
            if (yield from host.commit(stored.putting(game, change))):
                kept.mark_saved()
                return kept
        raise StorageError("That game could not be saved.")


def first_try(entries: list[Entry]) -> Entry:
    """The game that counts for a day, should a backup have brought in a second."""
    return min(entries, key=lambda e: (e["result"] not in (WON, LOST), e["date"], e["id"]))


def _insert_by(field: str, entries: list[Any], entry: Any, backward: bool = False) -> None:
    """Add an entry to a list that is in the order of one field."""
    before = [(other[field] > entry[field]) == backward for other in entries]
    entries.insert(sum(before), entry)


def _within(entry: Any, index: str, span: tuple[Key, Key]) -> bool:
    return entry[index] is not None and bool(span[0] <= entry[index] <= span[1])


def _other_daily(kept: Kept) -> Task[Kept | None]:
    """The stored game that counts for a daily game's day, if that is another."""
    day, stored_only = kept.game.record.day, Shelf()
    counting = None if day is None else (yield from stored_only.daily(day))
    return counting if counting and counting.id != kept.id else None


def _settling(ours: Game, rival: Kept, change: Change) -> Change:
    """Ours was finished while storage could not say that the day had a game already.

    The first result stands: so either ours was only a retry, or the other one is left.
    """
    if rival.game.board.finished:
        ours.record.origin, ours.record.day, ours.record.seen = RETRY, None, True
        return change
    rival.game.record.left = True
    change["checks"] += stored.checked(rival.id, rival.revision)["checks"]
    return stored.putting(rival.game, change)
