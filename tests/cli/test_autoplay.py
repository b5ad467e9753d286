import json

import pytest
from typer.testing import CliRunner

from surefoot.cli import app
from surefoot.library import autoplay


def run(options):
    return CliRunner().invoke(app, ["autoplay", "--jobs", "1", *options.split()])


def test_it_prints_the_win_rate_with_its_interval_and_the_speed():
    lines = run("--level 9x9-10-noguess --games 10 --seed 7").stdout.splitlines()
    assert lines[0] == "9x9-10-noguess, seed 7: won 10 of 10"
    assert lines[1] == "Win rate 100.00% (95% interval 72.25% to 100.00%)"
    assert lines[2].endswith("games per second")


def test_a_custom_size_takes_a_first_tile_rule_and_its_seed_repeats_it():
    options = "--rows 6 --columns 7 --mines 11 --first-tile opening --games 20 --json"
    first = json.loads(run(options).stdout)
    again = json.loads(run(f"{options} --seed {first['seed']}").stdout)
    assert (first["level"], first["games"]) == ("6x7-11-opening", 20)
    assert first["won"] == again["won"]


def test_ctrl_c_prints_what_was_finished(monkeypatch):
    def play_game(level, seed, number):
        if number == 3:
            raise KeyboardInterrupt
        return "won"

    monkeypatch.setattr(autoplay, "play_game", play_game)
    result = run("--games 100")
    assert result.exit_code == 130
    assert "won 3 of 3" in result.stdout
    assert "Stopped after 3 of 100" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rows 5", "needs all of"),
        ("--level classic-expert --mines 5", "not both"),
        ("--rows 4 --columns 4 --mines 8 --first-tile opening", "holds 1 to 7 mines"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(options, cause):
    assert cause in str(run(options).exception)
