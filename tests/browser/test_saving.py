"""The clock, resuming, Undo, tabs, and a worker that dies."""

import time

from playwright.sync_api import expect

from tests.browser.boards import begun, nearly_won


def results(player):
    return sorted(entry["result"] for entry in player.stored("summaries"))


def test_hidden_time_is_not_counted_and_the_tap_back_only_resumes(desk):
    desk.take_up(begun())
    desk.hide()
    expect(desk.page.get_by_role("grid")).to_have_count(0)
    assert set(desk.faces()) == {"H"}
    # An hour passes on the clock that the page and its events share.
    desk.page.evaluate("""() => {
        const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
        const now = performance.now.bind(performance);
        performance.now = () => now() + 3_600_000;
        Object.defineProperty(Event.prototype, "timeStamp", {
            get() { return stamp.call(this) + 3_600_000 },
        });
    }""")
    desk.hide(False)
    desk.page.mouse.click(*desk.centre(0, 0))
    desk.sees(1, 1, "1")
    desk.tile(0, 1).click()
    assert desk.moves() == [("open", 1, 1), ("open", 0, 1)]
    assert 0 < desk.game().played < 600_000


def test_a_key_after_a_pause_only_resumes(desk):
    desk.take_up(begun())
    desk.button("Pause").click()
    desk.page.keyboard.press("r")
    desk.sees(1, 1, "1")


def test_board_time_and_mode_return_together_in_a_new_tab(new_player):
    desk = new_player(has_touch=True).visit()
    desk.tile(4, 4).click()
    desk.button("Flag").click()
    expect(desk.timer).not_to_have_text("0:00")
    faces = desk.faces()
    back = new_player(beside=desk)
    desk.page.close(run_before_unload=True)
    back.visit()
    expect(back.timer).not_to_have_text("0:00")
    expect(back.button("Flag")).to_have_attribute("aria-pressed", "true")
    back.resume()
    back.sees(4, 4, "empty")
    assert back.faces() == faces


def test_flags_before_the_first_tile_are_saved(desk):
    desk.tile(0, 0).click(button="right")
    desk.sees(0, 0, "flagged")
    desk.saved().reload().sees(0, 0, "flagged")


def test_undo_outlasts_slips_and_a_reload_but_not_the_third_move(desk):
    desk.take_up(begun())
    for key in ("r", "ArrowRight", "Space", "r"):
        desk.page.keyboard.press(key)
    expect(desk.page.locator("[data-face=H]")).to_have_count(25)
    expect(desk.reload().button("Undo")).to_be_visible()
    desk.page.keyboard.press("u")
    desk.resume()
    desk.sees(1, 1, "1")
    assert results(desk).count("playing") == 1

    id = desk.game().record.id
    desk.visit("#level=classic-expert")
    expect(desk.page.locator(".tile")).to_have_count(480)
    desk.tile(4, 4).click()
    desk.sees(4, 4, r"(empty|\d)")
    mine = desk.saved().game().board.layout.mines[0]
    for name in ("flagged", "covered"):
        expect(desk.button("Undo")).to_be_visible()
        desk.tile(*divmod(mine, 30)).click(button="right")
        desk.sees(*divmod(mine, 30), name)
    expect(desk.button("Undo")).to_have_count(0)
    desk.moves()
    assert desk.stored("records", id)[0]["left"]


def test_a_dialog_pauses_the_game(desk):
    desk.take_up(begun()).menu("Settings")
    expect(desk.cover).to_have_count(1)
    desk.button("Close").click()
    desk.resume().sees(1, 1, "1")


def test_a_second_tab_is_no_second_life(desk, new_player):
    desk.take_up(begun())
    other = new_player(beside=desk)
    other.page.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    other.visit().resume()
    other.sees(1, 1, "1")
    other.lose()
    desk.tile(0, 1).click()
    desk.sees(0, 0, "mine, the one that was hit")
    desk.sees(0, 1, "covered")
    assert results(desk) == ["lost"]


def test_a_game_lives_in_one_tab_at_a_time(desk, new_player):
    desk.take_up(begun())
    other = new_player(beside=desk).visit()
    other.resume()
    expect(desk.cover).to_contain_text("another tab")
    other.tile(0, 1).click()
    other.sees(0, 1, "1")
    desk.resume()
    desk.sees(0, 1, "1")
    expect(other.cover).to_contain_text("another tab")


def test_two_tabs_never_erase_each_others_games(desk, new_player):
    desk.take_up(begun())
    other = new_player(beside=desk).visit("#level=pocket-beginner")
    other.win()
    desk.tile(0, 1).click()
    desk.sees(0, 1, "1")
    desk.saved().reload().resume()
    desk.win()
    assert results(desk) == ["won", "won"]


def test_scribbled_settings_do_not_stop_the_game(desk):
    desk.page.evaluate("""() => {
        localStorage["surefoot.settings"] = '{"level": "999x999-1-safe", "tile": -4, "hold": []}';
        sessionStorage["surefoot.game"] = '{"version": 2, "id": 5, "sketch": {"rows": 1e9}}';
        localStorage["surefoot.held.game.ab"] = '{"row": {"version": 2}}';
        localStorage["surefoot.live"] = '{"games": [null, {"played": 5, "playing": true}]}';
    }""")
    desk.reload().win()


UNTIL_RESTARTED = 120_000
"""The busier the machine, the longer the page waits before it takes its worker for dead."""


def test_a_worker_that_dies_is_restarted_from_the_record(desk):
    desk.take_up(nearly_won())
    with desk.page.workers[0].expect_event("close"):
        desk.page.workers[0].evaluate("() => { setTimeout(close) }")
    desk.tile(0, 0).click()
    expect(desk.cards).to_contain_text("Cleared", timeout=UNTIL_RESTARTED)


A_SECOND_TO_START = """{
    const clock = performance.now.bind(performance);
    let readings = 0;
    performance.now = () => clock() + (readings++ ? 1000 : 0);
}"""

FALL_SILENT = """() => {
    const speak = postMessage.bind(self);
    const held = [];
    self.postMessage = (...answer) => held.push(answer);
    self.catchUp = () => {
        self.postMessage = speak;
        for (const answer of held) speak(...answer);
    };
}"""


def test_an_engine_that_was_slow_to_start_may_be_silent_for_longer(new_player):
    desk = new_player()
    desk.prepare_workers(lambda: A_SECOND_TO_START)
    desk.page.clock.install()
    desk.visit().take_up(nearly_won())
    (worker,) = desk.page.workers
    worker.evaluate(FALL_SILENT)
    desk.tile(0, 0).click()
    desk.page.clock.run_for(20_000)
    worker.evaluate("() => catchUp()")
    expect(desk.cards).to_contain_text("Cleared")
    assert desk.page.workers == [worker]


def test_moves_that_are_answered_late_leave_another_screens_notice_alone(desk):
    (worker,) = desk.take_up(begun()).page.workers
    worker.evaluate(FALL_SILENT)
    for key in "f" * 30 + "h":
        desk.page.keyboard.press(key)
    desk.page.goto(f"{desk.address}#review=0")
    expect(desk.page.get_by_role("heading", name="Review")).to_be_visible()
    worker.evaluate("() => catchUp()")
    assert any(desk.game().penalty for _ in range(2000))  # The hint came last.
    expect(desk.page.get_by_role("heading", name="There is no review")).to_be_visible()


def test_another_window_cannot_wind_the_clock_back(desk, new_player):
    desk.take_up(begun())
    other = new_player(beside=desk).visit()
    desk.page.wait_for_function(
        "() => JSON.parse(localStorage['surefoot.live']).games[0].played > 2000"
    )
    other.resume()
    other.tile(0, 1).click()
    other.sees(0, 1, "1")
    other.moves()
    assert other.game().played > 2000


def test_a_double_tap_on_the_cover_only_resumes(desk):
    desk.take_up(begun())
    desk.page.keyboard.press("p")
    (x, y), now = desk.centre(0, 0), time.time()
    for tap in range(2):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": tap + 1}
            desk.devtools.send("Input.dispatchMouseEvent", event | {"timestamp": now + tap / 10})
        desk.sees(1, 1, "1")
    assert desk.moves() == [("open", 1, 1)]


def test_a_press_that_is_held_through_new_game_does_not_spend_the_undo(desk):
    desk.take_up(begun())
    desk.page.mouse.move(*desk.centre(3, 0))
    desk.page.mouse.down()
    desk.page.keyboard.press("r")
    expect(desk.button("Undo")).to_be_visible()
    desk.page.mouse.up()
    desk.button("Undo").click()
    expect(desk.cover).to_be_visible()


def test_a_worker_that_dies_in_a_trial_gives_back_the_players_own_game(desk):
    desk.store(lost := begun(("open", 0, 0)))
    desk.take_up(nearly_won()).page.goto(f"{desk.address}#try={lost.record.id}.1")
    expect(desk.page.locator(".tile")).to_have_count(25)
    with desk.page.workers[0].expect_event("close"):
        desk.page.workers[0].evaluate("() => { setTimeout(close) }")
    desk.page.go_back()
    expect(desk.page.locator(".tile")).to_have_count(81, timeout=UNTIL_RESTARTED)
