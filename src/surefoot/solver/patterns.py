"""The names that players have for overlaps of numbers that stand side by side.

A name goes by what the numbers still need, so it holds in any direction, anywhere along
an edge, and after known mines are taken away.
"""

from surefoot.rules.grid import Grid
from surefoot.solver.deductions import Clue, Overlap, Step, distinct, overlap
from surefoot.solver.skills import SKILLS

_PATTERNS = {skill.shape: skill.name for skill in SKILLS if skill.shape}


def named(step: Overlap, grid: Grid, clues: dict[int, Clue]) -> Step:
    """An overlap as the longest pattern that it is part of, or as it is if it has no name."""
    low, high = step.lows[0], step.highs[0]
    if (low.needs, high.needs) not in _PATTERNS or grid.distance(low.tile, high.tile) != 1:
        return step
    line = _line(low, high, grid, clues)
    for members in (line[:3], line[:4]) if len(line) > 2 else ():
        # A long pattern is a 1-2 read from each end, and the two mines satisfy every number.
        skill = _PATTERNS.get(tuple([clue.needs for clue in members]))
        back = overlap(members[-1], members[-2]) if skill else None
        if skill and back:
            mines = step.mines + back.mines
            touched = distinct([clue.unknown for clue in members])
            return Step(skill, members, mines, [tile for tile in touched if tile not in mines])
    return Overlap(_PATTERNS[low.needs, high.needs], step.lows, step.highs)


def _line(first: Clue, second: Clue, grid: Grid, clues: dict[int, Clue]) -> list[Clue]:
    """Up to four clues in an unbroken line that starts with these two."""
    line = [first, second]
    while len(line) < 4:
        tile = line[-1].tile + second.tile - first.tile
        if tile not in clues or grid.distance(tile, line[-1].tile) != 1:
            break
        line.append(clues[tile])
    return line
