import random

import ms_toollib
import pytest

from surefoot.coach.metrics import Metrics, measure
from surefoot.jobs import finish
from surefoot.rules.grid import grid_of
from surefoot.rules.layout import MINED, Layout
from surefoot.solver.integers import percent
from tests.coach.games import played
from tests.formats.examples import new_game


def test_3bv_openings_and_zini_agree_with_an_independent_count():
    rng = random.Random(1)
    for _ in range(200):
        rows, columns = rng.randint(2, 16), rng.randint(2, 30)
        size = rows * columns
        layout = Layout(grid_of(rows, columns), rng.sample(range(size), rng.randint(1, size // 3)))
        numbers = [-1 if number == MINED else number for number in layout.numbers]
        board = [numbers[at : at + columns] for at in range(0, size, columns)]
        metrics = finish(measure(new_game(layout)))
        assert metrics.three_bv == ms_toollib.cal_bbbv(board)
        assert metrics.openings == ms_toollib.cal_op(board)
        assert metrics.zini == ms_toollib.cal_zini(board)


def test_only_the_solved_part_counts_after_a_loss():
    metrics = Metrics(played("..*.*..", "open 0, open 3, open 4"))
    assert (metrics.three_bv, metrics.solved) == (3, 2)
    assert metrics.speed == 100  # Two in two seconds.


def test_wasted_clicks_lower_efficiency_and_hints_are_not_clicks():
    metrics = Metrics(played("..*..", "open 0, chord 1, flag 2, hint 4, open 4"))
    assert (metrics.solved, metrics.clicks, metrics.efficiency) == (2, 4, 50)


def test_clicks_before_the_start_count_only_if_a_flag_is_left_standing():
    assert Metrics(played("..*..", "flag 2, open 2, flag 2, open 0")).clicks == 1
    assert Metrics(played("..*..", "flag 2, open 2, open 0")).clicks == 3


def test_a_lost_game_has_an_estimated_time_and_a_won_one_has_none():
    assert Metrics(played("..*.*..", "open 0, open 3, open 4")).estimated_time == 3000
    assert Metrics(played("..*..", "open 0, open 4")).estimated_time is None


def test_only_a_flag_on_a_mine_ends_a_game_with_no_flags():
    assert Metrics(played("..*...", "open 0, flag 3, flag 3, flag 1, open 5")).nf
    assert not Metrics(played("..*...", "open 0, flag 2, flag 2, open 5")).nf


def test_an_opening_that_a_flag_cut_short_is_not_solved():
    assert Metrics(played("....*.", "flag 1, open 0")).solved == 0


def test_a_game_with_no_time_or_no_clicks_has_no_rates():
    assert Metrics(played("..*", "open 0")).speed is None
    assert Metrics(played("..*", "")).efficiency is None


@pytest.mark.parametrize(
    ("part", "whole", "shown"), [(0, 9, 0), (1, 999, 1), (1, 8, 13), (998, 999, 99), (9, 9, 100)]
)
def test_a_percentage_is_0_or_100_only_when_it_is_exactly_so(part, whole, shown):
    assert percent(part, whole) == shown
