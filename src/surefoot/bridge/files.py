"""Verbs for files and challenge links."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.words.results import dare
from surefoot.errors import FormatError, IllegalMoveError
from surefoot.formats import positions
from surefoot.formats.files import File, read_file
from surefoot.formats.imports import imported, is_unplayed, safe_start
from surefoot.formats.links import write_link
from surefoot.formats.mbf import write_mbf
from surefoot.formats.rawvf import write_rawvf
from surefoot.formats.records import write_record_file
from surefoot.referee.past import keep_replay, past_game
from surefoot.rules.levels import MAX_CUSTOM_SIDE
from surefoot.rules.origins import CHALLENGE, ORIGINS
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.contract.common import FacesWithTotal
    from surefoot.contract.history import BinaryFile, FileFormat, Handed, Opened, Shared, TextFile
    from surefoot.contract.play import Now
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf
    from surefoot.rules.grid import Grid
    from surefoot.rules.record import Record

_MOST_EVENTS = 50_000
_LONGEST_JSON = 2_000_000
_TOO_LONG = "This game is too long for the page. The surefoot command can review it."


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def read(self, now: Now, file: Handed) -> Task[Opened]:
        """What a file or some pasted text holds."""
        found = yield from _read(file, now)
        if found is None:
            return {"kind": "backup"}
        if isinstance(found, Position):
            return {"kind": "position", "position": _faces_of(found)}
        record = self._shelf.opened = _as_new(found, now["seed"], now["date"])
        if is_unplayed(found):
            return {"kind": "board"}
        yield from keep_replay(record)
        return {"kind": "replay", "id": record.id}

    def write(self, id: str, format: FileFormat) -> Task[TextFile | BinaryFile]:
        game = yield from past_game(self._shelf, id)
        layout = game.board.layout
        if layout is None or not game.board.finished:
            raise IllegalMoveError("Only a finished game can be exported.")
        stem = f"surefoot-{game.record.level.key}-{id[:8]}"
        if format == "mbf":
            return {"name": stem + ".mbf", "hex": write_mbf(layout).hex()}
        if format == "rawvf":
            return {"name": stem + ".rawvf", "text": write_rawvf(game.record, layout)}
        return {"name": stem + ".json", "text": write_record_file(game.record)}

    def write_position(self, position: FacesWithTotal) -> TextFile:
        text = positions.write_position(positions.position_from_faces(**position))
        size = f"{position['rows']}x{position['columns']}-{position['mines']}"
        return {"name": f"surefoot-{size}.mine", "text": text}

    def challenge(self, id: str) -> Task[Shared | None]:
        """What dares a friend to a finished game's board, if that may be passed on."""
        game = yield from past_game(self._shelf, id)
        others = yield from self._shelf.others_on_its_board(game.record)
        origins = [game.record.origin] + [entry["origin"] for entry in others]
        if not (game.board.finished and all([ORIGINS[origin].shareable for origin in origins])):
            return None
        link = yield from write_link(game)
        return {"text": dare(game), "fragment": "board=" + link}


def _read(handed: Handed, now: Now) -> Task[Position | Record | None]:
    """None for a backup. MicroPython is slow over long JSON, hence the limits on a game."""
    with open(handed["path"], "rb") as stream:
        data = stream.read(handed["size"])
    file = File(handed["name"], data, now["seed"], now["date"], handed["zone"])
    if file.is_backup:
        return None
    if file.is_json and len(data) > _LONGEST_JSON:
        raise FormatError(_TOO_LONG)
    file.most_events = _MOST_EVENTS
    found = yield from read_file(file)
    _check_shown(found.grid if isinstance(found, Position) else found.level.grid)
    if not isinstance(found, Position) and len(found.events) > _MOST_EVENTS:
        raise FormatError(_TOO_LONG)
    return found


def _faces_of(position: Position) -> FacesWithTotal:
    return {
        "rows": position.grid.rows,
        "columns": position.grid.columns,
        "mines": position.mines,
        "faces": position.faces(),
    }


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
        record.events, record.mouse = found.events, found.mouse
    elif record.start is None:
        record.start = safe_start(found.layout)
    return record
