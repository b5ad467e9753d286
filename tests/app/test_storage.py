"""Storage that fails, rows that are damaged, and a second tab."""

import copy

import pytest

from tests.app.tabs import Browser, Tab


def started(tab):
    tab.level("classic-beginner")
    tab.open_first()
    return tab.view["id"]


def test_a_failed_read_is_never_an_empty_history(tab, browser):
    started(tab)
    tab.win(9_000)
    browser.database.failing = "dead"
    for verb, arguments in [
        ("stats.read", {"today": browser.today}),
        ("stats.bests", {"choice": tab.choice}),
        ("backup.contents", {}),
    ]:
        assert tab.call.answer(verb, **arguments)["kind"] == "StorageError"
    started(tab)
    tab.win(20_000)
    assert tab.result()["badge"] is None


@pytest.mark.parametrize("failure", ["full", "dead"])
def test_a_win_that_cannot_be_stored_is_kept_across_a_reload_until_it_can(tab, browser, failure):
    id = started(tab)
    browser.database.failing = failure
    tab.win(9_000)
    tab.call("result.compare", id=id, site="here", counts={})
    tab.act("save")
    view = tab.reload()["view"]
    assert (view["id"], view["status"], tab.unsaved) == (id, "won", True)
    tab.begin()
    browser.database.failing = None
    tab.act("save")
    assert not tab.unsaved
    assert (browser.results(), browser.copies) == (["won"], {})
    assert list(browser.database.stores["reports"]) == [id]


def test_a_win_has_its_result_though_storage_dies_just_after_taking_it(tab, browser):
    started(tab)
    tab.win(9_000)
    browser.database.failing = "dead"
    assert "9.00 s" in tab.result()["share"]["text"]


def test_an_unsaved_win_is_in_the_stats_the_list_the_bests_and_the_backup(tab, browser):
    started(tab)
    tab.win(20_000)
    id = started(tab)
    browser.database.failing = "full"
    tab.win(9_000)
    (level,) = tab.stats()["levels"]
    assert (level["played"], level["bests"][0]["id"]) == (2, id)
    assert [game["time"] for game in tab.history()] == [9000, 20_000]
    assert tab.call("stats.bests", choice=tab.choice)["wide-easy"] == 9_000
    assert len(tab.export()["games"]) == 2


def test_a_game_that_could_not_be_reached_comes_back_with_storage(tab, browser):
    id = started(tab)
    browser.database.failing = "dead"
    for _ in range(2):
        answer = tab.reload()
        assert "storage cannot be reached" in answer["notice"]["text"]
    browser.database.failing = None
    assert tab.act("save")["view"]["id"] == id


def test_a_loss_that_cannot_be_stored_is_final_in_every_tab(tab, browser):
    started(tab)
    other = browser.tab()
    browser.database.failing = "full"
    tab.lose()
    browser.database.failing = None
    assert other.resume()["status"] == "lost"
    assert browser.results() == ["lost"]


@pytest.mark.parametrize("failure", [None, "full"])
def test_a_tab_that_has_fallen_behind_is_never_shown_what_its_move_would_do(tab, browser, failure):
    started(tab)
    other = browser.tab()
    other.resume()
    other.move("flag", other.covered(mined=True)[1])
    browser.database.failing = failure
    answer = tab.lose()
    assert (answer["view"]["faces"], answer["view"]["elsewhere"]) == (other.view["faces"], True)
    assert browser.results() == ["playing"]


@pytest.mark.parametrize("aid", ["hint", "odds"])
def test_a_tab_that_has_fallen_behind_is_given_no_help_for_the_position_that_it_had(
    tab, browser, aid
):
    started(tab)
    other = browser.tab()
    other.resume()
    other.move("flag", other.covered(mined=True)[0])
    answer = tab.act(aid)
    assert answer["view"]["elsewhere"]
    assert aid not in answer


def test_a_tab_that_has_fallen_behind_can_review_what_another_has_finished(tab, browser):
    id = started(tab)
    other = browser.tab()
    other.resume()
    other.lose()
    assert tab.call("review.start", id=id)["overview"]["result"] == "lost"


def test_two_copies_of_a_tab_that_open_the_same_first_tile_end_up_on_one_board(tab, browser):
    tab.level("classic-beginner")
    tab.move("flag", 0)
    duplicate = Tab(browser, tab.state)
    assert duplicate.view["id"] == tab.view["id"]
    for each in (tab, duplicate):
        each.move("dig", 40)
    assert (duplicate.view["faces"], duplicate.view["elsewhere"]) == (tab.view["faces"], True)


def test_an_unsaved_copy_that_is_heard_of_late_swallows_no_later_move(tab, browser):
    started(tab)
    tab.act("pause")
    other = browser.tab()
    browser.database.failing = "full"
    tab.resume()
    unheard, browser.copies, browser.database.failing = browser.copies, {}, None
    other.resume()
    browser.copies, browser.database.failing = unheard, "dead"
    other.refresh()
    mine = other.covered(mined=True)[0]
    other.move("flag", mine)
    assert other.view["faces"][mine] == browser.tab().view["faces"][mine] == "F"


def test_a_game_that_another_tab_plays_on_is_not_left(tab, browser):
    started(tab)
    other = browser.tab()
    tab.begin()
    other.resume()
    tab.win()
    assert browser.results() == ["playing", "won"]


def test_a_game_goes_on_being_saved_after_the_sites_data_is_cleared(tab, browser):
    started(tab)
    mine = tab.covered(mined=True)[0]
    browser.records.clear()
    browser.summaries.clear()
    tab.move("flag", mine)
    tab.win()
    assert (browser.results(), tab.game().board.status) == (["won"], "won")


@pytest.mark.parametrize(
    "damage",
    [
        None,
        {"time": "?"},
        {"date": None},
        {"result": 7},
        {"origin": "x"},
        {"level": "x"},
        {"version": 1},
    ],
)
def test_a_damaged_summary_is_made_again_as_the_same_game(tab, browser, damage):
    started(tab)
    tab.begin()
    tab.win(5_000)
    tab.call("result.compare", id=tab.view["id"], site="here", counts={})
    tab.act("save")
    before = tab.stats(), tab.history(), tab.export(), copy.deepcopy(browser.summaries)
    for id in list(browser.summaries):
        browser.summaries[id] |= damage or {}
        if damage is None:
            del browser.summaries[id]
    assert (tab.stats(), tab.history(), tab.export(), browser.summaries) == before
    assert browser.results() == ["left", "won"]


def test_a_summary_that_calls_a_left_game_playable_is_not_believed(tab, browser):
    id = started(tab)
    tab.begin()
    tab.win()
    browser.summaries[id]["result"] = "playing"
    assert browser.tab().view["status"] == "ready"
    assert browser.results() == ["left", "won"]


def test_a_game_of_a_later_version_is_refused_and_left_in_place(tab, browser):
    id = started(tab)
    browser.records[id]["version"] = 4
    before = copy.deepcopy(browser.database.stores)
    assert "format 4" in tab.reload()["notice"]["text"]
    assert tab.export()["unreadable"] == [browser.records[id]]
    assert browser.database.stores == before


def test_a_backup_does_not_write_over_a_game_of_a_later_version(tab, browser):
    id = started(tab)
    tab.win()
    backup = tab.export()
    browser.records[id]["version"] = 4
    assert (tab.import_(backup), browser.records[id]["version"]) == (0, 4)


def test_a_game_of_an_earlier_version_is_saved_in_this_one_when_it_is_played_on(tab, browser):
    id = started(tab)
    browser.records[id]["version"] = 1
    tab.reload()
    tab.resume()
    tab.act("hint")
    assert browser.records[id]["version"] == 2


@pytest.mark.parametrize("scrap", [None, [], {}, {"id": 7}])
def test_what_a_backup_lists_as_unreadable_is_passed_over_if_it_has_no_id(tab, browser, scrap):
    assert tab.import_(tab.export() | {"unreadable": [scrap]}) == 0
    assert browser.records == {}


def test_an_unreadable_game_is_kept_exported_and_back_once_it_can_be_read(tab, browser):
    id = started(tab)
    tab.win()
    sound = browser.records[id]
    browser.records[id] = sound | {"layout": ["?"]}
    assert '"layout"' in tab.reload()["notice"]["text"]
    assert (tab.stats()["games"], tab.stats()["unreadable"]) == (0, 1)

    other = Browser(seed=2).tab()
    assert [other.import_(tab.export()) for _ in range(2)] == [1, 0]
    assert other.export()["unreadable"] == [browser.records[id]]
    browser.records[id] = sound
    assert (tab.stats()["games"], tab.stats()["unreadable"]) == (1, 0)
    other.import_(tab.export())
    assert other.stats() == tab.stats()


def test_a_game_that_its_review_finds_unreadable_is_no_longer_counted(tab, browser):
    id = started(tab)
    tab.win()
    browser.records[id]["layout"] = ["?"]
    tab.begin()
    assert '"layout"' in tab.call.answer("review.start", id=id)["error"]
    assert (tab.stats()["games"], tab.stats()["unreadable"]) == (0, 1)


def test_a_win_whose_summary_and_record_are_both_damaged_is_no_best(tab, browser):
    id = started(tab)
    tab.win()
    browser.summaries[id]["time"] = browser.records[id]["layout"] = "?"
    assert tab.call("stats.bests", choice=tab.choice) == {}


@pytest.mark.parametrize("scrap", [None, 7, [], {"id": 3}, {"record": {}, "undo": "ab"}])
def test_damaged_notes_do_not_stop_the_game(tab, browser, scrap):
    tab.state, browser.copies = scrap, {"game.ab": scrap, "report.ab": scrap}
    tab.reload()
    tab.win()
    assert browser.results() == ["won"]


@pytest.mark.parametrize("damage", [{"until": "3"}, {"until": None}, {"undo": []}])
def test_a_damaged_note_of_what_to_undo_loses_only_the_undo(tab, browser, damage):
    started(tab)
    tab.begin()
    tab.open_first()
    id, tab.state = tab.view["id"], tab.state | damage
    view = tab.reload()["view"]
    assert (view["id"], view["canUndo"]) == (id, False)
    assert browser.results() == ["playing", "playing"]


@pytest.mark.parametrize("told", [True, False])
def test_an_unsaved_win_is_not_overwritten_by_a_tab_that_leaves_its_stale_copy(tab, browser, told):
    id = started(tab)
    other = browser.tab()
    other.begin()
    browser.database.failing = "full"
    tab.win()
    if told:
        other.refresh()
    other.win()
    browser.database.failing = None
    other.refresh()
    assert (browser.summaries[id]["result"], browser.copies) == ("won", {})


def test_with_no_storage_stats_and_the_backup_have_this_visits_games_and_say_so(browser):
    browser.database.failing = "dead"
    tab = browser.tab()
    for _ in range(2):
        started(tab)
        tab.win(5_000)
    stats = tab.stats()
    assert (stats["games"], stats["onlyUnsaved"], len(tab.history())) == (2, True, 2)
    assert tab.call("backup.contents")["onlyUnsaved"]
    assert Browser().tab().import_(tab.export()) == 2
    browser.database.failing = None
    assert not tab.stats()["onlyUnsaved"]


@pytest.mark.parametrize("failure", ["full", "dead"])
@pytest.mark.parametrize("failed_first", [True, False])
def test_a_tab_that_was_not_told_of_a_loss_gets_no_second_life_while_storage_fails(
    tab, browser, failure, failed_first
):
    started(tab)
    other = browser.tab()
    other.resume()
    safe = other.covered(mined=False)[0]
    browser.database.failing = failure if failed_first else None
    tab.refresh()
    tab.resume()
    tab.lose()
    browser.database.failing = failure
    assert other.move("dig", safe)["view"]["status"] != "playing"
    browser.database.failing = None
    other.act("save")
    assert other.view["faces"] == tab.view["faces"]


def test_an_unsaved_result_replaces_more_moves_that_another_tab_has_stored(tab, browser):
    id = started(tab)
    other = browser.tab()
    browser.database.failing = "full"
    tab.lose()
    tab.begin()
    browser.copies, browser.finished, browser.database.failing = {}, [], None  # No word passes.
    other.resume()
    other.move("flag", other.covered(mined=True)[-1])
    tab.act("save")
    assert browser.summaries[id]["result"] == "lost"


def test_a_tab_that_has_fallen_behind_an_unsaved_copy_cannot_end_the_game(tab, browser):
    started(tab)
    other = browser.tab()
    other.resume()
    tab.resume()
    browser.database.failing = "full"
    other.refresh()
    other.resume()
    for mine in other.covered(mined=True)[1:3]:
        other.move("flag", mine)
    assert tab.lose()["view"]["faces"] == other.view["faces"]


@pytest.mark.parametrize("come_back", [Tab.refresh, Tab.reload])
def test_a_left_game_that_goes_on_in_another_tab_is_no_longer_left(tab, browser, come_back):
    id = started(tab)
    other = browser.tab()
    tab.begin()
    tab.win()
    come_back(other)
    assert browser.records[id]["left"]
    other.resume()
    other.move("flag", other.covered(mined=True)[0])
    assert (browser.records[id]["left"], browser.results()) == (False, ["playing", "won"])


def test_an_export_has_no_unsaved_game_in_play_though_another_tab_has_finished_it(tab, browser):
    started(tab)
    other = browser.tab()
    other.resume()
    browser.database.failing = "full"
    other.move("flag", other.covered(mined=True)[1])
    browser.database.failing, browser.copies = None, {}
    tab.resume()
    tab.lose()
    assert other.call("backup.contents")["unsavedGames"] == []
