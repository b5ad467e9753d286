import random

from surefoot.rules.grid import grid_of
from surefoot.rules.position import COVERED, Position
from surefoot.solver.glance import glance


def test_it_finds_what_a_visit_to_every_number_would_even_where_they_clash():
    rng = random.Random(1)
    for _ in range(500):
        grid = grid_of(rng.randint(1, 6), rng.randint(1, 6))
        faces = [COVERED] * rng.randint(1, 30) + [0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8]
        numbers = rng.choices(faces, k=grid.size)
        seen = {
            tile: {other for other in grid.neighbours[tile] if numbers[other] == COVERED}
            for tile in range(grid.size)
            if numbers[tile] != COVERED
        }
        full = [tile for tile in seen if len(seen[tile]) == numbers[tile]]
        mines = {mine for tile in full for mine in seen[tile]}
        rest = [tile for tile in seen if tile not in full]
        assert glance(Position(grid, 1, numbers)) == (sorted(mines), rest)
