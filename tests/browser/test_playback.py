"""Review's playback, on a clock that the test winds."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from surefoot.formats.trail import STEPS, Trail
from tests.browser.fingers import Fingers
from tests.browser.player import PHONE, centre_of, game_on

ROWS = [".*.*" + "." * 16, "...*" + "." * 16, "...*" + "." * 15 + "*"]
MOVES = [("open", 1, 0), ("flag", 0, 1), ("chord", 1, 0), ("open", 2, 19)]


def with_cursor(game):
    """It is in the middle of each tile as that is clicked, and moves steadily between."""
    trail, grid = Trail(), game.board.grid
    stops = [(time, *grid.place(tile)) for time, _, tile in game.record.events]
    for (start, row, column), (end, to_row, to_column) in pairwise(stops):
        for time in range(start, end + 1, 10):
            part = (time - start) / (end - start)
            x, y = column + (to_column - column) * part, row + (to_row - row) * part
            place = time, int((x + 0.5) * STEPS), int((y + 0.5) * STEPS)
            trail.move(*place)
        trail.click(end, 0, *place[1:])
    game.record.mouse = trail.whole()
    return game


def review(player, game):
    """Opens a game at its first move, and stops the page's clock."""
    player.page.clock.install(time=0)
    player.visit().store(game)
    player.page.goto(f"{player.address}#review={game.record.id}.0")
    expect(player.page.locator(".hand")).to_be_attached()
    player.page.clock.pause_at(3600)
    return player.page.clock


def tip(player):
    """The cursor's place, in tiles across and down. Read at once, as the board may be gliding."""
    script = """(arrow) => {
        const { e, f } = arrow.getScreenCTM();
        const { x, y, width } = document.querySelector(".tile").getBoundingClientRect();
        return [(e - x) / width, (f - y) / width];
    }"""
    return player.page.locator(".arrow").evaluate(script)


def test_a_game_played_here_shows_its_clicks_in_time_at_the_chosen_speed(new_player):
    desk = new_player()
    clock = review(desk, game_on(ROWS, *MOVES))
    desk.page.get_by_label("Speed").select_option("2×")
    desk.button("Play").click()
    clock.run_for(850)  # The covered board is shown for 400 ms first.
    desk.sees(1, 0, "1")
    desk.sees(0, 1, "covered")
    clock.run_for(150)
    desk.sees(0, 1, "flagged")
    flag = desk.page.locator(".hand [data-action=flag]")
    assert centre_of(flag) == pytest.approx(desk.centre(0, 1), abs=1)
    expect(desk.page.locator(".arrow")).to_have_count(0)
    desk.button("Pause").click()
    clock.run_for(2000)
    expect(desk.cards).to_contain_text("Move 3")
    desk.button("Play").press("Enter")
    clock.run_for(1400)
    desk.sees(2, 19, "mine")
    expect(desk.button("Play")).to_be_visible()


def test_play_at_the_last_move_shows_the_game_from_its_start(new_player):
    desk = new_player()
    clock = review(desk, game_on(ROWS, *MOVES))
    desk.tile(0, 0).focus()
    for _ in MOVES[1:]:
        desk.page.keyboard.press(".")
    desk.sees(0, 1, "flagged")
    desk.button("Play").click()
    clock.run_for(100)
    desk.sees(1, 0, "covered")


def test_the_cursor_and_its_path_follow_a_board_that_is_turned_and_zoomed(new_player):
    phone = new_player(PHONE)
    clock = review(phone, with_cursor(game_on(ROWS, *MOVES)))
    side = phone.tile(0, 0).bounding_box()["width"]
    Fingers(phone).pinch(phone.centre(2, 1), 40, 80)
    assert phone.tile(0, 0).bounding_box()["width"] > 1.5 * side
    phone.button("Next move").press("Enter")
    expect(phone.page.get_by_role("slider")).to_have_value("1")
    assert tip(phone) == pytest.approx([0.5, 1.5], abs=0.1)
    phone.button("Play").press("Enter")
    clock.run_for(2500)
    phone.button("Pause").press("Enter")
    phone.page.wait_for_function("() => document.querySelector('.hand[data-state=paused]')")
    # Half way from row 2, column 1 to row 3, column 20.
    assert tip(phone) == pytest.approx([2, 10], abs=0.5)
    expect(phone.page.locator(".hand polyline").first).to_be_visible()
    clock.resume()
    assert phone.axe() == []


def test_with_reduced_motion_the_cursor_leaves_no_path_and_a_click_keeps_still(new_player):
    desk = new_player(reduced_motion="reduce")
    clock = review(desk, with_cursor(game_on(ROWS, *MOVES)))
    desk.button("Play").click()
    clock.run_for(500)
    click = desk.page.locator(".hand .click")
    before = click.bounding_box()
    clock.run_for(200)
    assert click.bounding_box() == before
    expect(desk.page.locator(".arrow")).to_be_visible()
    expect(desk.page.locator(".hand polyline")).to_have_count(0)


def test_review_has_keys_of_its_own_and_lists_them(new_player):
    desk = new_player()
    clock = review(desk, game_on(ROWS, *MOVES))
    clock.resume()
    for key, move in ((",", "0"), (".", "1"), (".", "2"), (",", "1")):
        desk.page.keyboard.press(key)
        expect(desk.page.get_by_role("slider")).to_have_value(move)
    for key, offered in (("Space", "Pause"), ("p", "Play")):
        desk.page.keyboard.press(key)
        expect(desk.button(offered)).to_be_visible()
    desk.page.keyboard.press("?")
    expect(desk.page.get_by_role("dialog")).to_contain_text("Play or pause")
    expect(desk.page.get_by_role("dialog")).not_to_contain_text("New game")
