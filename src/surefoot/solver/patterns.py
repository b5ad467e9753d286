"""The names that players have for overlaps of numbers that stand side by side.

A name goes by what the numbers still need, so it holds in any direction, anywhere along
an edge, and after known mines are taken away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.solver.deductions import (
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    Step,
    distinct,
    overlap,
)

if TYPE_CHECKING:
    from surefoot.rules.grid import Grid
    from surefoot.solver.deductions import Clue


def named(step: Step, grid: Grid, clues: dict[int, Clue]) -> Step:
    """An overlap as the longest pattern that it is part of, or as it is if it has no name."""
    low, high = step.clues
    if low.needs != 1 or high.needs > 2 or grid.distance(low.tile, high.tile) != 1:
        return step
    if high.needs == 1:
        return Step(ONE_ONE, step.clues, step.mines, step.safe)
    line = _line(low, high, grid, clues)
    needs = [clue.needs for clue in line]
    for skill, shape in ((ONE_TWO_ONE, [1, 2, 1]), (ONE_TWO_TWO_ONE, [1, 2, 2, 1])):
        # Both are a 1-2 read from each end, and the two mines satisfy every number.
        members = line[: len(shape)]
        back = overlap(members[-1], members[-2]) if needs[: len(shape)] == shape else None
        if back:
            mines = step.mines + back.mines
            touched = distinct([clue.unknown for clue in members])
            return Step(skill, members, mines, [tile for tile in touched if tile not in mines])
    return Step(ONE_TWO, step.clues, step.mines, step.safe)


def _line(first: Clue, second: Clue, grid: Grid, clues: dict[int, Clue]) -> list[Clue]:
    """Up to four clues in an unbroken line that starts with these two."""
    line = [first, second]
    while len(line) < 4:
        tile = line[-1].tile + second.tile - first.tile
        if tile not in clues or grid.distance(tile, line[-1].tile) != 1:
            break
        line.append(clues[tile])
    return line
