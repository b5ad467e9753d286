import pytest
from playwright.sync_api import expect

from tests.browser.boards import begun, expert, ready_to_chord
from tests.browser.fingers import Fingers
from tests.browser.player import PHONE, game_on, screen

FIRST = ("open", 1, 1)


def test_a_newcomer_wins_by_touch(phone):
    expect(phone.page.locator(".pill")).to_have_text("Pocket Beginner no guess")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.win(lambda row, column: phone.tile(row, column).tap())
    expect(phone.cards).to_contain_text("New best")


def test_a_hold_flags_without_a_context_menu_event_and_with_a_cue_and_a_buzz(phone):
    phone.take_up(begun())
    phone.page.evaluate("""() => {
        addEventListener("contextmenu", (event) => event.stopImmediatePropagation(), true);
        navigator.vibrate = () => { window.buzzed = true };
        new MutationObserver(() => {
            window.cue ||= document.querySelector(".hold-cue")?.offsetWidth;
        }).observe(document.body, { childList: true });
    }""")
    phone.touch("touchStart", phone.centre(0, 0))
    phone.sees(0, 0, "flagged")
    assert phone.page.evaluate("() => window.buzzed && window.cue > 60")
    phone.touch("touchEnd")
    assert phone.moves() == [FIRST, ("flag", 0, 0)]


@pytest.mark.parametrize("mode", ["Dig", "Flag"])
def test_a_hold_its_context_menu_and_its_click_toggle_one_flag(phone, mode):
    phone.take_up(begun(("flag", 0, 0)))
    phone.button(mode).tap()
    phone.touch("touchStart", phone.centre(0, 0))
    phone.sees(0, 0, "covered")
    phone.tile(0, 0).evaluate("""(tile) => {
        tile.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
        addEventListener("touchend", () =>
            tile.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })));
    }""")
    phone.touch("touchEnd")
    assert phone.moves() == [FIRST, ("flag", 0, 0), ("flag", 0, 0)]


def test_a_drag_a_pinch_and_a_cancelled_touch_change_no_tile(phone):
    phone.take_up(ready_to_chord()).choose_hold("0.75 s")
    x, y = phone.centre(1, 1)
    phone.touch("touchStart", (x, y))
    phone.touch("touchMove", (x + 25, y))
    phone.touch("touchEnd")
    Fingers(phone).pinch(phone.centre(2, 2), 200, 120)
    phone.touch("touchStart", phone.centre(3, 3))
    phone.touch("touchCancel")
    assert phone.moves() == [FIRST, ("flag", 0, 0)]


def test_the_hold_time_is_a_setting(phone):
    phone.choose_hold("0.75 s")
    phone.take_up(begun())
    phone.page.evaluate("""() => {
        addEventListener("pointerdown", () => { window.down = performance.now() }, true);
        navigator.vibrate = () => { window.copies = performance.now() - window.down };
    }""")
    phone.touch("touchStart", phone.centre(0, 0))
    phone.sees(0, 0, "flagged")
    assert phone.page.evaluate("() => window.copies") > 740


def test_in_flag_mode_a_tap_flags_or_chords_and_a_new_game_digs(phone):
    phone.take_up(begun())
    phone.button("Flag").tap()
    phone.tile(0, 0).tap()
    phone.tile(1, 1).tap()
    phone.sees(0, 2, "empty")
    phone.button("New game").tap()
    expect(phone.button("Dig")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("level", ["pocket-beginner", "pocket-medium", "pocket-expert"])
def test_every_pocket_level_fits_a_phone_with_its_controls(new_player, level):
    phone = new_player(PHONE).visit(f"#level={level}")
    before = phone.tile(0, 0).bounding_box()
    phone.tile(4, 4).tap()
    phone.button("Hint").tap()
    expect(phone.page.locator("[data-mark=safe]").first).to_be_visible()
    assert phone.tile(0, 0).bounding_box() == before
    assert before["width"] >= 24
    for name in ("Dig", "Flag", "Hint", "New game", "Pause"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
    scrolls = "(box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight"
    assert not any(phone.page.locator(box).evaluate(scrolls) for box in ("#app", ".frame"))


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_largest_level_is_won_by_touch_upright_and_sideways(new_player, size):
    phone = new_player(PHONE | screen(*size)).visit()
    band = ["*" * 30] * 3
    rows = ["." * 30] * 6 + band + ["." * 30] * 6 + ["*" * 9 + "." * 21]
    phone.take_up(game_on(rows, ("open", 0, 0)))
    assert phone.tile(0, 0).bounding_box()["width"] >= 21
    frame = phone.page.locator(".frame")
    expect(frame).to_have_css("touch-action", "pan-x pan-y")
    expect(phone.tile(0, 0)).to_have_css("user-select", "none")

    Fingers(phone).drag((300, 300), (-200, -200))
    phone.page.wait_for_function(
        "(frame) => frame.scrollLeft + frame.scrollTop > 100", arg=frame.element_handle()
    )
    for control in (phone.counter, phone.timer, phone.button("Flag")):
        expect(control).to_be_in_viewport(ratio=1)
    phone.button("Pause").click()
    phone.resume().win(lambda row, column: phone.tile(row, column).tap())


def test_the_mine_that_was_hit_stays_in_view_on_a_tall_board(phone):
    phone.take_up(expert())
    phone.tile(29, 15).tap()
    expect(phone.button("Review")).to_be_visible()
    expect(phone.tile(29, 15)).to_be_in_viewport(ratio=0.9)
    phone.waits_to_see("[data-face=X]")


def test_the_guide_is_in_the_menu(phone):
    phone.take_up(begun()).menu("Guide")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("How to play")
