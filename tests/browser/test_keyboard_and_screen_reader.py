import pytest
from playwright.sync_api import expect

from tests.browser.boards import begun, facing_one_two_one, nearly_won, won


def test_a_newcomer_wins_by_keyboard_alone(desk):
    def open_by_keys(row, column):
        for key in ["PageUp", "Home"] + ["ArrowDown"] * row + ["ArrowRight"] * column + ["Space"]:
            desk.page.keyboard.press(key)

    desk.win(open_by_keys)
    desk.page.keyboard.press("F2")
    desk.sees(0, 0, "covered")


def test_keys_move_to_every_edge_and_the_board_is_one_tab_stop(desk):
    for key, place in [("End", (0, 8)), ("PageDown", (8, 8)), ("ArrowDown", (8, 8))]:
        desk.page.keyboard.press(key)
        expect(desk.tile(*place)).to_be_focused()
    expect(desk.page.locator(".tile[tabindex]")).to_have_count(1)
    desk.page.keyboard.press("Shift+Tab")
    expect(desk.page.locator(".pill")).to_be_focused()
    desk.page.keyboard.press("Tab")
    expect(desk.tile(8, 8)).to_be_focused()


def test_shortcuts_controls_and_dialogs_keep_their_keys(desk):
    desk.take_up(begun())
    desk.page.evaluate(
        "() => addEventListener('keydown', (e) => window.taken ||= e.defaultPrevented)"
    )
    desk.page.keyboard.press("Control+f")
    assert not desk.page.evaluate("() => window.taken")
    desk.button("Menu").press("Space")
    expect(desk.page.get_by_role("dialog")).to_have_accessible_name("Menu")
    desk.page.keyboard.press("Escape")
    expect(desk.page.get_by_role("dialog")).to_have_count(0)
    desk.page.keyboard.press("?")
    expect(desk.page.get_by_role("dialog")).to_contain_text("Read a tile’s neighbours")
    for key in ("r", "f", "Escape"):
        desk.page.keyboard.press(key)
    expect(desk.page.get_by_role("dialog")).to_have_count(0)
    assert desk.moves() == [("open", 1, 1)]


def test_a_place_in_the_menu_closes_it_and_a_new_screen_takes_the_focus(desk):
    for name in ("Stats", "Learn"):
        desk.menu(name)
        expect(desk.page.get_by_role("heading", name=name, level=1)).to_be_focused()
    for name in ("Learn", "Daily"):
        desk.menu(name)
        expect(desk.page.get_by_role("dialog")).to_have_count(0)
    expect(desk.page.locator(".tile:focus")).to_have_count(1)


@pytest.mark.parametrize("name", ["Hint", "New game"])
def test_after_a_button_the_focus_is_on_the_board(desk, name):
    desk.take_up(begun())
    desk.button(name).click()
    expect(desk.page.locator(".tile:focus")).to_have_count(1)


def test_each_moves_effect_is_announced_and_a_key_reads_the_neighbours(desk):
    desk.take_up(begun())
    steps = [
        ("Home PageUp f", "Flagged. 2 mines left."),
        ("Enter", "Nothing opened: that tile is flagged."),
        ("n", "flagged at row 1, column 1. Right: covered. Below: covered. Below right: 1."),
        ("ArrowRight Space", "Opened: 1."),
        ("ArrowDown Space", "Opened 18 tiles, in rows 1 to 5 and columns 1 to 5."),
    ]
    for keys, said in steps:
        for key in keys.split():
            desk.page.keyboard.press(key)
        expect(desk.status).to_have_text(said)


def test_a_synthetic_click_works(desk):
    desk.take_up(begun())
    desk.tile(0, 1).evaluate("(tile) => tile.click()")
    desk.sees(0, 1, "1")


@pytest.mark.parametrize(
    ("scheme", "forced"), [("light", "none"), ("dark", "none"), ("dark", "active")]
)
def test_axe_finds_nothing_on_any_screen(new_player, scheme, forced):
    desk = new_player(color_scheme=scheme, forced_colors=forced, reduced_motion="reduce").visit()
    page, found = desk.page, {}

    def check(name, selector):
        expect(page.locator(selector).first).to_be_visible()
        found[name] = desk.axe()

    check("first visit", ".tile")
    desk.store(won(20), won(25))
    desk.take_up(nearly_won()).tile(0, 0).click()
    check("won", ".coach a")
    desk.take_up(facing_one_two_one())
    check("a hint that costs", ".tool small")
    desk.show_odds()
    page.keyboard.press("h")
    check("hint and odds", "[data-mark=clue]")
    page.keyboard.press("p")
    check("paused", ".cover")
    desk.resume()
    desk.lose()
    check("lost", "[data-face=X]")
    page.locator(".pill").click()
    check("custom level", "form.custom")
    page.get_by_role("radio", name="Classic").check()
    check("levels", ".levels .best .spoken")
    page.keyboard.press("Escape")
    for item in ("Settings", "Keys"):
        desk.menu(item)
        check(item, f"dialog[aria-label={item}]")
        page.keyboard.press("Escape")
    desk.button("Review").click()
    check("review", ".advice .button")
    screens = {"stats": ".history li", "learn": ".offer", "lesson": ".tile", "drill=1-2": ".tile"}
    for fragment, selector in (screens | {"analyse": ".palette", "open": ".lead"}).items():
        page.goto(f"{desk.address}#{fragment}")
        check(fragment, f"main:not(.review) {selector}")
    assert {name: faults for name, faults in found.items() if faults} == {}
