"""Verbs for files and challenge links. Bytes cross the bridge as hexadecimal text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError, IllegalMoveError
from surefoot.formats import positions
from surefoot.formats.files import File, read_file
from surefoot.formats.imports import imported, is_unplayed, safe_start
from surefoot.formats.links import read_link, write_link
from surefoot.formats.mbf import write_mbf
from surefoot.formats.rawvf import write_rawvf
from surefoot.formats.records import write_record_file
from surefoot.rules.game import Game
from surefoot.rules.levels import MAX_CUSTOM_SIDE
from surefoot.rules.position import Position
from surefoot.rules.record import CHALLENGE, record_from_json

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.grid import Grid
    from surefoot.rules.record import Json, Record

_MOST_EVENTS = 50_000
_LONGEST_JSON = 2_000_000
_TOO_LONG = "This game is too long for the page. The surefoot command can review it."


def read(name: str, text: list[str], hex: str | None, id: str, date: int) -> Job[Json]:
    """What a file or some pasted text holds: a `board`, `position`, `replay` or `backup`.

    The text comes in pieces of a few thousand characters: MicroPython's JSON takes
    quadratic time over one string. It writes no faster, hence the limits on a game's length.
    """
    file = File(name, "".join(text), None if hex is None else bytes.fromhex(hex))
    if file.is_backup:
        return {"kind": "backup"}
    if file.is_json and sum(map(len, text)) > _LONGEST_JSON:
        raise FormatError(_TOO_LONG)
    found = yield from read_file(file, id, date)
    _check_shown(found.grid if isinstance(found, Position) else found.level.grid)
    if isinstance(found, Position):
        size = {"rows": found.grid.rows, "columns": found.grid.columns, "mines": found.mines}
        return dict(size, kind="position", faces=found.faces())
    if len(found.events) > _MOST_EVENTS:
        raise FormatError(_TOO_LONG)
    kind = "board" if is_unplayed(found) else "replay"
    return {"kind": kind, "record": _as_new(found, id, date).to_json()}


def write(record: Json, format: str) -> Json:
    """A finished game as a file to save: a `record`, `rawvf` or `mbf`."""
    game = Game(record_from_json(record))
    layout = game.board.layout
    if layout is None or not game.board.finished:
        raise IllegalMoveError("Only a finished game can be exported.")
    stem = f"surefoot-{game.record.level.key}-{game.record.id[:8]}"
    if format == "record":
        return {"name": stem + ".json", "text": write_record_file(game.record)}
    if format == "rawvf":
        return {"name": stem + ".rawvf", "text": write_rawvf(game.record, layout)}
    if format == "mbf":
        return {"name": stem + ".mbf", "hex": write_mbf(layout).hex()}
    raise FormatError("A game is written as record, rawvf or mbf.")


def write_position(rows: int, columns: int, mines: int, faces: str, format: str) -> Json:
    """A position as a file to save. The only format is `mine`."""
    if format != "mine":
        raise FormatError("A position is written as mine.")
    text = positions.write_position(positions.position_from_faces(rows, columns, mines, faces))
    return {"name": f"surefoot-{rows}x{columns}-{mines}.mine", "text": text}


def link(record: Json) -> Job[str]:
    """The text for `#board=` that challenges a friend to a finished game's board."""
    return (yield from write_link(Game(record_from_json(record))))


def challenge(id: str, date: int, link: str) -> Job[Json]:
    """The record of a new game on a link's board, to `play.load`."""
    return (yield from read_link(link, id, date)).to_json()


def _check_shown(grid: Grid) -> None:
    if max(grid.rows, grid.columns) > MAX_CUSTOM_SIDE:
        raise FormatError(
            f"This board is {grid.rows}×{grid.columns}, and the page shows up to "
            f"{MAX_CUSTOM_SIDE}×{MAX_CUSTOM_SIDE}. The surefoot command reads larger ones."
        )


def _as_new(found: Record, id: str, date: int) -> Record:
    """A file's word on its id, origin and level is not taken: it would count in the stats."""
    if found.layout is None:
        raise FormatError("This game was never started, so it has no board to show.")
    if found.origin == CHALLENGE and found.id == id:  # Made just now, from a pasted link.
        return found
    record = imported(found.layout, id, date, found.start)
    if not is_unplayed(found):
        record.events = found.events
    elif record.start is None:
        record.start = safe_start(found.layout)
    return record
