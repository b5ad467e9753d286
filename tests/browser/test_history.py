"""What goes into the history, what comes out of it, and its backups."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.app.database import Database
from tests.browser.boards import begun, nearly_won, won
from tests.browser.files import download, import_file, open_file
from tests.formats.test_replays import SUPER_CLICKED


@pytest.mark.parametrize("answer", [lambda route: None, lambda route: route.fulfill(status=503)])
def test_a_win_not_known_to_be_counted_is_not_taken_out_of_later_comparisons(desk, answer):
    desk.page.route("**/api/times", answer)
    with desk.page.expect_request("**/api/times"):
        desk.take_up(nearly_won(50)).tile(0, 0).click()
    desk.page.unroute_all(behavior="ignoreErrors")
    counts = {"total": 3, "slower": 1, "tied": 0}
    desk.page.route("**/api/times", lambda route: route.fulfill(json=counts))
    desk.take_up(nearly_won(30)).tile(0, 0).click()
    expect(desk.cards).to_contain_text("Faster than 33% of 3 clears")


@pytest.mark.parametrize("stamp", ["0", "Date.now()"])
def test_a_key_whose_timestamp_cannot_be_right_is_timed_by_the_clock(desk, stamp):
    desk.take_up(nearly_won(0))
    desk.page.evaluate(
        f"Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {{ get: () => {stamp} }})"
    )
    expect(desk.timer).to_have_text("0:01")
    desk.tile(0, 0).hover()
    desk.page.keyboard.press("Space")
    expect(desk.cards).to_contain_text("Cleared")
    assert 1_000 <= desk.game().time < 60_000


def test_a_game_is_deleted_from_its_review(desk):
    desk.store(won(20))
    desk.take_up(nearly_won(0)).tile(0, 0).click()
    desk.button("Review").click()
    desk.button("Delete this game").click()
    assert desk.axe() == []
    desk.button("Delete").click()
    expect(desk.cards).to_contain_text("no longer in your history")
    expect(desk.page.locator("[data-face=H]")).to_have_count(81)
    desk.menu("Stats")
    expect(desk.page.locator(".history strong")).to_have_text(["20.00 s"])
    expect(desk.page.get_by_role("main")).not_to_contain_text("Deleted")


def test_a_backup_past_the_limit_on_other_files_is_imported_whole(desk, new_player):
    games = [won(20, date) for date in range(1, 301)]
    for game in games[:120]:
        game.record.mouse = [10_000_000, 0, 10_000_000, -10_000_000] * 6_000
    desk.store(*games)
    desk.menu("Stats")
    backup = download(desk, "Export")
    assert len(backup) > 20 * 2**20
    other = new_player().visit()
    other.menu("Stats")
    import_file(other, backup)
    expect(other.status).to_contain_text("300 games added", timeout=120_000)


def test_a_game_past_the_limits_is_left_out_of_an_import_with_the_cause(desk):
    endless = won(20).record.to_json() | {"events": [[0, "open", 8, 8]] * 500_000}
    games = [{"record": record} for record in (endless, won(25).record.to_json(), {})]
    desk.menu("Stats")
    import_file(desk, json.dumps({"surefoot": "backup", "version": 2, "games": games}).encode())
    expect(desk.status).to_contain_text(
        "1 game added. Game 1 in the file was left out. This game is too long for the page"
    )
    expect(desk.status).to_contain_text("In all, 2 items were left out")
    expect(desk.page.get_by_role("progressbar")).to_have_count(0)
    expect(desk.page.locator(".history strong")).to_have_text(["25.00 s"])


@pytest.mark.parametrize(("month", "hour"), [(1, 23), (7, 22)])
def test_a_replays_local_time_has_the_offset_of_its_own_date(new_player, month, hour):
    desk = new_player(timezone_id="Europe/Berlin").visit()
    open_file(desk, "a.rawvf", f"Timestamp: 2025-{month:02}-10T00:30:00\n{SUPER_CLICKED}".encode())
    desk.button("Add to my history").click()
    expect(desk.button("Remove from my history")).to_be_visible()
    (record,) = desk.stored("records")
    assert record["date"] == datetime(2025, month, 9, hour, 30, tzinfo=UTC).timestamp() * 1000


def test_the_database_has_just_the_stores_that_the_engine_names(desk):
    desk.take_up(begun())
    names = desk.page.evaluate("""() => new Promise((done) => {
        indexedDB.open("surefoot").onsuccess = ({ target: { result: db } }) => {
            done([...db.objectStoreNames]);
            db.close();
        };
    })""")
    assert names == sorted(Database().stores)
