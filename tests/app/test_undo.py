"""Undo, which brings back a game that another has replaced."""

import pytest

from tests.app.tabs import flag_some, started


def test_undo_lasts_through_slips_and_reloads_until_the_third_move(tab, browser):
    old = started(tab)
    browser.time += 4_000
    tab.begin()
    tab.begin()
    tab.open_first()
    flag_some(tab, 1)
    assert (tab.undo()["id"], tab.view["clock"]["played"]) == (old["id"], 4_000)
    assert browser.results() == ["playing"]

    tab.begin()
    flag_some(tab, 1)
    assert tab.reload()["view"]["canUndo"]
    tab.resume()
    flag_some(tab, 1)
    assert not tab.view["canUndo"]
    assert browser.results() == ["left", "playing"]
    assert tab.undo()["id"] != old["id"]


@pytest.mark.parametrize("finished", [True, False])
def test_undo_says_so_if_another_tab_has_finished_the_game(tab, browser, finished):
    started(tab)
    other = browser.tab()
    tab.begin()
    if finished:
        other.resume()
        other.win()
    answer = tab.with_shared("undo")
    assert answer["view"]["status"] == ("won" if finished else "playing")
    assert ("notice" in answer) == finished


def test_flags_alone_never_spend_the_undo(tab):
    old = started(tab)
    tab.begin()
    for tile in range(9):
        tab.move("flag", tile)
    assert tab.undo()["id"] == old["id"]


def test_a_slip_that_loses_the_new_game_can_still_be_undone_and_the_loss_stands(tab, browser):
    old = started(tab)
    tab.begin()
    tab.lose()
    assert tab.undo()["id"] == old["id"]
    assert browser.results() == ["lost", "playing"]


def test_undo_keeps_a_game_that_was_kept_going_and_now_has_three_moves(tab, browser):
    old = started(tab, "16x30-99-opening")
    tab.begin()
    tab.lose()
    tab.begin("keepGoing")
    flag_some(tab, 2)
    assert tab.undo()["id"] == old["id"]
    assert browser.results() == ["left", "lost", "playing"]


def test_undo_with_nothing_to_bring_back_says_nothing(tab):
    tab.lose()
    assert "notice" not in tab.with_shared("undo")


def test_undo_is_no_second_try_at_the_daily(tab):
    started(tab)
    tab.begin("daily")
    tab.open_first()
    daily = tab.view["id"]
    tab.undo()
    assert tab.begin("daily")["id"] == daily


def test_wasted_taps_do_not_make_a_slip_count(tab, browser):
    started(tab)
    tab.begin()
    for _ in range(4):
        tab.move("dig", 0)
    tab.undo()
    assert browser.results() == ["playing"]


@pytest.mark.parametrize("first", ["level", "daily", "next"])
@pytest.mark.parametrize("second", ["level", "next"])
def test_undo_brings_back_the_game_being_played_unless_both_steps_were_slips(
    tab, browser, first, second
):
    old = started(tab)
    tab.begin(first, **({"text": "classic-intermediate"} if first == "level" else {}))
    flag_some(tab, 1)
    playing = tab.reload()["view"]
    tab.begin(second, **({"text": "wide-hard"} if second == "level" else {}))
    assert tab.undo()["id"] == (old if first == second == "next" else playing)["id"]
    assert browser.results() == ["left", "playing"]


def test_a_game_that_was_left_on_purpose_stays_left_through_a_later_slip(tab):
    started(tab)
    tab.level("classic-intermediate")
    tab.begin()
    tab.open_first()
    playing = tab.view["id"]
    tab.begin()
    assert tab.undo()["id"] == playing


@pytest.mark.parametrize(("moves", "results"), [(2, ["playing"]), (3, ["left", "playing"])])
def test_an_undo_that_overtakes_a_save_drops_only_a_slip(tab, browser, moves, results):
    tab.level("classic-expert")
    tab.open_first()
    tab.begin()
    *earlier, last = tab.covered(mined=True)[: moves - 1]
    for mine in earlier:
        tab.move("flag", mine)
    tab.with_shared("move", gesture="flag", tile=last)
    tab.undo()
    assert browser.results() == results
