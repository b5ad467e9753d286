"""Layouts as a program writes them: rows of `.` and `*`, or of 0 and 1."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable
from itertools import islice

from surefoot.errors import FormatError
from surefoot.library.arguments import UNORDERED, refusal
from surefoot.rules.grid import MAX_SIDE, grid_of
from surefoot.rules.layout import Layout

_IS_MINE: dict[object, bool] = {"*": True, "1": True, 1: True, ".": False, "0": False, 0: False}


def read_layout(rows: Iterable[Iterable[object]]) -> Layout:
    """Raises `FormatError`, naming the row at fault."""
    if isinstance(rows, str):
        rows = rows.removeprefix("\ufeff").split()
    marks = [_side(row, "row") for row in _side(rows, "layout")]
    if not marks or not marks[0]:
        raise FormatError("This layout has no tiles.")
    grid, mines = grid_of(len(marks), len(marks[0])), []
    for row, tiles in enumerate(marks):
        if len(tiles) != grid.columns:
            raise FormatError(
                f"Row {row + 1} has a length of {len(tiles)}, but row 1 has {grid.columns}."
            )
        mines += [grid.tile(row, at) for at, mark in enumerate(tiles) if _is_mine(mark, row)]
    return Layout(grid, mines)


def _side(items: object, name: str) -> list[object]:
    if not isinstance(items, Iterable) or isinstance(items, UNORDERED):
        raise refusal(name, "a string or a sequence", items)
    side = list(islice(items.strip() if isinstance(items, str) else items, MAX_SIDE + 1))
    if len(side) > MAX_SIDE:
        raise FormatError(f"A side of a board has at most {MAX_SIDE} tiles.")
    return side


def _is_mine(mark: object, row: int) -> bool:
    try:
        return _IS_MINE[mark]
    except (KeyError, TypeError):
        raise FormatError(
            f"Row {row + 1} has {reprlib.repr(mark)}. A mine is * or 1, and a safe tile . or 0."
        ) from None
