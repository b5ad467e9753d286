"""Games studied, the advice that they lead to, and every source of practice."""

from surefoot.coach.practice.rows import DIFFICULTY
from tests.coach.games import bot_game
from tests.coach.players import Simulated
from tests.referee.tabs import Browser


def script(call):
    browser = Browser()
    games = Simulated("1-1", flags=False).games("9x9-16-opening", 6)
    browser.store(*games, bot_game("9x9-16-opening", 3, slips=0.1))
    tab = browser.tab(call=call)
    tab.learn()
    tab.study()
    call("studies.level", level="9x9-16-opening")
    for source in [*DIFFICULTY, "guess", "mixed", "misses", "game.ab"]:
        puzzle = call("learn.pose", source=source, afresh=True, now=browser.now())["puzzle"]
        if puzzle:
            call("learn.help", now=browser.now())
            call(
                "learn.pick",
                tile=puzzle["faces"].index("H"),
                flag=False,
                took=1234,
                now=browser.now(),
            )
            call("learn.help", now=browser.now())
    tab.learn()
    rows = tab.export()["practice"]
    for row in rows[-3:]:
        for field in row:
            for value in (None, True, 1.5, -1, 2**70, "", "é.1.", [], [[]], {}):
                call.answer("backup.merge", list="practice", number=1, item=row | {field: value})
