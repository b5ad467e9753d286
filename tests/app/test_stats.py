import datetime
import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surefoot.app.stats.daily import daily_streaks
from surefoot.app.storage.summaries import summary_of
from tests.app.tabs import Browser
from tests.coach.games import played

EASY = "9x9-10-safe"
SUMMARY = summary_of(played(".*", "open 0"))


def game(result="won", time=5000, level=EASY, origin="fresh", odds=False):
    ranked = origin == "fresh" and not odds
    fields = {"result": result, "time": time, "level": level, "origin": origin, "ranked": ranked}
    return SUMMARY | fields


def tab_with(games):
    tab = Browser().tab()
    for date, summary in enumerate(games):
        tab.browser.summaries[str(date)] = summary | {"id": str(date), "date": date}
    return tab


def stats(*games):
    return tab_with(games).stats()["levels"]


def test_a_level_shows_its_wins_and_streaks():
    results = ["won", "won", "won", "lost", "won", "left", "won", "playing"]
    (easy,) = stats(*[game(result) for result in results])
    assert (easy["played"], easy["percent"]) == (7, 71)
    assert (easy["streak"], easy["bestStreak"]) == (1, 3)


@pytest.mark.parametrize("origin", ["retry", "takeback", "challenge", "daily", "imported"])
def test_a_board_that_is_not_fresh_changes_no_figure(origin):
    others = [game(time=1, origin=origin), game("lost", origin=origin)]
    assert stats(game(), *others) == stats(game())
    assert stats(*others) == []


def test_showing_the_odds_can_neither_pad_a_streak_nor_save_one():
    (won,) = stats(game(), game(time=1, odds=True))
    assert (won["percent"], won["streak"], won["average"]) == (100, 1, 5000)
    assert won["bests"] == [{"id": "0", "date": 0, "time": 5000}]
    assert stats(game(), game("lost", odds=True))[0]["streak"] == 0


def test_listed_levels_come_first_in_their_own_order():
    order = ["9x9-10-opening", "9x9-10-noguess", EASY, "16x30-99-safe", "7x7-7-safe", "5x5-5-safe"]
    history = [game(level=order[at]) for at in (4, 3, 5, 2, 1, 0)]
    assert [level["title"] for level in stats(*history)] == [
        "Pocket Beginner",
        "Pocket Beginner · no guess",
        "Wide Easy",
        "Classic Expert",
        "7×7 / 7",
        "5×5 / 5",
    ]


def moving_average(values):
    """Over a sixth of the values on each side, or two, with weights that fall evenly."""
    reach, places = max(2, len(values) // 6), range(len(values))
    weights = [[max(0, reach + 1 - abs(other - at)) for other in places] for at in places]
    return [sum(map(operator.mul, row, values)) // sum(row) for row in weights]


@given(st.lists(st.integers(0, 40), min_size=1, max_size=30), st.sampled_from([1, 9]))
def test_bests_are_the_five_fastest_and_the_chart_the_last_hundred(times, repeats):
    times = times * repeats
    tab = tab_with([game(time=time) for time in times])
    (easy,), chart = tab.stats()["levels"], tab.call("stats.times", level=EASY)
    fastest = sorted(range(len(times)), key=times.__getitem__)[:5]
    assert [best["date"] for best in easy["bests"]] == fastest
    assert [point["value"] for point in chart] == times[-100:]
    assert [point["trend"] for point in chart] == moving_average(times[-100:])
    assert easy["average"] == sum(times[-10:]) // len(times[-10:])


def test_the_list_has_the_latest_games_that_are_over_however_many_are_not():
    tab = tab_with([game(), game("left"), game("lost"), *[game("playing")] * 9])
    listed = tab.history(count=2)
    assert [(row["result"], row["reviewable"]) for row in listed] == [
        ("Lost", True),
        ("Left", False),
    ]


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [([], 0, 0), ([10, 9, 9], 2, 2), ([8, 9], 2, 2), ([7, 8], 0, 2), ([1, 10, 3, 2], 1, 3)],
)
def test_a_daily_streak_stands_until_a_whole_day_is_missed(days, streak, best):
    assert daily_streaks([f"2026-05-{day:02}" for day in days], "2026-05-10") == (streak, best)


@pytest.mark.parametrize("year", [1999, 2027, 2099])
def test_a_daily_streak_runs_through_months_years_and_leap_days(year):
    days = [str(datetime.date(year, 1, 1) + datetime.timedelta(day)) for day in range(800)]
    assert daily_streaks(days, days[-1]) == (800, 800)


def test_the_list_is_filtered_by_level_and_by_result():
    tab = tab_with([game(), game("lost"), game(level="5x5-5-safe"), game("left")])
    assert tab.stats()["latest"] == EASY
    assert [row["id"] for row in tab.history(outcome="won")] == ["2", "0"]
    assert [row["id"] for row in tab.history(EASY)] == ["3", "1", "0"]
    assert tab.call("stats.games", level=EASY, outcome="all", count=1)["total"] == 3


def test_the_games_are_listed_after_the_engine_has_started_again():
    assert tab_with([game()]).call("stats.games", level=None, outcome="all", count=9)["total"] == 1


def test_a_day_too_far_ahead_for_any_traveller_is_no_streak_yet():
    assert [daily_streaks([f"2027-01-0{day}"], "2027-01-01")[0] for day in (3, 4)] == [1, 0]
