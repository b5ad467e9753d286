import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.boards import begun
from tests.browser.player import PHONE
from tests.coach.games import played
from tests.coach.players import Simulated

LEVEL = "14x14-40-noguess"

FACES_DIFFER = """(faces) =>
    [...document.querySelectorAll(".tile")].map((tile) => tile.dataset.face).join("") != faces"""


def link(player, name):
    return player.page.get_by_role("link", name=name)


def follow_the_lesson(phone):
    heading = phone.cards.locator("h2").last
    expect(phone.page.locator(".learn .tile").first).to_be_visible()
    while not link(phone, "Play a game").count():
        step = heading.inner_text()
        phone.button("Flag" if step in ("Flag a mine", "Find the next mine") else "Dig").tap()
        phone.page.locator("[data-mark=target]").first.tap()
        expect(heading).not_to_have_text(step)


def give_up(player):
    """By keys, as two clicks in one place at a test's speed would be a double click."""
    for name in ("Where to look", "Show the answer"):
        player.button(name).press("Enter")
    expect(player.button("Next")).to_be_visible()


def clear_by_help(player):
    while not player.button("Next").count():
        faces = player.faces()
        for name in ("Where to look", "Show the answer"):
            player.button(name).press("Enter")
        player.page.locator("[data-current=main]").press("Enter")
        player.page.wait_for_function(FACES_DIFFER, arg=faces)


def test_the_lesson_is_offered_and_can_be_followed_to_its_end(phone):
    link(phone, "Take the lesson").tap()
    follow_the_lesson(phone)
    link(phone, "Play a game").press("Enter")
    expect(phone.button("Hint")).to_be_visible()
    expect(link(phone, "Take the lesson")).to_have_count(0)


def test_the_lesson_tells_a_player_left_on_flag_about_dig_and_leads_to_a_new_board(phone):
    phone.take_up(begun()).lose()
    phone.page.goto(f"{phone.address}#lesson=3")
    phone.button("Flag").tap()
    phone.page.locator("[data-mark=target]").tap()
    expect(phone.cards).to_contain_text("Switch back to Dig")
    link(phone, "Skip").press("Enter")
    expect(phone.button("Hint")).to_be_visible()
    assert set(phone.faces()) == {"H"}


def test_old_games_are_studied_in_the_background_and_lead_to_two_minutes_of_practice(new_player):
    phone = new_player(PHONE)
    phone.page.clock.install()
    phone.visit().store(*Simulated("1-1").games(LEVEL))
    phone.menu("Learn")
    expect(phone.page.locator(".next-step h2")).to_have_text(re.compile("1-1 patterns cost you"))
    assert phone.axe() == []
    link(phone, "Practise for two minutes").press("Enter")
    expect(phone.page.locator("h1")).to_have_text("The 1-1 pattern")
    phone.page.locator(".learn [data-face='1']").first.tap()
    expect(phone.cards).to_contain_text("already open")
    give_up(phone)
    phone.page.clock.run_for(61_000)
    expect(phone.page).to_have_url(re.compile(r"~[45]\d$"))
    phone.page.reload()
    expect(phone.timer).to_have_text(re.compile("0:[345]"))
    phone.button("Next").press("Enter")
    expect(phone.button("Where to look")).to_be_visible()
    phone.page.clock.run_for(61_000)
    give_up(phone)
    phone.button("Next").press("Enter")
    expect(phone.page.locator("main")).to_contain_text("You solved 0 of 2 puzzles")
    phone.page.locator("a[href='#drill=1-1~120']").first.press("Enter")
    expect(phone.button("Where to look")).to_be_visible()


def test_a_tick_of_the_timer_does_not_undo_a_link_that_was_just_followed(phone):
    """The address changes at once, and `hashchange` comes later."""
    phone.page.add_init_script("""addEventListener("hashchange", (event) => {
        if (event.isTrusted) event.stopImmediatePropagation();
    })""")
    phone.page.goto("about:blank")
    phone.page.goto(f"{phone.address}#drill=1-1~120")
    expect(phone.button("Where to look")).to_be_visible()
    phone.page.goto(f"{phone.address}#stats")
    for _ in range(2):
        expect(phone.timer).not_to_have_text(phone.timer.inner_text())
    phone.page.evaluate("() => dispatchEvent(new Event('hashchange'))")
    expect(phone.page.locator("h1")).to_have_text("Stats")


def test_a_review_charts_its_stalls_and_offers_its_own_misses(desk):
    game = played("..... ..... .*.*. ..... ..*..", "open 0, open 11")
    slow = Simulated("1-1", stall=9000).play("16x30-99-noguess")
    desk.store(game, slow)
    desk.page.goto(f"{desk.address}#review={slow.record.id}")
    expect(desk.cards).to_contain_text("in one stall where a pattern in disguise")
    desk.page.locator(".pace circle").first.click()
    expect(desk.cards).to_contain_text("The way forward was a 1-1 pattern in disguise")
    desk.page.goto(f"{desk.address}#review=ab")
    link(desk, "Practise these as puzzles").press("Enter")
    expect(desk.page.locator(".learn .tile")).to_have_count(25)
    give_up(desk)
    expect(desk.cards).to_contain_text("1-2-1")


@pytest.mark.parametrize("source", ["guess", "mixed"])
def test_where_to_look_comes_before_the_answer(phone, source):
    phone.page.goto(f"{phone.address}#drill={source}")
    phone.button("Where to look").tap()
    expect(phone.page.locator("[data-dimmed]")).to_be_visible()
    expect(phone.page.locator("[data-current=main]")).to_have_count(0)
    phone.button("Show the answer").press("Enter")
    expect(phone.page.locator("[data-current=main]")).to_be_visible()
    assert phone.axe() == []


def test_practice_is_in_the_backup_and_is_deleted_with_the_rest(desk):
    desk.page.goto(f"{desk.address}#drill=mixed")
    give_up(desk)
    desk.menu("Stats")
    with desk.page.expect_download() as download:
        desk.button("Export").click()
    path = download.value.path()
    rows = json.loads(Path(path).read_text())["practice"]
    assert rows == desk.stored("practice") != []
    desk.button("Delete my data").click()
    with desk.page.expect_navigation():
        desk.button("Delete").press("Enter")
    expect(desk.button("Import")).to_be_visible()
    assert desk.stored("practice") == []
    with desk.page.expect_file_chooser() as chooser:
        desk.button("Import").click()
    chooser.value.set_files(path)
    expect(desk.page.locator("main")).to_contain_text("Imported")
    assert desk.stored("practice") == rows


def test_stats_reads_off_a_win_keeps_its_place_on_back_and_follows_another_tab(new_player):
    phone = new_player(PHONE).visit()
    games = Simulated("1-1").games("9x9-10-noguess", 12)
    phone.store(*games, played(".*.. ....", "open 0, open 1"))
    phone.menu("Stats")
    phone.page.get_by_label("Level", exact=True).select_option("9x9-10-noguess")
    phone.page.get_by_label("Winning times").press("Home")
    expect(phone.page.locator(".reading strong")).to_contain_text(f"{games[0].time // 1000}.")
    expect(phone.page.locator("main")).to_contain_text("in your last 10 wins")
    expect(phone.page.locator(".pending")).to_have_count(0)
    phone.page.get_by_label("Result").select_option("Won")
    phone.button("Show more").tap()
    rows = phone.page.locator(".history li")
    expect(rows).to_have_count(12)
    rows.last.get_by_role("link").press("Enter")
    expect(phone.page.locator(".review .tile").first).to_be_visible()
    phone.page.go_back()
    expect(rows).to_have_count(12)
    expect(rows.last).to_be_in_viewport()

    other = new_player(beside=phone).visit("#level=pocket-beginner")
    other.win()
    expect(rows).to_have_count(13)


def test_the_lesson_leads_to_a_new_board_even_if_one_was_begun(phone):
    phone.take_up(begun()).page.goto(f"{phone.address}#lesson")
    follow_the_lesson(phone)
    link(phone, "Play a game").press("Enter")
    expect(phone.button("Undo")).to_be_visible()
    assert set(phone.faces()) == {"H"}


def test_a_chapter_runs_from_its_picture_to_its_ending_and_is_then_ticked(phone):
    phone.menu("Learn")
    link(phone, re.compile("^4? ?1-2 One")).press("Enter")
    gauges = phone.page.locator(".gauges")
    expect(gauges).to_contain_text("Picture")
    while "Picture" in gauges.inner_text():
        said = phone.cards.inner_text()
        phone.button("Next step").press("Enter")
        expect(phone.cards).not_to_have_text(said, use_inner_text=True)
    for number in range(1, 6):
        expect(gauges).to_contain_text(f"Puzzle {number} of 5")
        give_up(phone)
        phone.button("Next").press("Enter")
    expect(gauges).to_contain_text("The board")
    clear_by_help(phone)
    phone.button("Next").press("Enter")
    expect(phone.page.locator(".ending")).to_contain_text("You finished “1-2”")
    expect(link(phone, "More like these")).to_have_attribute("href", re.compile("^#drill="))
    assert phone.axe() == []
    phone.page.reload()
    expect(phone.page.locator(".ending")).to_contain_text("0 of 5")
    phone.menu("Learn")
    expect(phone.page.locator(".course [data-state=done]")).to_have_text([re.compile("^1-2")])


def test_a_reload_keeps_the_puzzle_the_help_taken_and_the_way_back(desk):
    desk.store(played("..... ..... .*.*. ..... ..*..", "open 0, open 11"))
    desk.page.goto(f"{desk.address}#review=ab")
    link(desk, "Practise these as puzzles").press("Enter")
    desk.button("Where to look").click()
    expect(desk.button("Show the answer")).to_be_visible()
    faces = desk.faces()
    desk.page.reload()
    expect(desk.button("Show the answer")).to_be_visible()
    assert desk.faces() == faces
    expect(desk.page.locator("header .back")).to_have_text("Review")


def test_a_puzzle_from_a_large_board_is_large_and_in_the_middle(phone):
    slow = Simulated("1-1", stall=9000).play("16x30-99-noguess")
    phone.store(slow)
    phone.page.goto(f"{phone.address}#drill=game.{slow.record.id}")
    give_up(phone)
    phone.waits_to_see("[data-current=main]")
    box = phone.page.locator("[data-current=main]").bounding_box()
    assert box["width"] >= 32
    assert 80 < box["y"] < 340


def test_learn_follows_midnight(new_player):
    desk = new_player(timezone_id="UTC")
    desk.page.clock.install(time="2027-03-01T23:00:00Z")
    desk.visit().store(played("..... ..... .*.*. ..... ..*..", "open 0, open 11"))
    desk.page.goto(f"{desk.address}#drill=game.ab")
    give_up(desk)
    desk.menu("Learn")
    due = desk.page.locator(".offer", has_text="Your misses").locator("b")
    expect(due).to_have_text("0")
    desk.page.clock.fast_forward("02:00:00")
    expect(due).to_have_text("1")
