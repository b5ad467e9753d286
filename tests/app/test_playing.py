"""The clock, the choice of level, Keep going, and coming back to a game."""

import json

import pytest

from tests.app.tabs import DAY, Browser, Tab, flag_some, started
from tests.coach.games import played


def test_the_clock_charges_neither_waiting_nor_dealing_nor_pauses(tab, browser):
    tab.level("classic-expert")
    tab.move("flag", 479, after=1_000)
    tab.with_shared("move", gesture="dig", tile=0)
    browser.time += 3_000
    tab.act("save")
    tab.move("flag", 479, after=250)
    browser.time += 750
    tab.act("pause")
    assert tab.move("flag", 479, after=1_000)["view"]["changed"] == []
    browser.time += 60_000
    tab.resume()
    tab.move("flag", 479, after=1)
    events = [event[:2] for event in tab.game().record.events]
    assert events == [(0, "flag"), (0, "open"), (250, "flag"), (1_000, "pause"), (1_001, "flag")]


def test_a_reloaded_game_is_paused_with_the_time_since_its_last_move(tab, browser):
    browser.clocks[started(tab)["id"]] = 7_000
    view = tab.reload()["view"]
    assert (view["paused"], view["clock"]) == (True, {"played": 7_000, "since": None, "penalty": 0})


def test_the_answers_are_the_same_wherever_the_unseen_mines_lie():
    def answers(last_row):
        tab = Browser().tab(played(f"*... .... {last_row}", "open 1"))
        moves = [("flag", 8), ("flag", 11), ("chord", 1), ("dig", 11)]
        return json.dumps([[tab.move(*move), tab.act("save")] for move in moves])

    assert answers("*...") == answers("...*")


def test_a_move_in_mid_game_writes_only_its_own_event(tab):
    started(tab)
    tab.move("flag", 479)
    (asked, _) = tab.call.answers[-1]
    assert [store for store, _ in asked["request"]["puts"]] == ["summaries"]
    assert asked["request"]["appends"][0]["events"] == [[0, "flag", 15, 29]]


def test_the_focus_follows_the_last_move_and_stays_on_the_mine_for_keep_going(tab):
    started(tab, "16x30-99-opening")
    flag, mine = tab.covered(mined=True)[-2:]
    assert tab.move("flag", flag)["view"]["focus"] == flag
    assert tab.move("dig", mine)["view"]["focus"] == tab.begin("keepGoing")["focus"] == mine


def test_a_board_that_nobody_has_touched_is_not_kept_for_a_reload(tab):
    assert tab.state == {"version": 2}


def test_a_game_is_dated_by_its_first_tile(tab, browser):
    for _ in range(2):
        tab.move("flag", 80)
    browser.time += 3 * DAY
    tab.reload()
    tab.open_first()
    began = browser.time
    tab.win(5_000)
    assert [game["date"] for game in tab.history()] == [began]


def test_a_game_keeps_the_name_that_it_was_played_under(tab):
    for level in ("pocket-beginner", "classic-beginner"):
        tab.level(level)
        tab.win()
    started(tab, "classic-beginner")
    tab.level("classic-intermediate")
    assert tab.undo()["title"] == "Classic Beginner"
    tab.level("wide-easy", logic="noguess")
    assert {game["title"] for game in tab.history()} == {
        "Pocket Beginner · no guess",
        "Classic Beginner",
    }


def test_a_shared_best_shows_both_names(tab):
    tab.level("classic-beginner")
    tab.win()
    (level,) = tab.stats()["levels"]
    assert (level["title"], "Wide Easy" in level["sharedWith"]) == ("Classic Beginner", True)
    tab.level("wide-easy")
    tab.win()
    (level,) = tab.stats()["levels"]
    assert (level["title"], level["sharedWith"]) == ("Wide Easy / Classic Beginner", None)


def test_what_the_choice_says_is_what_is_dealt(tab):
    started(tab, "classic-intermediate")
    assert tab.level("classic-intermediate", logic="noguess")["note"] == "no guess"
    assert tab.undo()["note"] is None
    assert (tab.choice["level"], tab.choice["logic"]["classic"]) == (
        "classic-intermediate",
        "noguess",
    )
    assert tab.begin()["note"] == "no guess"
    tab.level("16x30-99-safe")
    assert (tab.choice["level"], tab.choice["logic"]["classic"]) == ("classic-expert", "luck")
    tab.level("6x7-5-noguess")
    assert (tab.begin()["title"], tab.view["note"]) == ("6×7 / 5", "no guess")


def test_a_custom_level_keeps_its_kind_of_first_tile_while_its_logic_has_no_use_for_that(tab):
    custom = {"rows": 6, "columns": 7, "mines": 5, "first": "safe"}
    tab.begin("custom", custom=custom, logic="noguess")
    assert (tab.view["note"], tab.choice["custom"]) == ("no guess", custom)


def test_new_game_keeps_to_each_tabs_own_level_and_after_a_daily_to_the_last_picked(tab, browser):
    tab.level("wide-hard")
    browser.tab().level("pocket-medium")
    assert tab.begin()["title"] == "Wide Hard"
    tab.begin("daily")
    assert tab.begin()["title"] == "Wide Hard"


@pytest.mark.parametrize(
    "choice",
    [None, [], {"version": 2, "level": 7, "logic": [], "custom": {}}, {"level": "999x9-1-safe"}],
)
def test_a_damaged_choice_gives_that_of_a_first_visit(browser, choice):
    browser.choice = choice
    assert browser.tab().view["title"] == "Pocket Beginner"


def test_a_refused_game_changes_nothing(tab, browser):
    before = started(tab)
    assert tab.refusal("level", text="5x5-99-safe")
    assert tab.refusal("retry", id=before["id"])
    assert tab.refresh() == before | {"faces": ""}
    assert tab.choice["level"] == "classic-expert"


def test_a_new_tab_takes_up_an_unfinished_game_but_not_a_finished_one(tab, browser):
    id = started(tab)["id"]
    assert browser.tab().view["id"] == id
    tab.lose()
    assert browser.tab().view["status"] == "ready"
    assert tab.reload()["view"]["status"] == "lost"


def test_keep_going_is_unranked_and_the_loss_stands(tab):
    started(tab, "classic-beginner")
    flag_some(tab, 4)
    before = tab.view["faces"]
    tab.lose()
    view = tab.begin("keepGoing")
    assert (view["faces"], view["paused"], view["ranked"]) == (before, False, False)
    assert "report" not in tab.win()
    assert "A mine was hit on the way." in tab.result()["share"]["text"]
    (level,) = tab.stats()["levels"]
    assert (level["played"], level["percent"], level["bests"]) == (1, 0, [])


def test_the_choice_shows_the_logic_of_a_board_that_is_yet_to_be_started(tab, browser):
    tab.level("classic-expert")
    browser.tab().level("classic-expert", logic="noguess")
    assert (tab.refresh()["note"], tab.choice["logic"]["classic"]) == (None, "luck")


def test_a_game_goes_on_once_however_often_that_is_asked(tab):
    started(tab, "16x30-99-opening")
    tab.lose()
    assert tab.begin("keepGoing") == tab.begin("keepGoing")
    assert tab.view["status"] == "playing"


def lose_with_a_wrong_flag(tab):
    started(tab, "16x30-99-opening")
    tab.move("flag", tab.covered(mined=False)[0])
    return tab.lose()["view"]


def test_a_loss_gives_the_page_no_other_mine_until_they_are_asked_for(tab, browser):
    lost = lose_with_a_wrong_flag(tab)
    for view in (lost, tab.refresh(), tab.reload()["view"]):
        assert (view["faces"].count("X"), view["minesShown"]) == (1, False)
        assert not set(view["faces"]) & set("*W")
    shown = tab.show_mines()
    assert (shown["faces"].count("*"), shown["faces"].count("W")) == (98, 1)
    assert tab.reload()["view"]["faces"] == shown["faces"]


def test_a_game_cannot_go_on_once_any_tab_has_shown_its_mines(tab, browser):
    lost = lose_with_a_wrong_flag(tab)
    browser.mines_shown = [lost["id"]]
    view = tab.begin("keepGoing")
    assert (view["id"], view["minesShown"]) == (lost["id"], True)


def test_a_false_start_and_the_classic_skin_show_the_mines_at_once(tab, browser):
    started(tab, "classic-expert")
    assert tab.lose()["view"]["faces"].count("*") == 98
    browser.shows_mines = True
    assert lose_with_a_wrong_flag(tab)["faces"].count("*") == 98


def test_any_first_tap_opens_a_marked_start_and_a_flag_is_still_a_flag(tab):
    start = tab.begin("daily")["start"]
    mine, other = tab.game().board.layout.mines[:2]
    tab.move("flag", other)
    view = tab.move("dig", mine)["view"]
    assert (view["status"], tab.view["faces"][start], tab.view["faces"][other]) == (
        "playing",
        "0",
        "F",
    )
    assert tab.game().first_tile == start


@pytest.mark.parametrize(
    ("name", "title"), [("classic-beginner", "Classic Beginner"), ("classic-expert", "Wide Easy")]
)
def test_the_first_releases_settings_keep_their_level_and_its_name_if_that_fits(
    browser, name, title
):
    browser.choice = {"version": 1, "level": "9x9-10-safe", "levelName": name, "wideNoGuess": False}
    assert browser.tab().view["title"] == title


@pytest.mark.parametrize(("switch", "logic"), [(True, "noguess"), (False, "luck")])
def test_the_first_releases_switch_becomes_each_familys_logic(browser, switch, logic):
    browser.choice = {"version": 1} | {f"{each}NoGuess": switch for each in ("pocket", "wide")}
    chosen = browser.tab().choice["logic"]
    assert (chosen["pocket"], chosen["wide"]) == (logic, logic)


def test_a_link_to_a_level_with_two_names_keeps_the_one_that_was_chosen(tab):
    tab.level("classic-beginner")
    assert tab.level("9x9-10-safe")["title"] == "Classic Beginner"


def test_a_finished_game_with_no_name_does_not_take_the_chosen_one(tab, browser):
    tab.level("classic-beginner")
    browser.store(played("********* *........ " + "......... " * 7, "open 80, open 0"))
    assert Tab(browser, {"id": "ab"}).view["title"] == "Wide Easy"


def test_the_clock_stops_at_the_last_move_whatever_another_tab_noted(tab, browser):
    tab.win(5_000)
    stopped = {"played": 5_000, "since": None, "penalty": 0}
    assert tab.view["clock"] == stopped
    browser.clocks[tab.view["id"]] = 9_000
    assert tab.reload()["view"]["clock"] == stopped


def test_a_paused_game_goes_on_from_the_time_that_another_tab_has_reached(tab, browser):
    tab.open_first()
    tab.reload()
    browser.clocks[tab.view["id"]] = 9_000
    assert tab.resume()["clock"]["played"] == 9_000


def test_a_new_tab_passes_over_an_unfinished_game_whose_record_is_lost(tab, browser):
    tab.open_first()
    browser.records.clear()
    browser.last = {}
    assert browser.tab().view["status"] == "ready"


def test_warming_up_touches_neither_the_game_nor_storage(tab):
    before = tab.refresh()
    said = len(tab.call.answers)
    tab.call("play.warm_up")
    assert not [step for step in tab.call.answers[said] if "request" in step]
    assert tab.refresh() == before
