"""Verbs for files and challenge links."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.bridge.handed import check_shown, file_of, read_shown
from surefoot.coach.words.results import dare
from surefoot.errors import IllegalMoveError, NoTotalError
from surefoot.formats import positions
from surefoot.formats.links import write_link
from surefoot.formats.mbf import write_mbf
from surefoot.formats.rawvf import write_rawvf
from surefoot.formats.records import write_record_file
from surefoot.referee.past import keep_replay, past_game
from surefoot.rules.grid import grid_of
from surefoot.rules.origins import ORIGINS
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.contract.common import FacesWithTotal, Typed
    from surefoot.contract.history import BinaryFile, FileFormat, Handed, Opened, Shared, TextFile
    from surefoot.contract.play import Now
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def read(self, now: Now, file: Handed) -> Task[Opened]:
        """What a file or some pasted text holds."""
        handed = file_of(file, now)
        if handed.is_backup:
            return {"kind": "backup"}
        try:
            found = yield from read_shown(handed)
        except NoTotalError as tiles:
            return {"kind": "position", "position": _without_total(tiles)}
        if isinstance(found, Position):
            return {"kind": "position", "position": _faces_of(found)}
        self._shelf.opened = found
        if not found.events:
            return {"kind": "board"}
        yield from keep_replay(found, now["date"])
        return {"kind": "replay", "id": found.id}

    def write(self, id: str, format: FileFormat) -> Task[TextFile | BinaryFile]:
        game = yield from past_game(self._shelf, id)
        layout = game.board.layout
        if layout is None:
            raise IllegalMoveError("This game was never started, so it has no board.")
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


def _faces_of(position: Position) -> Typed:
    return {
        "rows": position.grid.rows,
        "columns": position.grid.columns,
        "mines": position.mines,
        "faces": position.faces(),
    }


def _without_total(tiles: NoTotalError) -> Typed:
    check_shown(grid_of(tiles.rows, tiles.columns))
    return {"rows": tiles.rows, "columns": tiles.columns, "mines": None, "faces": tiles.faces}
