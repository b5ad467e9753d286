import random

import pytest

from surefoot.errors import ImpossiblePositionError
from surefoot.jobs import finish
from surefoot.solver.odds import count_odds
from tests.solver.layouts import fitting_layouts, small_positions


def test_counts_equal_brute_force():
    for position in small_positions(1000):
        layouts, odds = fitting_layouts(position), finish(count_odds(position))
        assert odds.total == len(layouts)
        mined = {tile: sum(tile in mines for mines in layouts) for tile in position.covered()}
        assert {tile: odds.mined(tile) for tile in mined} == mined
        assert odds.safe_tiles() == [tile for tile in mined if not mined[tile]]
        assert odds.safest() == min(mined, key=mined.get)


def test_a_position_is_refused_just_when_no_layout_fits():
    rng = random.Random(1)
    for position in small_positions(1001):
        tile = rng.randrange(position.grid.size)
        if position.is_covered(tile):
            position.mines = rng.randint(0, 8)
        else:
            position.numbers[tile] = abs(position.numbers[tile] - 1)
        if layouts := fitting_layouts(position):
            assert finish(count_odds(position)).total == len(layouts)
        else:
            with pytest.raises(ImpossiblePositionError):
                finish(count_odds(position))
