"""A player of release 0.1.0 comes back."""

import json

import pytest
from playwright.sync_api import expect

from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json
from tests.browser.files import download, import_file
from tests.released import FIRST
from tests.released.browser import returning, stored_by

STORED = stored_by(FIRST)


@pytest.fixture
def desk(new_player):
    return returning(new_player, FIRST, "2026-12-31T22:00:00Z")


def test_the_game_in_play_and_the_settings_are_as_they_were(desk):
    (entry,) = [row for row in STORED["indexedDB"]["entries"] if row["result"] == "playing"]
    (record,) = [row for row in STORED["indexedDB"]["records"] if row["id"] == entry["id"]]
    expect(desk.timer).to_have_text("0:03")
    expect(desk.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert desk.resume().faces() == Game(record_from_json(record)).board.faces()
    assert (
        json.loads(desk.page.evaluate("localStorage['surefoot.live']"))["games"][0]["mode"]
        == "flag"
    )
    desk.page.keyboard.press("r")
    expect(desk.button("Undo")).to_be_visible()
    expect(desk.page.locator(".pill")).to_have_text("Classic Expert no guess")


def test_the_history_is_whole_and_a_game_that_was_set_aside_is_back(desk):
    desk.menu("Stats")
    results = ["Lost", "2.90 s", "2.48 s", "1.00 s", "Left", "1.15 s", "2.81 s", "Lost"]
    expect(desk.page.locator(".history strong")).to_have_text([*results, "11.63 s", "0.96 s"])
    daily = desk.page.locator(".card", has_text="Today’s is cleared")
    expect(daily.locator("dd")).to_have_text(["2", "2"])
    expect(desk.page.get_by_role("main")).to_contain_text("1 game cannot be read")

    backup = json.loads(download(desk, "Export"))
    assert [game["record"].get("left") for game in backup["games"]].count(True) == 1
    reports = [game["report"] for game in backup["games"] if game["report"]]
    assert sorted((each["site"], each["seconds"]) for each in reports) == [
        (desk.address, 1),
        (desk.address, 12),
    ]
    assert [record["layout"] for record in backup["unreadable"]] == [["?"]]
    import_file(desk, (FIRST / "backup.json").read_bytes())
    expect(desk.status).to_contain_text("0 games added")

    desk.page.goto(f"{desk.address}#review={STORED['indexedDB']['opened'][0]['id']}")
    expect(desk.page.get_by_role("slider")).to_be_visible()


def test_the_old_games_are_studied(desk):
    desk.menu("Stats")
    expect(desk.page.get_by_role("main")).to_contain_text("Where your time goes")
    expect(desk.page.locator(".pending")).to_have_count(0)
    finished = [row["id"] for row in desk.stored("summaries") if row["result"] in ("won", "lost")]
    assert [row["id"] for row in desk.stored("studies")] == finished


def test_a_tab_of_the_old_release_can_no_longer_open_the_database(desk):
    refusal = desk.page.evaluate("""() => new Promise((done) => {
        const opening = indexedDB.open("surefoot", 1);
        opening.onerror = opening.onsuccess = () => done(opening.error?.name);
    })""")
    assert refusal == "VersionError"


def test_a_backup_brings_its_choice_of_level_to_a_new_browser(new_player):
    desk = new_player().visit()
    desk.menu("Stats")
    import_file(desk, (FIRST / "backup.json").read_bytes())
    expect(desk.status).to_contain_text("9 games added")
    expect(desk.visit().reload().page.locator(".pill")).to_have_text("Classic Expert no guess")
