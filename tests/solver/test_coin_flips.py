import pytest

from surefoot.jobs import finish
from surefoot.solver.coin_flips import coin_flips
from surefoot.solver.odds import count_odds
from tests.solver.layouts import drawn, fitting_layouts, small_positions


def flips_of(position):
    return finish(coin_flips(finish(count_odds(position))))


def test_opening_every_other_safe_tile_would_never_settle_a_coin_flip():
    found = 0
    for position in small_positions(1500, most_covered=9):
        flips, layouts = set(flips_of(position)), fitting_layouts(position)
        found += bool(flips)
        others = [tile for tile in position.covered() if tile not in flips]
        alike = {}
        for mines in layouts:
            shown = [
                None if tile in mines else len(mines.intersection(position.grid.neighbours[tile]))
                for tile in others
            ]
            alike.setdefault(tuple(shown), []).append(mines)
        for same in alike.values():
            assert all(2 * sum(tile in mines for mines in same) == len(same) for tile in flips)
    assert found > 30


@pytest.mark.parametrize(
    ("position", "tiles"),
    [
        pytest.param(drawn(1, "H10", "H10"), [0, 3], id="a pair"),
        pytest.param(drawn(3, "HH1", "HH2", "12H"), [0, 1, 3, 4], id="a square"),
        pytest.param(drawn(3, "HH2", "HH2"), [0, 3], id="a pair walled in by mines"),
        pytest.param(drawn(2, "H1HHH"), [], id="a pair that another tile could split"),
    ],
)
def test_the_usual_shapes(position, tiles):
    assert flips_of(position) == tiles
