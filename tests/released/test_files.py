import json
import sqlite3
from contextlib import closing

import pytest

from surefoot.formats.links import read_link
from surefoot.formats.records import read_record_file
from surefoot.jobs import finish
from surefoot.rules.game import Game
from surefoot.server.settings import Settings
from tests.app.tabs import Browser
from tests.released import FIRST, SECOND
from tests.server.servers import in_thread, report


@pytest.mark.parametrize("release", [FIRST, SECOND])
@pytest.mark.parametrize(("name", "status"), [("won.json", "won"), ("lost.json", "lost")])
def test_a_record_opens_whole_and_its_link_leads_to_the_same_board(release, name, status):
    text = (release / name).read_text()
    game = Game(read_record_file(text))
    assert game.board.status == status
    assert game.record.to_json().items() >= (json.loads(text) | {"version": 2}).items()
    link = finish(read_link(json.loads((release / "links.json").read_text())[name], "ab", 1))
    assert (link.layout.mines, link.start) == (game.board.layout.mines, game.first_tile)
    assert link.beat == (game.time if status == "won" else None)


def test_a_backup_of_the_second_release_is_exported_again_as_it_was():
    backup, tab = json.loads((SECOND / "backup.json").read_text()), Browser().tab()
    tab.import_(backup)
    again = tab.export()
    assert sorted(again["games"], key=lambda game: game["record"]["date"]) == backup["games"]
    for row, old in zip(again["practice"], backup["practice"], strict=True):
        assert (old | {"version": 2}).items() <= row.items()


def test_a_backup_of_the_first_release_opens_whole():
    backup, tab = json.loads((FIRST / "backup.json").read_text()), Browser().tab()
    assert tab.import_(backup) == 9
    assert tab.browser.results() == ["left", "lost", *["won"] * 7]
    assert tab.call("stats.daily", today="2026-12-31")["streak"] == 2
    again = {game["record"]["id"]: game for game in tab.export()["games"]}
    for game in backup["games"]:
        kept = again[game["record"]["id"]]
        assert kept["record"].items() >= (game["record"] | {"version": 2}).items()


@pytest.mark.parametrize(
    ("release", "seconds", "counts"),
    [
        (FIRST, 12, {"total": 5, "slower": 3, "tied": 1}),
        (SECOND, 1, {"total": 2, "slower": 0, "tied": 2}),
    ],
)
def test_the_servers_database_goes_on_counting(tmp_path, release, seconds, counts):
    with closing(sqlite3.connect(tmp_path / "totals.db")) as database:
        database.executescript((release / "totals.sql").read_text())
    with in_thread(Settings(database=f"sqlite:///{tmp_path}/totals.db")) as client:
        assert report(client, seconds).json() == counts
