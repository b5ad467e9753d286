"""A long history added up, a time compared, and a backup checked."""

import random

from tests.coach.games import played


def history(games):
    """The arguments of `progress.stats`. The times fall, which is the most work."""
    rng = random.Random(1)
    levels = ["9x9-10-noguess", "16x30-99-safe", "9x9-10-safe", "7x7-9-safe", "5x5-3-opening"]
    origins = rng.choices(["fresh", "retry", "daily"], [18, 1, 1], k=games)
    return {
        "levels": rng.choices(levels, k=games),
        "results": rng.choices(["won", "lost", "left"], [8, 1, 1], k=games),
        "times": [9000 + (games - game) // 9 for game in range(games)],
        "ranked": [origin == "fresh" and rng.random() < 0.95 for origin in origins],
        "origins": origins,
    }


def script(call):
    call("progress.stats", **history(2000))
    days = ["2028-03-01", "2028-02-28", "2028-02-29", "2027-12-31", "0000-00-00"]
    call("progress.daily", days=days, today="2028-03-02")
    call("progress.suggest", missed=[["count", "1-2"], [], ["1-1", "1-2", "count"]])
    for total in (1204, 2**53 + 7, 3, "1204", 1e21, None, [1]):
        call("progress.compare", total=total, slower=800, tied=41, seconds=30, own=[30, 5000])
    record = played("..*.. .....", "open 0, flag 2, hint 7, open 7, open 4").record.to_json()
    for field in record:
        for value in (None, True, 1.5, -1, 2**70, "", "é", [], [[]], [[0, [], 0, 0]], {}):
            call.answer("progress.check", record=record | {field: value})
    for header in (None, [], {"surefoot": "backup"}, {"surefoot": "backup", "version": 1}):
        for games in (None, 2):
            call.answer("progress.check_backup", header=header, games=games)
