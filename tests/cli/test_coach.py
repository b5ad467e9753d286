import json

import pytest
from typer.testing import CliRunner

from surefoot.cli import app
from tests.coach.games import played
from tests.coach.players import Simulated
from tests.referee.tabs import Browser

PLAYER = Simulated("1-1")
GAMES = [
    *PLAYER.games("14x14-40-noguess"),
    played("..... ..... .*.*. ..... ..*..", "open 0, open 11"),
]


@pytest.fixture
def folder(tmp_path):
    for number, game in enumerate(GAMES):
        (tmp_path / f"{number:02}.json").write_text(json.dumps(game.record.to_json()))
    return tmp_path


def coach(*arguments):
    return CliRunner().invoke(app, ["coach", *map(str, arguments)])


def test_json_is_one_line_for_all_the_games(folder):
    (line,) = coach("--json", folder).stdout.splitlines()
    found = json.loads(line)
    assert (found["games"], found["next"], found["losses"]["known mine"]) == (11, "1-1", 1)
    assert found["skills"]["1-1"]["seconds_lost"] == pytest.approx(PLAYER.planted / 1000, rel=0.25)
    seconds = [skill["seconds"] for skill in found["skills"].values()]
    total = sum(seconds) + sum(found["other_seconds"].values())
    assert total == pytest.approx(sum(game.time for game in GAMES) / 1000)


def test_the_advice_is_the_pages(folder):
    browser = Browser()
    browser.store(*GAMES)
    tab = browser.tab()
    tab.study()
    step, text = tab.learn()["next"], " ".join(coach(folder).stdout.split())
    assert text.startswith(f"{step['title']} {step['text']}")
    assert "Where your time goes" in text
    assert "Opened a known mine 1" in text


def test_a_file_that_cannot_be_read_is_reported_and_the_others_are_used(folder):
    result = coach("--json", folder / "00.json", folder / "absent.json")
    assert (result.exit_code, json.loads(result.stdout)["games"]) == (1, 1)
    assert "absent.json: No such file" in result.stderr
    assert json.loads(result.stdout)["next"] is None
