import re

import pytest

from surefoot.app import studies
from surefoot.coach.review.examination import examine
from surefoot.jobs import finish
from surefoot.library.reviews import review_of
from surefoot.rules.game import Game
from surefoot.rules.record import Record
from tests.app.tabs import DAY, Browser, coached
from tests.app.test_practice import Solver
from tests.coach.games import played
from tests.coach.players import Simulated

LEVEL = "14x14-40-noguess"
GAMES = Simulated("1-1").games(LEVEL)


@pytest.fixture
def tab(browser):
    browser.store(*GAMES)
    return browser.tab()


def studied_ids(tab):
    return list(tab.browser.database.stores["studies"])


def test_games_are_studied_once_the_latest_first_and_learn_waits_for_them(tab):
    assert tab.learn()["next"]["title"] == "Going through your games"
    assert tab.call("trends.of_level", level=LEVEL)["pending"]
    assert tab.study() == len(GAMES)
    assert studied_ids(tab) == [game.record.id for game in reversed(GAMES)]
    assert tab.learn()["next"]["source"] == "1-1"
    tab.history()
    tab.call("review.start", id=GAMES[0].record.id)
    assert tab.browser.tab().study() == 0


def test_a_game_that_has_just_been_reviewed_is_not_studied_in_place_of_another(tab):
    tab.call("review.start", id=GAMES[0].record.id)
    tab.call("studies.next")
    assert studied_ids(tab) == [GAMES[-1].record.id]


def test_a_skill_that_is_fluent_in_games_shows_as_known_and_a_slow_one_does_not(tab):
    tab.study()
    numbers, _, one_one = tab.learn()["chapters"][:3]
    assert (numbers["state"], one_one["state"] != "done") == ("done", True)
    assert re.fullmatch(r"You know this: such a move takes you 0\.\d\d s\.", numbers["text"])


def test_a_new_version_of_the_study_has_every_game_studied_again(tab, monkeypatch):
    tab.study()
    monkeypatch.setattr(studies, "STUDY_VERSION", studies.STUDY_VERSION + 1)
    assert tab.study() == len(GAMES)


def test_imported_games_are_studied_too(tab):
    tab.study()
    other = Browser().tab()
    other.import_(tab.export())
    assert other.study() == len(GAMES)
    assert other.learn() == tab.learn()


@pytest.mark.parametrize("damage", [{"events": None}, {"version": 99}])
def test_a_game_that_cannot_be_read_holds_up_no_other(tab, damage):
    tab.browser.records[GAMES[-1].record.id] |= damage
    tab.study()
    assert len(studied_ids(tab)) == len(GAMES) - 1
    assert not tab.call("trends.of_level", level=LEVEL)["pending"]


@pytest.mark.parametrize(
    "damage",
    [
        {"charges": {"1-1": "?"}},
        {"time": None},
        {"version": 0},
        {"puzzles": [[1]]},
        {"puzzles": ["ab"]},
    ],
)
def test_a_damaged_or_outdated_study_is_passed_over(tab, damage):
    tab.study()
    tab.browser.database.stores["studies"][GAMES[-1].record.id] |= damage
    assert "last 9 games" in tab.learn()["next"]["text"]


def test_full_storage_stops_the_studying_and_loses_no_game_from_it(tab):
    tab.browser.database.failing = "full"
    assert tab.call.answer("studies.next")["kind"] == "StorageError"
    assert "blocked or full" in tab.learn()["failure"]["text"]
    assert not tab.call("trends.of_level", level=LEVEL)["pending"]
    tab.browser.database.failing = None
    assert (tab.study(), tab.learn()["failure"]) == (len(GAMES), None)


def test_learn_gives_no_advice_from_storage_that_it_cannot_read(tab):
    tab.study()
    tab.browser.database.failing = "dead"
    home = tab.learn()
    assert (home["next"]["topic"], len(home["chapters"])) == (None, 11)
    assert "cannot be reached" in home["failure"]["text"]


def test_a_level_shows_its_speed_where_its_time_goes_and_why_it_was_lost(tab):
    tab.level(LEVEL)
    tab.open_first()
    tab.lose()
    tab.study()
    level = tab.call("trends.of_level", level=LEVEL)
    assert [point["id"] for point in level["speeds"]] == [game.record.id for game in GAMES]
    bars, mean = level["uses"]["bars"], sum(game.time for game in GAMES) / len(GAMES)
    assert sum(bar["size"] for bar in bars) == pytest.approx(mean, rel=0.02)
    assert [bar["name"] for bar in bars if bar["marked"]] == ["1-1 patterns"]
    assert level["losses"]["about"] == "You lost 1 of your last 11 finished games"
    assert tab.call("trends.of_level", level="9x9-10-safe")["uses"] is None


def test_the_best_with_no_flags_is_the_fastest_ranked_win_that_flagged_no_mine(tab):
    slow, fast, retry = [
        Simulated(flags=False, pace=p, seed=p).play(LEVEL) for p in (3000, 2000, 9)
    ]
    retry.record.origin = "retry"
    lost = Game(Record("ab", 1, fast.record.level, layout=fast.board.layout))
    lost.play("open", fast.board.layout.mines[0], 0)
    tab.browser.store(slow, fast, retry, lost)
    tab.study()
    assert tab.call("trends.of_level", level=LEVEL)["flagless"]["id"] == fast.record.id


@pytest.mark.parametrize("aid", ["seen", "odds"])
def test_the_coach_learns_nothing_from_a_board_seen_before_or_with_its_odds_shown(browser, aid):
    game = played(
        "..... ..... .*.*. ..... ..*..", "open 0, odds -1, " * (aid == "odds") + "open 0, open 11"
    )
    game.record.seen = aid == "seen"
    browser.store(game)
    tab = browser.tab()
    assert (tab.study(), coached(tab)) == (1, [])


def test_play_gives_a_new_game_in_place_of_a_finished_one_and_of_no_other(tab):
    tab.open_first()
    playing = tab.view["id"]
    assert tab.begin("playable")["id"] == playing
    tab.lose()
    assert tab.begin("playable")["status"] == "ready"


def test_play_gives_a_new_game_in_place_of_one_that_another_tab_has_finished(tab, browser):
    tab.open_first()
    other = browser.tab()
    other.resume()
    other.lose()
    assert tab.begin("playable")["status"] == "ready"


def practise(tab, source, rights):
    solver = Solver(tab, source)
    for right in rights:
        tab.browser.time += 5000
        solver.solve() if right else solver.fail()
        solver.next()


def test_only_practice_since_the_advice_can_have_gone_well(browser):
    tab = browser.tab()
    practise(tab, "1-1", [True] * 10)
    browser.store(*Simulated("1-1", flags=False).games(LEVEL))  # Older, as replays would be.
    tab.study()
    browser.time += DAY
    practise(tab, "1-1", [False] * 2)
    assert tab.learn()["next"]["source"] == "1-1"
    practise(tab, "1-1", [True] * 10)
    assert tab.learn()["next"]["title"] == "Now try it in a game"


def test_advice_that_leads_to_mixed_puzzles_moves_on(browser):
    browser.store(*Simulated(flags=False).games(LEVEL))
    tab = browser.tab()
    tab.study()
    assert tab.learn()["next"]["source"] == "mixed"
    practise(tab, "mixed", [True] * 10)
    assert tab.learn()["next"]["source"] is None


def test_false_starts_change_neither_the_advice_nor_why_games_were_lost(tab, browser):
    tab.study()
    before = tab.learn()["next"]
    for number in range(12):
        game = played(".*.. .... .... ...*", "open 0, open 1")
        game.record.id, game.record.date = f"f{number}", 100 + number
        browser.store(game)
    tab.study()
    assert tab.learn()["next"] == before
    assert tab.call("trends.of_level", level="4x4-2-safe")["losses"] is None


def test_stats_has_the_wasted_clicks_of_each_win(tab):
    tab.study()
    found = tab.call("trends.of_level", level=LEVEL)
    assert [point["value"] for point in found["wasted"]] == [
        sum(
            kind["clicks"] for kind in review_of(finish(examine(game.record, False))).waste.values()
        )
        for game in GAMES
    ]
    assert "Missed chords" in [bar["name"] for bar in found["waste"]["bars"]]


def test_a_levels_speed_is_the_mean_of_its_latest_wins(tab):
    tab.study()
    level = tab.call("trends.of_level", level=LEVEL)
    assert level["speed"] == sum(point["value"] for point in level["speeds"]) // len(GAMES)


def test_studying_is_pending_again_once_storage_takes_one_study(tab):
    tab.browser.database.failing = "full"
    tab.call.answer("studies.next")
    tab.browser.database.failing = None
    tab.call("studies.next")
    assert tab.call("trends.of_level", level=LEVEL)["pending"]


def test_learn_reports_no_failure_once_another_tab_has_made_the_studies(tab, browser):
    browser.database.failing = "full"
    tab.call.answer("studies.next")
    browser.database.failing = None
    browser.tab().study()
    assert tab.learn()["failure"] is None
