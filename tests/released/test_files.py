import json
import sqlite3
from contextlib import closing

import pytest

from surefoot.formats.links import read_link
from surefoot.formats.records import read_record_file
from surefoot.jobs import finish
from surefoot.rules.game import Game
from surefoot.server.settings import Settings
from tests.referee.tabs import Browser
from tests.released import FIRST
from tests.server.servers import in_thread, report


@pytest.mark.parametrize(("name", "status"), [("won.json", "won"), ("lost.json", "lost")])
def test_a_record_opens_whole_and_its_link_leads_to_the_same_board(name, status):
    text = (FIRST / name).read_text()
    game = Game(read_record_file(text))
    assert game.board.status == status
    assert game.record.to_json().items() >= (json.loads(text) | {"version": 2}).items()
    link = finish(read_link(json.loads((FIRST / "links.json").read_text())[name], "ab", 1))
    assert (link.layout.mines, link.start) == (game.board.layout.mines, game.first_tile)
    assert link.beat == (game.time if status == "won" else None)


def test_a_backup_opens_whole():
    backup, tab = json.loads((FIRST / "backup.json").read_text()), Browser().tab()
    assert tab.import_(backup) == 9
    assert tab.browser.results() == ["left", "lost", *["won"] * 7]
    assert tab.call("history.daily", today="2026-12-31")["streak"] == 2
    again = {game["record"]["id"]: game for game in tab.export()["games"]}
    for game in backup["games"]:
        kept = again[game["record"]["id"]]
        assert kept["record"].items() >= (game["record"] | {"version": 2}).items()


def test_the_servers_database_goes_on_counting(tmp_path):
    with closing(sqlite3.connect(tmp_path / "totals.db")) as database:
        database.executescript((FIRST / "totals.sql").read_text())
    with in_thread(Settings(database=f"sqlite:///{tmp_path}/totals.db")) as client:
        assert report(client, 12).json() == {"total": 5, "slower": 3, "tied": 1}
