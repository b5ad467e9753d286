"""A long history added up, a time compared, and a backup written and read."""

import random

from tests.coach.games import played
from tests.referee.tabs import Browser


def script(call):
    rng, browser = random.Random(1), Browser()
    tab = browser.tab(call=call)
    for level in (
        "classic-beginner",
        "wide-easy",
        "7x7-9-safe",
        "9x9-10-tricky",
        *["wide-easy"] * 2,
    ):
        tab.level(level)
        tab.win(rng.randrange(200_000))
        for total in (1204, 2**53 + 7, 3, "1204", 1e21, None, [1]):
            counts = {"total": total, "slower": 800, "tied": 41}
            call("history.counted", id=tab.view["id"], site="a", counts=counts)
            tab.result()
        tab.act("settle")
    backup = tab.export()
    for number, entry in enumerate(list(browser.entries.values()) * 100):
        result = rng.choice(["won", "won", "lost", "left"])
        changes = {"id": f"{number:x}", "date": number, "time": 9000 - number, "result": result}
        browser.entries[changes["id"]] = entry | changes
    browser.entries[tab.view["id"]]["time"] = "?"
    tab.stats()
    tab.history()
    call("history.times", level="9x9-10-safe")
    call("history.bests", picks=tab.picks)

    Browser().tab(call=call).import_(backup | {"unreadable": [{"id": "ab"}, None]})
    record = played("..*.. .....", "open 0, flag 2, hint 7, open 7, open 4").record.to_json()
    for field in record:
        for value in (None, True, 1.5, -1, 2**70, "", "é", [], [[]], [[0, [], 0, 0]], {}):
            item = {"record": record | {field: value}, "report": value}
            call.answer("backup.merge", list="games", number=1, item=item)
    for header in (None, [], {"surefoot": "backup"}, {"surefoot": "backup", "version": 1}):
        for games in (None, 2):
            call.answer("backup.check", header=header, games=games)
