"""The panel: its offers, a loss's reason, a win, and that no tap meant for it opens a tile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import expert_with_a_chain, facing_one_two_one, nearly_won, won
from tests.browser.fingers import Fingers
from tests.browser.player import DESKTOP, PHONE, centre_of, game_on, screen
from tests.coach.players import BLIND, Simulated


def lose_avoidably(player):
    """With a wrong flag, and a mine that the reason does not need."""
    rows = [".*.*.", *["....."] * 3, "****.", "....*", "...*."]
    player.take_up(game_on(rows, ("open", 2, 2), ("flag", 6, 0), deal="opening"))
    if player.button("Flag").count():
        player.button("Flag").click()
    for key in ("PageUp", "Home", "ArrowRight", "Space"):
        player.page.keyboard.press(key)
    expect(player.cards).to_contain_text("showed it")


@pytest.mark.parametrize("device", [PHONE, PHONE | screen(390, 844), DESKTOP])
def test_taps_on_one_spot_step_through_a_hint_and_open_nothing(new_player, device):
    player = new_player(device | {"has_touch": True}).visit().take_up(expert_with_a_chain())
    player.button("Hint").tap()
    box, fingers = player.button("Step through").bounding_box(), Fingers(player)
    for then in ("Next step", "Done", "Step through", "Next step"):
        fingers.tap((box["x"] + 20, box["y"] + 20))
        assert player.button(then).bounding_box() == box
        player.waits_to_see("[data-mark=clue]")
    card = player.cards.bounding_box()
    fingers.tap((card["x"] + 60, card["y"] - 10))
    assert [move[0] for move in player.moves()] == ["open", "hint"]


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_a_long_reason_for_a_loss_is_read_without_scrolling(new_player, device):
    player = new_player(device).visit().take_up(facing_one_two_one(deal="opening"))
    player.tile(0, 1).click()
    words = player.page.locator(".outcome .words", has_text="the other tiles are safe")
    assert words.evaluate("(words) => words.scrollHeight - words.clientHeight") == 0


def test_no_tile_moves_when_the_panel_closes(phone):
    phone.take_up(expert_with_a_chain()).button("Hint").tap()
    phone.waits_to_see("[data-mark=safe]")
    before = phone.grid.bounding_box()
    phone.button("Dismiss").tap()
    expect(phone.page.locator("[data-dimmed]")).to_have_count(0)
    assert phone.grid.bounding_box() == before


@pytest.mark.parametrize("link", ["#daily", "#level=pocket-medium", "#level=3x5-2-safe"])
def test_nothing_that_a_hint_drew_outlives_its_game(desk, link):
    desk.take_up(facing_one_two_one()).button("Hint").click()
    expect(desk.page.locator("[data-dimmed] .holds")).to_be_visible()
    desk.visit(link).sees(2, 2, "covered")
    expect(desk.page.locator("[data-dimmed], [data-lit], .holds, [data-mark=safe]")).to_have_count(
        0
    )


@pytest.mark.parametrize("level", ["pocket-expert", "classic-expert"])
def test_the_offers_move_no_tile_and_lead_to_what_they_name(new_player, level):
    phone = new_player(PHONE | screen(390, 844) if "classic" in level else PHONE)
    phone.visit(f"#level={level}")
    expect(phone.cards.get_by_role("link")).to_contain_text(["Take the lesson"])
    before = phone.grid.bounding_box()
    phone.store(*Simulated(chords=BLIND).games("12x12-24-noguess", 6))
    phone.take_up(nearly_won()).tile(0, 0).tap(position={"x": 34, "y": 34})
    phone.menu("Learn")
    step = phone.page.locator(".next-step h2", has_text="did nothing").text_content()
    phone.visit(f"#level={level}")
    expect(phone.cards.get_by_role("link")).to_contain_text(["Today’s board", step])
    assert phone.grid.bounding_box() == before
    assert before["y"] + before["height"] <= phone.cards.bounding_box()["y"] - 12
    phone.row("Today’s board").tap()
    expect(phone.page.locator(".pill")).to_contain_text("Daily")


def test_a_first_visit_on_a_phone_says_what_this_is_beside_a_whole_board(phone):
    expect(phone.cards).to_contain_text("Minesweeper that teaches you")
    board = phone.grid.bounding_box()
    assert board["y"] + board["height"] <= phone.cards.bounding_box()["y"] - 12


def test_an_avoidable_loss_draws_its_reason_and_goes_on_in_the_same_mode(phone):
    lose_avoidably(phone)
    expect(phone.page.locator("[data-dimmed] [data-outline]")).to_have_count(3)
    assert not set(phone.faces()) & set("*W")
    expect(phone.button("Share")).to_have_count(0)
    expect(phone.reload().cards).to_contain_text("showed it")
    phone.button("Keep going").tap()
    phone.sees(0, 1, "covered, row")
    expect(phone.button("Flag")).to_have_attribute("aria-pressed", "true")
    expect(phone.page.locator("[data-dimmed]")).to_have_count(0)


def test_show_mines_moves_no_button_and_ends_keep_going_for_good(desk):
    lose_avoidably(desk)
    review = desk.button("Review").bounding_box()
    desk.button("Show mines").click()
    desk.sees(6, 3, "mine")
    desk.sees(6, 0, "flagged wrongly")
    assert desk.button("Review").bounding_box() == review
    desk.reload().sees(6, 3, "mine")
    expect(desk.button("Keep going")).to_have_count(0)


def test_review_opens_on_the_reason_and_spoils_nothing_until_its_end(desk):
    lose_avoidably(desk)
    for to_the_end, offered in [(False, 1), (True, 0)]:
        desk.button("Review").click()
        expect(desk.page.locator(".review [data-outline].tile")).to_have_count(3)
        expect(desk.page.get_by_role("switch", name="Show odds")).not_to_be_checked()
        if to_the_end:
            desk.button("Next move").click()
            desk.sees(6, 3, "mine")
        desk.page.get_by_role("link", name="Game", exact=True).click()
        expect(desk.button("Retry this board")).to_be_visible()
        expect(desk.button("Keep going")).to_have_count(offered)


def test_an_unlucky_loss_shows_the_odds_with_their_sign(phone):
    rows = ["*.", "..", "..", ".."]
    phone.take_up(game_on(rows, ("open", 3, 0), deal="opening")).tile(0, 0).tap()
    expect(phone.cards).to_contain_text("Bad luck")
    expect(phone.tile(0, 1)).to_have_text("50%")
    expect(phone.button("Keep going")).to_be_visible()


def test_a_wins_line_leads_to_its_moment_and_its_level_decides_its_figures(phone):
    (game,) = Simulated(chords=BLIND).games("12x12-24-noguess", 1)
    _, _, last = game.record.events[-1]
    phone.take_up(type(game)(game.record.until(len(game.record.events) - 1)))
    phone.tile(*game.board.grid.place(last)).tap()
    line = phone.page.locator(".coach a")
    said = line.inner_text().strip()
    expect(phone.cards).not_to_contain_text("3BV")
    line.tap()
    expect(phone.page.locator(".advice")).to_contain_text(said)
    expect(phone.page.locator("[data-dimmed]")).to_have_count(1)
    assert phone.page.locator(".tile[data-mark]").count() < 10

    classic = nearly_won()
    classic.record.name = "classic-beginner"
    phone.visit().take_up(classic).tile(0, 0).tap(position={"x": 34, "y": 34})
    expect(phone.cards).to_contain_text("3BV/s")


SCROLL_AT_ONCE = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector(".history")) return;
    observer.disconnect();
    app.scrollTop = 20;
}).observe(app, { subtree: true, childList: true })"""


def test_one_list_writes_all_its_times_alike_and_back_returns_to_its_place(phone):
    phone.store(*[won(20 + 9 * n, date=n + 1) for n in range(12)])
    phone.menu("Stats")
    expect(phone.page.get_by_text("Where your time goes")).to_be_visible()
    expect(phone.page.locator(".pending")).to_have_count(0)
    phone.button("Show more").tap()
    times = phone.page.locator(".history strong")
    expect(times).to_have_text([re.compile(r"^\d:\d\d\.00$")] * 12)
    link = phone.page.locator(".history a").last
    link.scroll_into_view_if_needed()
    place = centre_of(link)
    link.tap()
    phone.button("Next move").wait_for()
    phone.page.get_by_role("link", name="Back").tap()
    expect(link).to_be_in_viewport()
    assert centre_of(link) == pytest.approx(place, abs=2)

    link.tap()
    phone.button("Next move").wait_for()
    phone.page.evaluate(SCROLL_AT_ONCE)
    phone.page.get_by_role("link", name="Back").tap()
    expect(phone.page.get_by_text("Where your time goes")).to_be_attached()
    assert phone.page.evaluate("app.scrollTop") == 20


def test_no_field_makes_an_iphone_zoom_and_no_dialog_lies_in_an_inset(new_player):
    phone = new_player(PHONE | screen(780, 360)).visit()
    insets = {"left": 60, "right": 60, "top": 0, "bottom": 21}
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    phone.store(won(), won())
    phone.page.locator(".pill").tap()
    box = phone.page.get_by_role("dialog").bounding_box()
    assert (box["x"] >= 60, box["x"] + box["width"] <= 720) == (True, True)
    assert box["y"] + box["height"] <= 339
    for place in ("stats", f"review={phone.stored('records')[0]['id']}", "analyse"):
        phone.page.goto(f"{phone.address}#{place}")
        fields = phone.page.locator("main :is(select, textarea, [type=number])")
        expect(fields.first).to_have_css("font-size", "16px")
        sizes = fields.evaluate_all("(all) => all.map((each) => getComputedStyle(each).fontSize)")
        assert set(sizes) == {"16px"}
