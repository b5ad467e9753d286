"""Proofs in pictures, graded boards and the way up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import begun, facing_one_two_one, nearly_won, won
from tests.browser.player import centre_of, game_on


def outlines(locator):
    return locator.evaluate_all("""(all) => all.map((each) => {
        const style = getComputedStyle(each, each.matches(".tile") ? "::after" : null);
        return [each.firstChild.textContent, style.borderTopStyle, style.borderTopColor].join();
    })""")


def test_a_hint_dims_the_rest_stripes_what_is_shared_and_repeats_its_outlines_in_words(desk):
    desk.take_up(game_on(["*..*..*", ".......", "......."], ("open", 2, 2))).button("Hint").click()
    expect(desk.page.locator(".holds")).to_have_text(re.compile("(at most|exactly) 1 mine"))
    on_board = outlines(desk.page.locator(".tile[data-outline]"))
    assert set(outlines(desk.page.locator(".chip"))) == set(on_board)
    assert len({outline.split(",")[1] for outline in on_board}) == len(on_board) == 2
    expect(desk.page.get_by_role("gridcell", name="striped")).to_have_count(2)
    stripes = [centre_of(each)[0] for each in desk.page.locator("[data-lit=shared]").all()]
    assert centre_of(desk.page.locator(".holds"))[0] == pytest.approx(sum(stripes) / 2, abs=2)
    assert 0 < desk.page.locator("[data-dimmed] [data-lit]").count() < 21
    desk.page.get_by_role("link", name="Practise").click()
    expect(desk.button("Where to look")).to_be_visible()
    desk.page.get_by_role("link", name="Game", exact=True).click()
    expect(desk.cover).to_be_visible()


def test_all_that_a_hint_proved_stays_ticked_and_free_even_after_a_reload(desk):
    desk.take_up(facing_one_two_one()).button("Hint").click()
    ticked = desk.page.locator("[data-mark=safe], [data-mark=knownSafe]")
    expect(ticked).to_have_count(3)
    ticked.first.click()
    expect(desk.page.locator("[data-dimmed]")).to_have_count(0)
    expect(ticked).to_have_count(2)
    desk.saved().reload().resume().button("Hint").click()
    expect(desk.page.locator("[data-dimmed]")).to_have_count(1)
    expect(ticked).to_have_count(2)
    assert desk.game().penalty == 10_000


def test_with_nothing_to_prove_a_hint_shows_the_best_guess_and_a_safe_tile(desk):
    desk.take_up(begun()).button("Hint").click()
    expect(desk.cards).to_contain_text("% chance of a mine")
    expect(desk.page.locator("[data-current=other]")).to_have_count(1)
    desk.page.locator("[data-mark=safe]").click()
    assert desk.moves()[-1][0] == "open"
    assert desk.game().board.status != "lost"


def test_analysis_states_the_far_tiles_chance_once_and_quietens_plain_mines(desk):
    desk.analyse()
    desk.tile(0, 0).press("3")
    expect(desk.page.locator("[data-mark=plain]")).to_have_count(3)
    expect(desk.cards).to_contain_text("away from the numbers: 9%")
    expect(desk.page.locator("[data-odds]")).to_have_count(0)


def test_a_grade_is_picked_dealt_and_won_from_its_marked_tile_and_the_next_is_ready(phone):
    phone.page.locator(".pill").tap()
    phone.page.get_by_role("radio", name="Hard").click()
    phone.page.get_by_role("button", name="Pocket Beginner 9").tap()
    expect(phone.page.locator("[data-mark=start]")).to_have_count(1)
    expect(phone.page.locator(".pill")).to_have_text("Pocket Beginner hard")
    phone.win()
    expect(phone.cards).to_contain_text("New best")
    phone.button("New game").tap()
    expect(phone.page.locator("[data-mark=start]")).to_have_count(1)


def test_a_custom_size_that_cannot_meet_a_grade_offers_a_plain_board(desk):
    desk.visit("#level=4x4-1-hard").button("Play a random board").click()
    expect(desk.page.locator(".pill")).to_have_text("4×4 / 1 opening")


def test_steady_wins_offer_the_next_level(desk):
    desk.store(won(20), won(21), won(22))
    desk.take_up(nearly_won()).tile(0, 0).click()
    desk.row("Try Wide Medium").click()
    expect(desk.page.locator(".pill")).to_have_text("Wide Medium")


def test_the_label_of_the_stripes_covers_no_mine_that_the_reason_builds_on(desk):
    rows = [".....", ".....", "..*..", "..*..", ".*...", "....."]
    desk.take_up(game_on(rows, ("open", 5, 4))).button("Hint").click()
    label = desk.page.locator(".holds").bounding_box()
    heights = [centre_of(mine)[1] for mine in desk.page.locator("[data-mark=known]").all()]
    assert heights
    assert not any(abs(label["y"] + label["height"] / 2 - y) < 24 for y in heights)
