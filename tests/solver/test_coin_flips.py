import pytest

from surefoot.jobs import finish
from surefoot.solver.budget import Budget
from surefoot.solver.coin_flips import coin_flips, mined_in_coming_flips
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


def can_swap_unseen(position, mines, tile):
    """How many pairs and squares that hold a tile's mine could trade mines with no other sign."""
    grid, (row, column) = position.grid, position.grid.place(tile)
    found = 0
    for corner in grid.neighbours[tile]:
        far_row, far_column = grid.place(corner)
        shape = {grid.tile(r, c) for r in (row, far_row) for c in (column, far_column)}
        ours = {tile} if len(shape) == 2 else {tile, corner}
        if mines & shape == ours and all(map(position.is_covered, shape)):
            found += all(
                len(mines.intersection(around)) == len((mines ^ shape).intersection(around))
                for other, around in enumerate(grid.neighbours)
                if other not in shape | mines
            )
    return found


def test_coming_flips_are_counted_as_trying_each_layout_counts_them(monkeypatch):
    monkeypatch.setattr("surefoot.solver.coin_flips._MOST_ONLOOKERS", 6)
    found = 0
    for position in small_positions(200, most_covered=9):
        odds, layouts = finish(count_odds(position)), fitting_layouts(position)
        for tile in odds.covered():
            if not odds.is_safe(tile) and not odds.is_mine(tile):
                counted = finish(mined_in_coming_flips(odds.settled(), tile, Budget(10**6)))
                assert counted == sum(can_swap_unseen(position, mines, tile) for mines in layouts)
                found += counted > 0
    assert found > 30
