import pytest

from surefoot.solver import odds
from tests.coach.games import played

EDGE = "...... ...... ..*... *..*.*"


@pytest.fixture
def sit(browser):
    return lambda board, moves: browser.tab(played(board, moves))


def penalty(tab):
    return tab.view["clock"]["penalty"]


def test_a_hint_costs_ten_seconds_once_and_leaves_its_tile_covered(sit):
    tab = sit(EDGE, "open 0")
    first, again = tab.act("hint")["hint"], tab.act("hint")["hint"]
    assert first["clues"]
    assert again == first
    assert (tab.view["faces"][first["tile"]], penalty(tab)) == ("H", 10_000)
    for tile in first["safe"]:
        tab.move("dig", tile)
    tab.act("hint")
    assert penalty(tab) == 20_000


def test_a_hint_is_free_while_any_tile_that_it_proved_is_covered_even_after_a_reload(sit):
    tab = sit("..... ..... .*.*. ..... ..*..", "open 0")
    hint = tab.act("hint")["hint"]
    assert len(hint["safe"]) > 1
    tab.move("dig", hint["tile"])
    tab.reload()
    assert tab.resume()["hintCost"] == 0
    assert tab.act("hint")["hint"]["tile"] in hint["safe"]
    assert penalty(tab) == 10_000


def test_a_standing_hint_stays_although_the_player_has_moved_elsewhere(sit):
    tab = sit(EDGE, "open 0, hint 22, flag 18")
    assert (tab.act("hint")["hint"]["tile"], penalty(tab)) == (22, 10_000)


def test_before_the_first_tile_a_hint_is_free(tab):
    hint = tab.act("hint")["hint"]
    assert (hint["tile"], penalty(tab)) == (None, 0)
    assert "first tile is always safe" in hint["text"]


def test_before_the_first_tile_a_hint_points_at_a_marked_start(tab):
    start = tab.begin("daily")["start"]
    assert (tab.act("hint")["hint"]["safe"], penalty(tab)) == ([start], 0)
    assert [event[1] for event in tab.state["record"]["events"]] == ["hint"]


def test_a_flag_on_a_provably_safe_tile_is_pointed_out_first(sit):
    tab = sit(EDGE, "open 0, flag 22, flag 19")  # Both are wrong, but only 22 can be shown to be.
    hint = tab.act("hint")["hint"]
    assert (hint["tile"], bool(hint["clues"])) == (22, True)
    assert hint["text"].startswith("The flag on this tile is wrong")


def test_with_no_proof_the_hint_is_safe_unflagged_beside_the_opening_and_says_so(sit):
    tab = sit("*.... ..... ....* *...*", "open 6, flag 7")
    hint = tab.act("hint")["hint"]
    assert (hint["tile"], hint["clues"]) == (1, [])
    assert "could not have worked it out" in hint["text"]
    assert tab.act("hint")["hint"]["tile"] == 1


def test_if_only_a_flagged_tile_is_safe_the_hint_is_that_one(sit):
    hint = sit("..* ...", "open 0, flag 5").act("hint")["hint"]
    assert (hint["tile"], hint["clues"]) == (5, [])
    assert hint["text"].startswith("The flag on this tile is wrong")


def test_a_position_too_complex_to_count_is_never_said_to_need_luck(sit, monkeypatch):
    monkeypatch.setattr(odds, "WORK_LIMIT", 0)
    tab = sit("*.... ..... ....* *...*", "open 6")
    hint = tab.act("hint")["hint"]
    assert (hint["title"], hint["clues"]) == ("Too much to work out", [])
    shown = tab.act("odds")["odds"]
    assert shown["percents"] is None
    assert "too much" in shown["message"]


@pytest.mark.parametrize("moves", ["open 0", "open 0, open 14"])
def test_a_paused_or_finished_game_gets_no_hint(sit, moves):
    tab = sit(EDGE, moves)
    tab.act("pause")
    assert "hint" not in tab.act("hint")
    assert penalty(tab) == 0


def test_odds_unrank_the_game_and_are_recorded_once(sit):
    tab = sit("..* ...", "open 0")
    tab.act("odds")
    assert tab.act("odds")["odds"]["percents"] == [-1, -1, 50, -1, -1, 50]
    assert not tab.view["ranked"]
    assert [event[1] for event in tab.game().record.events] == ["open", "pause", "odds"]


def test_pausing_is_no_way_to_see_the_odds_of_a_ranked_game(sit):
    tab = sit(EDGE, "open 0")
    tab.act("pause")
    assert "odds" not in tab.act("odds")
    assert tab.view["ranked"]


def test_a_trial_outlasts_a_reload_and_changes_neither_the_history_nor_the_game(sit, browser):
    tab = sit(EDGE, "open 0, open 14")
    tab.begin()
    tab.open_first()
    own, stored = tab.view, dict(browser.summaries)
    tab.act("trial", id="ab", move=1, again=True)
    tab.move("flag", 14, after=700)
    tried = tab.view["faces"]
    tab.reload()
    tab.reload()
    assert tab.act("trial", id="ab", move=1, again=False)["view"]["faces"] == tried
    assert tab.act("trial", id="ab", move=1, again=True)["view"]["faces"][14] == "H"
    tab.win()
    back = tab.with_shared("end_trial")["view"]
    assert (back["id"], back["faces"], back["paused"]) == (own["id"], own["faces"], True)
    assert browser.summaries == stored


def test_a_trials_clock_starts_from_the_time_of_the_move_before(sit):
    tab = sit(EDGE, "open 0, flag 18, open 14")
    views = [tab.act("trial", id="ab", move=move, again=True)["view"] for move in (1, 2)]
    assert [view["clock"]["played"] for view in views] == [0, 1000]


def in_a_trial(sit):
    """A tab whose own game is under way, and that game's id."""
    tab = sit(EDGE, "open 0, open 14")
    tab.begin()
    tab.open_first()
    own = tab.view["id"]
    tab.act("trial", id="ab", move=1, again=True)
    return tab, own


def test_a_trial_ends_on_what_another_tab_has_made_of_the_game_meanwhile(sit, browser):
    tab, own = in_a_trial(sit)
    other = browser.tab()
    other.resume()
    other.lose()
    back = tab.with_shared("end_trial")["view"]
    assert (back["id"], back["status"]) == (own, "lost")


def test_a_move_in_a_trial_does_not_give_up_a_game_that_storage_has_yet_to_give_back(sit, browser):
    tab, own = in_a_trial(sit)
    browser.database.failing = "dead"
    tab.reload()
    tab.resume()
    assert tab.move("flag", 14)["view"]["restoring"]
    browser.database.failing = None
    assert tab.with_shared("end_trial")["view"]["id"] == own


def test_no_hint_charges_for_a_tile_that_an_earlier_one_ticked(tab):
    for _ in range(3):
        tab.level("14x14-40-noguess")
        tab.open_first()
        ticked = set()
        while tab.view["status"] == "playing":
            ticked = {tile for tile in ticked if tab.view["faces"][tile] == "H"}
            assert (set(tab.view["hinted"]), tab.view["hintCost"] == 0) == (ticked, bool(ticked))
            hint = tab.act("hint")["hint"]
            ticked |= set(hint["safe"])
            tab.move("dig", hint["tile"])


@pytest.mark.parametrize("move", [-1, 3])
def test_a_trial_cannot_start_outside_its_game(sit, browser, move):
    tab = sit(EDGE, "open 0, open 14")
    answer = tab.call.answer("prepared.trial", now=browser.now(), id="ab", move=move, again=True)
    assert "not in the game" in answer["error"]


def test_a_game_at_its_limit_of_moves_records_no_hint(sit, monkeypatch):
    tab = sit(EDGE, "open 0")
    events = len(tab.game().record.events)
    monkeypatch.setattr("surefoot.app.play.live_game.MOST_EVENTS", events)
    tab.reload()
    tab.resume()
    tab.call.answer("hints.hint", now=tab.browser.now())
    tab.act("save")
    assert len(tab.game().record.events) == events
