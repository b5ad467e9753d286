import pytest

from surefoot import Game, IllegalMoveError


def test_a_seed_and_a_first_tile_decide_the_board():
    def layout(seed):
        game = Game("classic-expert", seed=seed)
        game.open(3, 4)
        return game.record["layout"]

    assert layout(7) == layout(7) != layout(8)
    assert layout(None) != layout(None)


def test_a_game_is_dealt_at_the_first_tile_that_opens():
    game = Game("2x2-3-safe")
    assert game.flag(0, 0) == [(0, 0)]
    assert game.open(0, 0) == []
    assert (game.status, game.mines_left, game.record["layout"]) == ("ready", 2, None)
    assert game.open(1, 1) == [(1, 1)]
    assert (game.status, game[1, 1], str(game)) == ("won", "3", "FF\nF3")


def test_nothing_changes_a_finished_game():
    game = Game("2x2-3-safe")
    game.open(1, 1)
    record = game.record
    assert game.open(0, 0) == game.flag(0, 0) == game.chord(1, 1) == []
    assert game.record == record


@pytest.mark.parametrize("place", [(-1, 0), (0, 9)])
def test_a_tile_off_the_board_is_refused(place):
    with pytest.raises(IllegalMoveError, match="off a board of 9 rows"):
        Game().open(*place)
