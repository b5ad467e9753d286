import pytest

from surefoot import benchmark, best_move
from surefoot.library import autoplay
from surefoot.library.autoplay import play_game
from surefoot.library.series import Series
from surefoot.rules.levels import read_level


@pytest.mark.parametrize("key", ["6x6-9-safe", "7x8-14-opening"])
def test_it_plays_as_a_bot_does_that_sees_only_the_position(key):
    results = [play_game(Series(read_level(key), 5), number) for number in range(30)]
    assert results == benchmark(best_move, key, games=30, seed=5, jobs=1).results
    assert set(results) == {"won", "lost"}


def test_no_guess_boards_are_always_won():
    series = Series(read_level("pocket-expert", no_guess=True), 1)
    assert {play_game(series, number) for number in range(20)} == {"won"}


def test_a_game_too_complex_to_count_is_given_up(monkeypatch):
    monkeypatch.setattr(autoplay, "WORK_LIMIT", 1)
    assert play_game(Series(read_level("16x30-99-opening"), 1), 0) == "too complex"
