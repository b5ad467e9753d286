import json

import pytest
from typer.testing import CliRunner

from surefoot import LevelError
from surefoot.cli import app
from tests.dealer.checker import clears, keeps_grade


def generate(options):
    return CliRunner().invoke(app, ["generate", *options.split()], catch_exceptions=False).output


@pytest.mark.parametrize(
    "level",
    [
        "--level 9x9-10-noguess",
        "--level wide-hard --no-guess",
        "--rows 9 --columns 7 --mines 20 --no-guess",
    ],
)
def test_each_line_is_a_different_board_that_needs_no_guess(level):
    lines = generate(f"{level} --count 3 --seed 1 --json").splitlines()
    assert len(set(lines)) == 3
    for board in map(json.loads, lines):
        mines = map(tuple, board["mines"])
        assert clears(board["rows"], board["columns"], mines, tuple(board["start"]))


@pytest.mark.parametrize("grade", ["tricky", "hard"])
def test_a_graded_board_keeps_its_promise_from_its_marked_start(grade):
    board = json.loads(generate(f"--level 9x9-10-{grade} --no-guess --seed 1 --json"))
    assert board["level"] == f"9x9-10-{grade}"
    assert keeps_grade(grade, 9, 9, set(map(tuple, board["mines"])), tuple(board["start"]))


def test_only_a_seed_repeats_a_board():
    assert generate("--seed 5") == generate("--seed 5") != generate("--seed 6")
    assert generate("--json") != generate("--json")


def test_a_board_is_drawn_with_its_mines_and_its_start():
    assert generate("--rows 2 --columns 2 --mines 3").splitlines()[:4] == [
        "2x2-3-safe, starting from row 2, column 2",
        "       1   2",
        "  1    *   *",
        "  2    *  >3",
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rows 5 --columns 5", "needs all of"),
        ("--level wide-easy --mines 5", "not both"),
        ("--rows 5 --columns 5 --mines 99", "holds 1 to 24 mines"),
        ("--rows 101 --columns 5 --mines 9", "2 to 100 rows"),
        ("--level hard", "is not a level"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(options, cause):
    with pytest.raises(LevelError, match=cause):
        generate(options)
