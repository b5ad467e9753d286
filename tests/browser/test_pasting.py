"""Only a deliberate paste does anything, and none interrupts a running game."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import ready_to_chord

POSITION = "2x2x1\n1H\nHH"

SELECT = """(text) => {
    const line = Object.assign(document.createElement("p"), { textContent: text, id: "selected" });
    line.style = "position: fixed; top: 0; z-index: 9; user-select: text";
    document.body.append(line);
    window.pastesTaken = [];
    addEventListener("paste", (event) => pastesTaken.push(event.defaultPrevented));
}"""


@pytest.fixture
def desk(new_player):
    return new_player(permissions=["clipboard-read", "clipboard-write"]).visit()


def stays_on_the_game(desk):
    """A hint needs all that reading a paste does, and is asked for after it."""
    desk.page.keyboard.press("h")
    expect(desk.status).to_contain_text("safe")
    expect(desk.cards).not_to_contain_text("cannot be read")
    assert "#" not in desk.page.url


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize("text", ["42", "hello"])
def test_a_middle_click_does_not_paste_the_selected_text(desk, text, running):
    if running:
        desk.take_up(ready_to_chord())
    desk.page.evaluate(SELECT, text)
    desk.page.locator("#selected").dblclick()
    desk.tile(1, 1).click(button="middle")
    assert not any(desk.page.evaluate("pastesTaken"))
    stays_on_the_game(desk)


def test_a_paste_by_keyboard_waits_for_a_pause(desk):
    desk.take_up(ready_to_chord())
    desk.page.evaluate("(text) => navigator.clipboard.writeText(text)", POSITION)
    desk.page.keyboard.press("Control+v")
    stays_on_the_game(desk)
    desk.page.keyboard.press("p")
    desk.page.keyboard.press("Control+v")
    desk.sees(0, 1, "covered, 33%")
