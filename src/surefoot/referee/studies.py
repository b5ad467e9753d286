"""The study of each finished game: made once, newest first, and read back by its indexes.

An entry says which version of its study has been made, so the games still to do are one scan.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.review.findings import examine
from surefoot.coach.study import STUDY_VERSION, is_sound, study_of
from surefoot.errors import FormatError, IllegalMoveError, StorageError
from surefoot.referee import host, stored
from surefoot.referee.entries import LATEST, entry_of, revision_of
from surefoot.rules.record import record_from_json

if TYPE_CHECKING:
    from surefoot.coach.review.findings import Findings
    from surefoot.contract.storage import IndexName, Key, Study
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


def pending(shelf: Shelf) -> Task[str | None]:
    """The id of the latest game that is still to be studied."""
    span: tuple[Key, Key] = ([0, 0], [STUDY_VERSION - 1, LATEST])
    rows = yield from host.scan("entries", "studied", span, len(shelf.passed_over) + 1, True)
    ids = [str(row["id"]) for row in rows if row["id"] not in shelf.passed_over]
    return ids[0] if ids else None


def study_next(shelf: Shelf) -> Task[bool]:
    """Study one game, and say whether there was one. None can hold up those behind it."""
    id = yield from pending(shelf)
    if id is not None:
        try:
            yield from _study(id)
        except StorageError:
            shelf.studies_refused = True
            raise
        shelf.studies_refused = False
        if (yield from pending(shelf)) == id:
            shelf.passed_over.add(id)
    return id is not None


def keep_study(findings: Findings) -> Task[None]:
    """Save a review that was made for the player from being made again, if storage will have it."""
    try:
        (entry,) = yield from host.get(["entries"], findings.timeline.game.record.id)
        due = entry and entry.get("studied") != [STUDY_VERSION, entry.get("date")]
        if due and findings.timeline.game.board.finished:
            yield from _store(findings)
    except StorageError:
        pass


def latest(count: int) -> Task[list[Study]]:
    """Those that the coach learns from, newest first."""
    return (yield from _read("coached", (0, LATEST), count, True))


def of_level(index: IndexName, level: str, count: int, backward: bool) -> Task[list[Study]]:
    return (yield from _read(index, ([level, 0], [level, LATEST]), count, backward))


def _read(index: IndexName, span: tuple[Key, Key], count: int, backward: bool) -> Task[list[Study]]:
    rows = yield from host.scan("studies", index, span, count, backward)
    return [row for row in rows if is_sound(row)]


def _study(id: str) -> Task[None]:
    """Study a stored game, a few milliseconds at a time, unless its record cannot be read."""
    (row,) = yield from host.get(["records"], id)
    try:
        record = record_from_json(row)
        yield 0.0
        findings = yield from examine(record, in_full=False)
    except (FormatError, IllegalMoveError):
        yield from stored.read_game(id)  # Which takes a damaged game out of the figures.
        return
    yield from _store(findings)


def _store(findings: Findings) -> Task[None]:
    game = findings.timeline.game
    change = stored.checked(game.record.id, revision_of(game))
    change["puts"].append({"store": "entries", "row": entry_of(game, [STUDY_VERSION])})
    change["puts"].append({"store": "studies", "row": study_of(findings)})
    if not (yield from host.commit(change)):
        yield from stored.read_game(game.record.id)  # Its entry was wrong, and is put right.
        yield from host.commit(change)
