"""Small random positions, and every layout that fits one, found the slow and obvious way."""

import random
from itertools import combinations

from surefoot.rules.grid import grid_of
from surefoot.rules.layout import Layout
from surefoot.rules.position import COVERED, Position


def drawn(mines, *rows):
    """A position from rows of digits, with any other character for a covered tile."""
    numbers = [int(face) if face.isdigit() else COVERED for face in "".join(rows)]
    return Position(grid_of(len(rows), len(rows[0])), mines, numbers)


def scattered(rng, rows, columns, mines, clues):
    """A random board with so many of its safe tiles open."""
    grid = grid_of(rows, columns)
    layout = Layout(grid, rng.sample(range(grid.size), mines))
    position = Position(grid, mines)
    for tile in rng.sample([t for t in range(grid.size) if not layout.is_mine(t)], clues):
        position.numbers[tile] = layout.numbers[tile]
    return position


def small_positions(count, most_covered=12):
    rng = random.Random(count)
    for _ in range(count):
        rows, columns = rng.randint(1, 4), rng.randint(3, 6)
        covered = rng.randint(2, min(most_covered, rows * columns))
        yield scattered(rng, rows, columns, rng.randint(1, covered - 1), rows * columns - covered)


def fitting_layouts(position):
    """Each layout that fits, as a set of mines."""
    clues = [
        (set(position.grid.neighbours[tile]), number)
        for tile, number in enumerate(position.numbers)
        if number != COVERED
    ]
    return [
        mines
        for mines in map(frozenset, combinations(position.covered(), position.mines))
        if all(len(around & mines) == number for around, number in clues)
    ]
