"""A long history added up, a time compared, and a backup written and read."""

import random

from tests.app.tabs import Browser
from tests.coach.games import played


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
            call("result.compare", id=tab.view["id"], site="a", counts=counts)
            tab.result()
        tab.act("save")
    backup = tab.export()
    for number, entry in enumerate(list(browser.summaries.values()) * 100):
        result = rng.choice(["won", "won", "lost", "left"])
        changes = {"id": f"{number:x}", "date": number, "time": 9000 - number, "result": result}
        browser.summaries[changes["id"]] = entry | changes
    browser.summaries[tab.view["id"]]["time"] = "?"
    tab.stats()
    tab.history()
    call("stats.preload")
    call("stats.times", level="9x9-10-safe")
    call("stats.bests", choice=tab.choice)

    other = Browser().tab(call=call)
    other.import_(backup | {"unreadable": [{"id": "ab"}, None]})
    record = played("..*.. .....", "open 0, flag 2, hint 7, open 7, open 4").record.to_json()
    for field in record:
        for value in (None, True, 1.5, -1, 2**70, "", "é", [], [[]], [[0, [], 0, 0]], {}):
            item = {"record": record | {field: value}, "report": value}
            other.restore("games", item)
    for header in ({}, {"surefoot": "backup"}, {"surefoot": "backup", "version": 1}):
        for games in (False, True):
            call.answer("backup.check", header=header, has_games=games)
