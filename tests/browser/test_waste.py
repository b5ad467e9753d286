"""Wasted clicks in Review, Stats and Learn, and their practice."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.coach.players import Simulated
from tests.coach.practice.test_clicks import shortest_way

GAMES = Simulated().games("12x12-24-noguess", 3)


def test_a_review_marks_wasted_clicks_and_draws_the_better_way(desk):
    desk.store(GAMES[0])
    desk.page.goto(f"{desk.address}#review={GAMES[0].record.id}")
    expect(desk.page.locator("[data-mark=wasted]").first).to_be_visible()
    expect(desk.page.locator(".pace .wasted")).to_have_attribute("d", re.compile("^M"))
    desk.page.get_by_role("button", name="Missed chords").click()
    expect(desk.cards).to_contain_text("A missed chord, 1 of")
    expect(desk.page.locator(".tile[data-mark=safe]").nth(1)).to_be_visible()
    assert desk.axe() == []
    desk.button("Next").press("Enter")
    expect(desk.cards).to_contain_text("A missed chord, 2 of")
    desk.page.keyboard.press(",")
    expect(desk.cards).not_to_contain_text("A missed chord")
    desk.page.keyboard.press(".")
    desk.button("Show the wasted click").press("Enter")
    expect(desk.cards).to_contain_text("A missed chord")


def test_wasted_clicks_have_a_trend_and_lead_to_their_practice(new_player):
    phone = new_player(PHONE).visit()
    phone.store(*GAMES)
    phone.menu("Stats")
    phone.page.get_by_role("radio", name="Waste").check()
    expect(phone.page.locator(".chart .reading")).to_contain_text(re.compile(r"\d+ wasted"))
    phone.menu("Learn")
    expect(phone.page.locator(".next-step h2")).to_contain_text("Needless flags take")
    phone.page.get_by_role("link", name="Practise for two minutes").press("Enter")
    expect(phone.page.locator("h1")).to_have_text("Fewer clicks")
    phone.button("Flag").tap()
    phone.page.locator(".learn [data-face=H]").first.tap()
    expect(phone.page.locator(".learn [data-face=F]")).to_have_count(1)


def test_a_position_is_cleared_in_par_with_flags_and_chords(desk):
    desk.page.goto(f"{desk.address}#drill=clicks")
    expect(desk.cards).to_contain_text(re.compile(r"in \d+ clicks"))
    for tile, flag in shortest_way(desk.faces()):
        desk.tile(*divmod(tile, 6)).click(button="right" if flag else "left")
    expect(desk.page.locator(".gauges")).to_contain_text("1 in a row")
