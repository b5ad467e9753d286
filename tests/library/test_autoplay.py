from collections import Counter

import pytest

from surefoot import Game, best_move
from surefoot.dealer.random import Random
from surefoot.library import autoplay
from surefoot.library.autoplay import Score, first_tile, play_game, playing
from surefoot.rules.levels import read_level


@pytest.mark.parametrize("key", ["6x6-9-safe", "7x8-14-opening"])
def test_it_plays_as_a_bot_does_that_sees_only_the_position(key):
    level = read_level(key)
    results = [play_game(level, 5, number) for number in range(30)]
    for number, result in enumerate(results):
        game = Game(key, seed=Random(5).next64() + number)
        game.open(*level.grid.place(first_tile(level)))
        while not game.finished:
            game.open(*best_move(game.position))
        assert game.status == result
    assert set(results) == {"won", "lost"}


def test_the_results_do_not_depend_on_the_number_of_processes():
    level = read_level("8x8-14-safe")
    with playing(level, 30, 1, jobs=1) as alone, playing(level, 30, 1, jobs=3) as shared:
        assert list(alone) == list(shared)


def test_no_guess_boards_are_always_won():
    level = read_level("pocket-expert", no_guess=True)
    assert {play_game(level, 1, number) for number in range(20)} == {"won"}


def test_a_game_too_complex_to_count_is_given_up(monkeypatch):
    monkeypatch.setattr(autoplay, "WORK_LIMIT", 1)
    assert play_game(read_level("16x30-99-opening"), 1, 0) == autoplay.TOO_COMPLEX


@pytest.mark.parametrize(
    ("won", "lost", "interval"),
    [(40, 60, (0.3094, 0.4980)), (0, 10, (0, 0.2775)), (10, 0, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(won, lost, interval):
    assert Score(Counter(won=won, lost=lost)).interval() == pytest.approx(interval, abs=1e-4)
