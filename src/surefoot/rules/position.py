"""What the player can see. This is all that the solver is ever given."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from surefoot.rules.grid import Grid

COVERED = -1
"""Stands in `Position.numbers` for a tile that is not open, flagged or not."""


class Position:
    """The open numbers, the mine total, and the flags, which are only the player's opinion."""

    def __init__(
        self, grid: Grid, mines: int, numbers: list[int] | None = None, flags: Iterable[int] = ()
    ) -> None:
        self.grid = grid
        self.mines = mines
        self.numbers = [COVERED] * grid.size if numbers is None else numbers
        self.flags = set(flags)

    def is_covered(self, tile: int) -> bool:
        return self.numbers[tile] == COVERED

    def covered(self) -> list[int]:
        """Every covered tile, in rising order."""
        return [tile for tile, number in enumerate(self.numbers) if number == COVERED]

    def copy(self) -> Position:
        return Position(self.grid, self.mines, self.numbers[:], self.flags)

    def face(self, tile: int) -> str:
        """A tile as one character: its digit, `F` for a flag, or `H` for any other covered one."""
        number = self.numbers[tile]
        if number != COVERED:
            return "012345678"[number]
        return "F" if tile in self.flags else "H"

    def faces(self) -> str:
        """Every tile's face, row by row."""
        return "".join([self.face(tile) for tile in range(self.grid.size)])

    def __getitem__(self, place: tuple[int, int]) -> str:
        """The face at a `(row, column)`."""
        return self.face(self.grid.tile(*place))

    def __repr__(self) -> str:
        return f"<Position {self.grid.rows}×{self.grid.columns} with {self.mines} mines>"

    def __str__(self) -> str:
        faces, columns = self.faces(), self.grid.columns
        return "\n".join([faces[at : at + columns] for at in range(0, len(faces), columns)])
