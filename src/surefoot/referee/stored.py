"""One game in storage, and which of two tabs' versions of it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError, LaterFormatError
from surefoot.referee import host
from surefoot.referee.entries import board_of, entry_of, result_of, revision_of
from surefoot.rules.board import PLAYING
from surefoot.rules.game import Game
from surefoot.rules.record import VERSION, record_from_json

if TYPE_CHECKING:
    from typing import Any

    from surefoot.contract.storage import Change, Entry
    from surefoot.referee.host import Task
    from surefoot.rules.record import Record


class Kept:
    """A game, with the `revision` that storage was last seen to have of it, if any.

    `events` is how many of its events are stored, for as long as more can simply be appended.
    """

    def __init__(self, game: Game, revision: str | None = None) -> None:
        self.game = game
        self.id = game.record.id
        self.revision = revision
        self.events: int | None = None

    @property
    def unsaved(self) -> bool:
        return self.revision != revision_of(self.game)

    def mark_saved(self) -> None:
        game = self.game
        self.revision = revision_of(game)
        self.events = len(game.record.events) if result_of(game) == PLAYING else None


class Reading:
    """What storage has under an id: a game and its entry, a `fault`, or neither if it is absent."""

    def __init__(self, record: Any, revision: str | None) -> None:
        self.record = record
        self.revision = revision
        self.kept: Kept | None = None
        self.entry: Entry | None = None
        self.fault: FormatError | None = None


def read_game(id: str) -> Task[Reading]:
    """Replay a stored record, and put its entry right if that says anything else.

    A record that cannot be read stays where it is, as another release may read it. A damaged
    one loses its entry and its study, so that nothing counts it meanwhile.
    """
    record, entry = yield from host.get(["records", "entries"], id)
    entry = entry or {}
    revision = entry.get("revision")
    reading = Reading(record, revision if type(revision) is str else None)
    if record is None:
        return reading
    mend = checked(id, reading.revision)
    try:
        game = Game(record_from_json(record))
    except FormatError as fault:
        reading.fault = fault
        if entry and not isinstance(fault, LaterFormatError):
            mend["deletes"] += [{"store": "entries", "id": id}, {"store": "studies", "id": id}]
            if (yield from host.attempt(mend)):
                reading.revision = None
        return reading
    reading.entry = entry_of(game, entry.get("studied"))
    if entry != reading.entry:
        mend["puts"].append({"store": "entries", "row": reading.entry})
        if (yield from host.attempt(mend)):
            reading.revision = revision_of(game)
    reading.kept = Kept(game, reading.revision)
    if record["version"] == VERSION and not reading.kept.unsaved:
        reading.kept.mark_saved()
    return reading


def supersedes(ours: Game, theirs: Game, shown: bool) -> bool:
    """Whether our version of a game should take the place of another.

    The first result is final, and that includes one of ours that the player was `shown` while it
    could not be stored. Short of a result, ours must carry on from theirs.
    """
    if theirs.board.finished or (shown and ours.board.finished):
        return not theirs.board.finished
    mine, other = ours.record, theirs.record
    further = (len(mine.events), mine.left) > (len(other.events), other.left)
    return further and _goes_on_from(mine, other)


def is_same(ours: Game, theirs: Game) -> bool:
    return _goes_on_from(ours.record, theirs.record) and _goes_on_from(theirs.record, ours.record)


def _goes_on_from(later: Record, earlier: Record) -> bool:
    same_board = earlier.layout is None or board_of(earlier) == board_of(later)
    same_moves = later.events[: len(earlier.events)] == earlier.events
    return later.id == earlier.id and same_board and same_moves


def checked(id: str, revision: str | None, day: str | None = None) -> Change:
    """A change to fill in, which holds only while a game has this revision, and this day alone."""
    change = host.no_change()
    change["checks"].append({"id": id, "revision": revision, "day": day})
    return change


def putting(game: Game, change: Change) -> Change:
    """A change with a whole game added to it."""
    change["puts"].append({"store": "records", "row": game.record.to_json()})
    change["puts"].append({"store": "entries", "row": entry_of(game)})
    return change


def appending(kept: Kept, stored: int) -> Change:
    """The change that adds to a game's record the events past those `stored`."""
    change = checked(kept.id, kept.revision)
    change["appends"].append({"id": kept.id, "events": kept.game.record.events_to_json(stored)})
    change["puts"].append({"store": "entries", "row": entry_of(kept.game)})
    return change


def removing(kept: Kept) -> Change:
    change = checked(kept.id, kept.revision)
    for store in ("records", "entries", "studies"):
        change["deletes"].append({"store": store, "id": kept.id})
    return change
