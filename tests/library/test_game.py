import copy
import json

import numpy as np
import pytest

from surefoot import ArgumentError, FormatError, Game, IllegalMoveError, best_move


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


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.int64, np.uint64])
def test_any_integer_plays_as_pythons_own_does(kind):
    ours, theirs = Game("classic-expert", seed=3), Game("classic-expert", seed=kind(3))
    assert theirs.flag(kind(15), kind(29)) == ours.flag(15, 29)
    assert theirs.open(kind(10), kind(15)) == ours.open(10, 15)
    assert theirs.chord(kind(10), kind(15)) == ours.chord(10, 15)
    place = kind(10), kind(15)
    assert theirs[place] == theirs.position[place] == ours[10, 15] != "H"
    saved = json.loads(json.dumps(theirs.record))
    assert (saved["layout"], saved["events"][1][2:]) == (ours.record["layout"], [10, 15])


@pytest.mark.parametrize("value", [1.0, "1", True, np.float32(1), np.True_, (1,), np.ones(2, int)])
def test_anything_else_is_refused_by_name_and_changes_nothing(value):
    game = Game()
    tries = {
        "row": lambda: game.open(value, 0),
        "column": lambda: game.position[0, value],
        "seed": lambda: Game(seed=value),
    }
    for name, attempt in tries.items():
        with pytest.raises(ArgumentError, match=f"{name} must be an integer, not the"):
            attempt()
    assert game.record["events"] == []


@pytest.mark.parametrize(
    "rows",
    [
        ["..*", "..."],
        "\ufeff\r\n  ..* \r\n\r\n  ...\r\n",
        ["..*\n", "...\n"],
        [[0, 0, 1], [0, 0, 0]],
        np.array([[False, False, True], [False, False, False]]),
    ],
)
def test_a_game_is_made_from_a_layout(rows):
    game = Game.from_layout(rows)
    game.open(0, 0)
    assert (str(game), game.record["layout"]) == ("01H\n01H", ["..*", "..."])


def test_a_layout_of_your_own_never_moves_a_mine():
    game = Game.from_layout(["*."])
    game.open(0, 0)
    assert (game.status, str(game)) == ("lost", "XH")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no tiles"),
        ([""], "no tiles"),
        (["*.", "."], "Row 2 has a length of 1"),
        (["*.", ".x"], "Row 2 has 'x'"),
        ([[0, 2]], "Row 1 has 2"),
        ([".."], "needs a mine and a safe tile"),
        (["*" + "." * 255], "at most 255"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(rows, cause):
    with pytest.raises(FormatError, match=cause):
        Game.from_layout(rows)


@pytest.mark.parametrize("copied", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_of_a_game_goes_its_own_way(copied):
    game = Game.from_layout(["..*", "...", "..."])
    game.open(0, 1)
    best_move(game.position)
    twin = copied(game)
    twin.open(1, 0)
    assert (twin.status, game.status, game[1, 1]) == ("won", "playing", "H")
    assert len(game.record["events"]) == 1


@pytest.mark.parametrize("unordered", [{1, 0}, {1: 0, 0: 0}])
def test_a_set_or_a_dict_is_not_taken_for_a_tile_or_a_row(unordered):
    with pytest.raises(ArgumentError, match=r"tile must be a \(row, column\), not the"):
        Game()[unordered]
    with pytest.raises(ArgumentError, match="row must be a string or a sequence"):
        Game.from_layout([unordered])
