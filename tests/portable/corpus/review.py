"""Sloppy games reviewed, looked through at their moments, and tried again from there."""

from tests.app.tabs import Browser
from tests.coach.games import bot_game
from tests.coach.players import Simulated


def script(call):
    games = [bot_game("6x6-7-safe", seed, slips=0.3, lucky=seed % 2) for seed in range(12)]
    games += Simulated().games("9x9-12-opening", 1)
    for game in [*games, bot_game("16x30-99-safe", 1, lucky=True)]:
        tab, id = Browser().tab(game, call), game.record.id
        call("review.verdict", id=id)
        call("review.start", id=id)
        call("review.track")
        review = call("review.start", id=id)["overview"]
        for kind in review["waste"]:
            for index in range(min(len(kind["cases"]), 4)):
                call("review.waste", kind=kind["kind"], index=index)
        for move in [moment["move"] for moment in review["moments"][-4:]] + [len(review["times"])]:
            for verb in ("frame", "odds", "why", "guess"):
                call(f"review.{verb}", move=move)
            tab.act("trial", id=id, move=move, again=True)
    call.answer("review.frame", move=-1)
