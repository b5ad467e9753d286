"""Reads a file that the worker has handed over, within the page's limits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError
from surefoot.formats.files import File, read_file
from surefoot.formats.imports import imported, is_unplayed, safe_start
from surefoot.rules.levels import MAX_CUSTOM_SIDE
from surefoot.rules.origins import CHALLENGE
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.contract.history import Handed
    from surefoot.contract.play import Now
    from surefoot.jobs import Job
    from surefoot.rules.grid import Grid
    from surefoot.rules.record import Record

_MOST_EVENTS = 50_000
_LONGEST_JSON = 2_000_000
_TOO_LONG = "This game is too long for the page. The surefoot command can review it."


def file_of(handed: Handed, now: Now) -> File:
    with open(handed["path"], "rb") as stream:
        data = stream.read(handed["size"])
    return File(handed["name"], data, now["seed"], now["date"], handed["zone"])


def read_shown(file: File) -> Job[Position | Record]:
    """What a file holds. MicroPython is slow over long JSON, hence the limits on a game."""
    if file.is_json and len(file.data) > _LONGEST_JSON and not file.is_backup:
        raise FormatError(_TOO_LONG)
    file.most_events = _MOST_EVENTS
    found = yield from read_file(file)
    if isinstance(found, Position):
        check_shown(found.grid)
        return found
    check_shown(found.level.grid)
    if len(found.events) > _MOST_EVENTS:
        raise FormatError(_TOO_LONG)
    return _as_new(found, file)


def check_shown(grid: Grid) -> None:
    if max(grid.rows, grid.columns) > MAX_CUSTOM_SIDE:
        raise FormatError(
            f"This board is {grid.rows}×{grid.columns}, and the page shows up to "
            f"{MAX_CUSTOM_SIDE}×{MAX_CUSTOM_SIDE}. The surefoot command reads larger ones."
        )


def _as_new(found: Record, file: File) -> Record:
    """A file's word on its id, origin and level is not taken: it could pass for a ranked game."""
    if found.layout is None:
        raise FormatError("This game was never started, so it has no board to show.")
    if found.origin == CHALLENGE and found.id == file.id:  # Made just now, from a pasted link.
        return found
    if is_unplayed(found):
        start = safe_start(found.layout) if found.start is None else found.start
        return imported(found.layout, file.id, file.date, start)
    record = imported(found.layout, file.id, min(found.date, file.date), found.start)
    record.events, record.mouse, record.seen = found.events, found.mouse, found.seen
    return record
