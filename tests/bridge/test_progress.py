import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surefoot.bridge import progress
from surefoot.errors import FormatError
from tests.coach.games import played

EASY = "9x9-10-safe"


def game(result="won", time=5000, level=EASY, origin="fresh", odds=False):
    return level, result, time, origin == "fresh" and not odds, origin


def stats(*games):
    return progress.stats(*([game[field] for game in games] for field in range(5)))


def test_a_level_shows_its_wins_and_streaks():
    results = ["won", "won", "won", "lost", "won", "left", "won"]
    (easy,) = stats(*[game(result) for result in results])
    assert (easy["played"], easy["won"], easy["percent"]) == (7, 5, 71)
    assert (easy["streak"], easy["bestStreak"]) == (1, 3)


@pytest.mark.parametrize("origin", ["retry", "challenge", "daily", "imported"])
def test_a_board_that_is_not_fresh_changes_no_figure(origin):
    others = [game(time=1, origin=origin), game("lost", origin=origin)]
    assert stats(game(), *others) == stats(game())
    assert stats(*others) == []


def test_showing_the_odds_can_neither_pad_a_streak_nor_save_one():
    (won,) = stats(game(), game(time=1, odds=True))
    assert (won["won"], won["streak"], won["bests"], won["chart"]) == (2, 1, [0], [0])
    assert stats(game(), game("lost", odds=True))[0]["streak"] == 0


def test_listed_levels_come_first_in_their_own_order():
    order = ["9x9-10-opening", "9x9-10-noguess", EASY, "16x30-99-safe", "7x7-7-safe", "5x5-5-safe"]
    history = [game(level=order[at]) for at in (4, 3, 5, 2, 1, 0)]
    assert [level["level"] for level in stats(*history)] == order


@given(st.lists(st.integers(0, 40), min_size=1, max_size=30), st.sampled_from([1, 9]))
def test_bests_are_the_five_fastest_and_the_chart_the_last_hundred(times, repeats):
    times = times * repeats
    (easy,) = stats(*[game(time=time) for time in times])
    assert easy["bests"] == sorted(range(len(times)), key=times.__getitem__)[:5]
    assert easy["chart"] == list(range(len(times)))[-100:]


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [([], 0, 0), ([10, 9, 9], 2, 2), ([8, 9], 2, 2), ([7, 8], 0, 2), ([1, 10, 3, 2], 1, 3)],
)
def test_a_daily_streak_stands_until_a_whole_day_is_missed(days, streak, best):
    answer = progress.daily([f"2026-05-{day:02}" for day in days], "2026-05-10")
    assert answer == {"streak": streak, "bestStreak": best, "wonToday": 10 in days}


@pytest.mark.parametrize("year", [1999, 2027, 2099])
def test_a_daily_streak_runs_through_months_years_and_leap_days(year):
    days = [str(datetime.date(year, 1, 1) + datetime.timedelta(day)) for day in range(800)]
    assert progress.daily(days, days[-1])["streak"] == 800


@pytest.mark.parametrize(
    ("counts", "seconds", "own", "sentence"),
    [
        ((1204, 800, 40), 30, [], "Faster than 68% of 1,204 clears"),
        ((1, 0, 1), 30, [], "Faster than 50% of 1 clear"),
        ((7, 4, 1), 30, [20, 30, 40], "Faster than 75% of 4 clears"),
        ((3, 0, 2), 4000, [9000], "Faster than 25% of 2 clears"),
        ((2_000_005, 2_000_004, 0), 30, [], "Faster than 99% of 2,000,005 clears"),
    ],
)
def test_ties_count_half_and_own_times_are_taken_out(counts, seconds, own, sentence):
    assert progress.compare(seconds, own, *counts) == sentence


@pytest.mark.parametrize(
    ("counts", "own"),
    [
        ((0, 0, 0), []),
        ((2, 1, 0), [20, 40]),
        ((5, 4, 2), []),
        ((5, -1, 2), []),
        ((5, 0, 0), [40]),
        ((5, 0, 0), [30]),
        ((5, 5, 0), [20]),
        (("5", 1, 1), []),
        ((5.5, 1, 1), []),
        ((5, True, 1), []),
        ((5, 1), []),
    ],
)
def test_no_comparison_with_no_others_or_with_counts_that_do_not_add_up(counts, own):
    assert progress.compare(30, own, *counts) is None


def test_the_skill_missed_most_is_suggested_and_the_latest_among_equals():
    assert progress.suggest([["1-2", "count"], [], ["1-2"], ["1-1"]]) == "1-2"
    assert progress.suggest([["count"], ["1-2"]]) == "count"
    assert progress.suggest([[], []]) is None


RECORD = played("..*.. .....", "open 0, flag 2, hint 7, open 7, chord 7, open 4").record.to_json()
HEADER = {"surefoot": "backup", "version": 1}

scraps = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["open", "odds", "hint", "daily", "*....", "2x5-1-noguess", "2026-13-00"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=6,
)


@st.composite
def damaged(draw, data):
    """JSON data with one part, at any depth, replaced or removed."""
    if not isinstance(data, dict | list) or draw(st.integers(0, 9)) == 9:
        return draw(scraps)
    copy = data.copy()
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    if draw(st.integers(0, 4)) == 4:
        del copy[key]
    else:
        copy[key] = draw(damaged(data[key]))
    return copy


def test_a_checked_record_is_clean_and_its_summary_comes_from_replaying_it():
    padded = RECORD | {"result": "lost", "events": [*RECORD["events"], [9000, "flag", 0, 2]]}
    checked = progress.check(padded)
    assert checked["record"] == RECORD
    assert (checked["summary"]["result"], checked["summary"]["time"]) == ("won", 15_000)


@given(damaged(RECORD))
def test_a_damaged_record_is_refused_or_comes_back_clean(record):
    try:
        checked = progress.check(record)
    except FormatError:
        return
    assert progress.check(checked["record"]) == checked


@pytest.mark.parametrize(
    ("header", "games", "cause"),
    [
        (RECORD, None, "not a Surefoot backup"),
        (HEADER | {"version": 2}, None, "format 2. Update"),
        (HEADER | {"version": True}, 0, '"version"'),
        (HEADER, None, '"games"'),
    ],
)
def test_a_bad_backup_is_refused_with_the_cause(header, games, cause):
    with pytest.raises(FormatError, match=cause):
        progress.check_backup(header, games)


@given(damaged(HEADER))
def test_only_a_sound_backup_header_passes(header):
    try:
        progress.check_backup(header, 0)
    except FormatError:
        return
    assert header == HEADER
