"""Replays as RAWVF: `Key: value` lines, the layout under `Board:`, then timed mouse events.

Only the buttons are read. What they did to the board is worked out again by our own rules,
so the file's own account of it is skipped, as are the mouse's movements.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError
from surefoot.formats.imports import imported
from surefoot.formats.mouse import BUTTON_CODES, Mouse
from surefoot.formats.text import Lines, quoted, whole_number
from surefoot.rules.game import Game
from surefoot.rules.grid import MAX_SIDE, grid_of
from surefoot.rules.layout import Layout
from surefoot.rules.record import CHORD, FLAG, OPEN

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.record import Record

_PIXELS = 16
_BUTTONS = {OPEN: "l", FLAG: "r", CHORD: "m"}
_FIGURES = {
    b"width": MAX_SIDE,
    b"height": MAX_SIDE,
    b"mines": MAX_SIDE * MAX_SIDE - 1,
    b"squaresize": 1000,
}
"""The header's numbers, each with its largest value."""


def read_rawvf(text: str, id: str, date: int) -> Job[Record]:
    """Play a replay through, or raise `FormatError` naming the line and the cause."""
    reader = _Reader(Lines(text))
    yield from reader.read_header()
    layout = yield from reader.read_board()
    try:
        game = Game(imported(layout, id, date))
    except FormatError as error:
        raise reader.lines.fault(str(error)) from None
    yield from reader.read_events(game)
    return game.record


def write_rawvf(record: Record, layout: Layout) -> str:
    """A game as a click at the middle of each tile. Hints and their penalty are left out."""
    grid = layout.grid
    lines = [
        "RawVF_Version: Rev6",
        "Program: Surefoot",
        f"Width: {grid.columns}",
        f"Height: {grid.rows}",
        f"Mines: {len(layout.mines)}",
        "Marks: Off",
        "Board:",
    ]
    marks = ["*" if layout.is_mine(tile) else "0" for tile in range(grid.size)]
    lines += ["".join(marks[at : at + grid.columns]) for at in range(0, grid.size, grid.columns)]
    lines.append("Events:")
    for time, action, tile in record.events:
        if action in _BUTTONS:
            row, column = grid.place(tile)
            x, y = column * _PIXELS + _PIXELS // 2, row * _PIXELS + _PIXELS // 2
            when = f"{time // 1000}.{time % 1000:03} {_BUTTONS[action]}"
            where = f"{column + 1} {row + 1} ({x} {y})"
            lines += [f"{when}c {where}", f"{when}r {where}"]
    return "\n".join(lines) + "\n"


class _Reader:
    """The three parts of a file, read in turn."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.figures = {b"squaresize": _PIXELS}
        self.marks = False

    def read_header(self) -> Job[None]:
        lines = self.lines
        for line in lines:
            if lines.pause_due():
                yield lines.progress
            key, _, value = line.lower().partition(b":")
            key, value = key.strip(), value.strip()
            if key == b"board":
                break
            if key in _FIGURES and value:
                self.figures[key] = self._figure(key, value)
            elif key in (b"marks", b"questionmarks"):
                self.marks = value == b"on"
            elif (key, value) in ((b"mode", b"cheat"), (b"level", b"marathon")):
                raise lines.fault(f"A {value.decode()} game has other rules and cannot be read.")
        else:
            raise lines.fault('The replay ends before its "Board:" line.')
        for name in ("Width", "Height", "Mines"):
            if name.lower().encode() not in self.figures:
                raise lines.fault(f'The header above gives no "{name}".')

    def read_board(self) -> Job[Layout]:
        lines, columns, rows = self.lines, self.figures[b"width"], self.figures[b"height"]
        read: list[bytes] = []
        for line in lines:
            if lines.pause_due():
                yield lines.progress
            if line.lower() == b"events:":
                break
            if line:
                if len(line) != columns:
                    raise lines.fault(f"This row is {len(line)} wide, but the Width is {columns}.")
                read.append(line)
            if len(read) == rows:
                break
        if len(read) < rows:
            raise lines.fault(f"The board ends after {len(read)} of its {rows} rows.")
        mines = [tile for tile, mark in enumerate(b"".join(read)) if mark == ord("*")]
        stated = self.figures[b"mines"]
        if len(mines) != stated:
            raise lines.fault(f"The header gives {stated} mines, but the board has {len(mines)}.")
        return Layout(grid_of(rows, columns), mines)

    def read_events(self, game: Game) -> Job[None]:
        lines, mouse = self.lines, Mouse(game, self.marks)
        for line in lines:
            if lines.pause_due():
                yield lines.progress
            if b" mv " in line:  # Nineteen lines in twenty.
                continue
            words = line.lower().split(None, 2) + [b"", b"", b""]
            time, code, place = words[:3]
            if code in BUTTON_CODES:
                mouse.act(code, self._tile(place), self._milliseconds(time))
                if game.board.finished:
                    return
            elif code == b"mt":
                mouse.marks = not mouse.marks
            elif _names_a_button(line):
                raise lines.fault(f"{quoted(line)} is not an event such as 1.030 lr (38 69).")

    def _figure(self, key: bytes, value: bytes) -> int:
        figure, most = whole_number(value), _FIGURES[key]
        if not figure or figure > most:
            cause = f"{quoted(key)} must be a whole number from 1 to {most}, not {quoted(value)}."
            raise self.lines.fault(cause)
        return figure

    def _milliseconds(self, time: bytes) -> int:
        sign, digits = (-1, time[1:]) if time.startswith(b"-") else (1, time)
        whole, _, fraction = digits.partition(b".")
        seconds = whole_number(whole)
        if seconds is None or not (fraction + b"0").isdigit():
            raise self.lines.fault(f"{quoted(time)} is not a time in seconds, such as 1.030.")
        return sign * (seconds * 1000 + int((fraction + b"000")[:3]))

    def _tile(self, place: bytes) -> int | None:
        """The tile under the pixels in brackets, if they are on the board."""
        inside, closed, _ = place.partition(b"(")[2].partition(b")")
        words = inside.split()
        pixels = [whole_number(word.lstrip(b"-")) for word in words]
        x, y = pixels if closed and len(pixels) == 2 else (None, None)
        if x is None or y is None:
            raise self.lines.fault("This event needs its place in pixels, such as (38 69).")
        columns, side = self.figures[b"width"], self.figures[b"squaresize"]
        if b"-" in inside or x >= columns * side or y >= self.figures[b"height"] * side:
            return None
        return y // side * columns + x // side


def _names_a_button(line: bytes) -> bool:
    """Whether a line that is no event was meant as one. To skip it would change the game."""
    return line.lstrip(b"-0123456789.,;: \t")[:3].rstrip(b" \t,;(").lower() in BUTTON_CODES
