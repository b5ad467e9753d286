import pytest

from surefoot import IllegalMoveError, ImpossiblePositionError, best_move, probabilities
from tests.solver.layouts import drawn


def test_probabilities_cover_every_covered_tile_by_row_and_column():
    assert probabilities(drawn(1, "H1H", "11H")) == {(0, 0): 1.0, (0, 2): 0.0, (1, 2): 0.0}


def test_the_best_move_is_a_safe_tile_when_there_is_one():
    assert best_move(drawn(1, "H1H", "11H")) == (0, 2)


def test_a_cleared_board_has_no_best_move():
    with pytest.raises(IllegalMoveError, match="every safe tile is open"):
        best_move(drawn(1, "H1"))


@pytest.mark.parametrize("analyse", [probabilities, best_move])
def test_an_impossible_position_is_refused(analyse):
    with pytest.raises(ImpossiblePositionError):
        analyse(drawn(1, "H2"))
