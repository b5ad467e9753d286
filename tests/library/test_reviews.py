import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from typer.testing import CliRunner

from surefoot import ArgumentError, FormatError, Game, read_game, review
from surefoot.cli import app
from tests.formats.test_replays import SUPER_CLICKED

RELEASED = Path(__file__).parents[1] / "released" / "0.1.0"


def assert_as_the_command_gives(path):
    printed = json.loads(CliRunner().invoke(app, ["review", "--json", str(path)]).stdout)
    found = review(read_game(path))
    assert json.loads(json.dumps({"file": str(path)} | found.to_json())) == printed
    assert found.three_bv == printed["3bv"]


@pytest.mark.parametrize("result", ["won", "lost"])
def test_a_record_is_read_and_reviewed_as_the_command_does(result):
    assert read_game(RELEASED / f"{result}.json").status == result
    assert_as_the_command_gives(RELEASED / f"{result}.json")


@pytest.mark.parametrize("extension", ["avf", "rmv", "evf", "mvf", "rawvf"])
def test_so_is_every_format_of_replay(samples, extension):
    paths = [*samples.glob(f"binary/*.{extension}"), *samples.glob(f"replays/*.{extension}")]
    assert_as_the_command_gives(min(paths, key=lambda path: path.stat().st_size))


def test_a_review_says_what_was_seen_and_missed_and_outlasts_later_moves():
    game = Game.from_layout(["*.*.", "....", "...."])
    game.open(2, 0)
    before = review(game)
    game.open(0, 0)
    found = review(game)
    assert (before.result, len(before.moves), found.result) == ("unfinished", 1, "lost")
    assert (found.moves[-1].tile, found.moves[-1].judgement) == ((0, 0), "known mine")
    assert str(found.position(-1)) == "HHHH\n1211\n0000"
    assert "row 1, column 1 is a mine" in found.comment(found.moments[0].move)
    with pytest.raises(ArgumentError, match="moves 0 to 1, and no move 2"):
        found.position(2)


def test_an_unfinished_game_plays_on_from_its_file(tmp_path):
    game = Game.from_layout(["*.*.", "....", "...."])
    game.open(2, 0)
    record = game.record
    record["events"].append([5000, "open", 0, 1])
    (tmp_path / "game.json").write_text(json.dumps(record))
    again = read_game(str(tmp_path / "game.json"))
    found = review(again)
    assert (found.three_bv_per_second, found.estimated_seconds) == (2 / 5, 5 * 3 / 2)
    again.open(0, 3)
    assert (again.status, review(again).seconds) == ("won", 5)


def test_a_board_is_read_as_a_game_with_a_safe_start_and_nothing_to_review(tmp_path):
    (tmp_path / "board.mbf").write_bytes(bytes([4, 3, 0, 1, 0, 0]))
    game = read_game(tmp_path / "board.mbf")
    with pytest.raises(ArgumentError, match="no moves"):
        review(game)
    game.open(*game.start)
    assert game.status == "won"


def test_what_is_not_a_game_is_refused_with_its_cause(tmp_path):
    (tmp_path / "stuck.mine").write_text("2x1x1\n1H\n")
    with pytest.raises(FormatError, match="This is a position"):
        read_game(tmp_path / "stuck.mine")
    with pytest.raises(FileNotFoundError):
        read_game(tmp_path / "absent.avf")
    with pytest.raises(ArgumentError, match="path must be"):
        read_game(0)


@pytest.mark.parametrize(("month", "hour"), [(1, 23), (7, 22)])
def test_a_replays_local_time_has_the_offset_of_its_own_date(tmp_path, month, hour):
    path = tmp_path / "a.rawvf"
    path.write_text(f"Timestamp: 2025-{month:02}-10T00:30:00\n{SUPER_CLICKED}")
    script = f"import surefoot; print(surefoot.read_game({str(path)!r}).record['date'])"
    berlin = os.environ | {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}
    date = subprocess.check_output([sys.executable, "-c", script], env=berlin)
    assert int(date) == datetime(2025, month, 9, hour, 30, tzinfo=UTC).timestamp() * 1000
