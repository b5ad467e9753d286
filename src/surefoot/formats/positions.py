"""Positions as `.mine` text: a line `WIDTHxHEIGHTxMINES`, then a character for each tile.

Both dialects are read. Each has a mark for a covered tile that is known to hide a mine.
The player could not see that, so it is read as any other covered tile.
"""

from __future__ import annotations

from surefoot.errors import FormatError
from surefoot.formats.text import Lines, quoted, size_fault, whole_number
from surefoot.rules.grid import grid_of
from surefoot.rules.position import COVERED, Position

_FACES = "012345678HF"
_FACE_OF = {ord(mark): face for mark, face in zip(_FACES + "hm?IfMO", _FACES + "HHHHFFF")}

_ROOM = 300_000
"""Characters enough for the largest position several times over. The rest is never read."""


def read_position(text: str | bytes) -> Position:
    """Read a `.mine` position, or raise `FormatError` naming the line and the cause."""
    lines = Lines(text[:_ROOM])
    rows, columns, mines = _read_header(lines)
    faces = [_read_row(lines, row, rows, columns) for row in range(rows)]
    return position_from_faces(rows, columns, mines, "".join(faces))


def write_position(position: Position) -> str:
    """A position as `.mine` text, in digits, `H` and `F`."""
    return f"{position.grid.columns}x{position.grid.rows}x{position.mines}\n{position}\n"


def position_from_faces(rows: int, columns: int, mines: int, faces: str) -> Position:
    """The position whose `faces()` these are, or `FormatError`."""
    fault = size_fault(rows, columns, mines)
    if fault:
        raise FormatError(fault)
    if len(faces) != rows * columns:
        raise FormatError(f"A {rows}×{columns} board has {rows * columns} tiles, not {len(faces)}.")
    if faces.strip(_FACES):
        raise FormatError("A tile is a digit from 0 to 8, H if covered or F if flagged.")
    numbers = [COVERED if face in "HF" else int(face) for face in faces]
    flags = [tile for tile, face in enumerate(faces) if face == "F"]
    return Position(grid_of(rows, columns), mines, numbers, flags)


def is_row(line: bytes) -> bool:
    """Whether a line could be a row of a position."""
    return bool(line) and all([mark in _FACE_OF for mark in line])


def _read_header(lines: Lines) -> tuple[int, int, int]:
    header = lines.next_filled()
    words = header.lower().replace("×".encode(), b"x").split(b"x")
    figures = [whole_number(word.strip()) for word in words]
    columns, rows, mines = figures if len(figures) == 3 else (None, None, None)
    if columns is None or rows is None or mines is None:
        if is_row(header):
            raise lines.fault(
                "The mine total is needed. Put a line above the tiles that gives the width, "
                "the height and the mines, such as 30x16x99."
            )
        raise lines.fault(
            "A position starts with its width, height and mines, such as 30x16x99, "
            f"not {quoted(header) if header else 'nothing'}."
        )
    fault = size_fault(rows, columns, mines)
    if fault:
        raise lines.fault(fault)
    return rows, columns, mines


def _read_row(lines: Lines, row: int, rows: int, columns: int) -> str:
    line = lines.next_filled()
    if not line:
        raise lines.fault(f"The position ends after {row} of its {rows} rows.")
    for column, mark in enumerate(line):
        if mark not in _FACE_OF:
            raise lines.fault(
                f"{quoted(bytes([mark]))} in column {column + 1} is not a tile. "
                "Use 0 to 8, H for covered or F for a flag."
            )
    if len(line) != columns:
        raise lines.fault(f"This row is {len(line)} wide, but the header gives {columns}.")
    return "".join([_FACE_OF[mark] for mark in line])
