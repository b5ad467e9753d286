"""Whole games with every gesture, saved, reloaded and retried."""

import random


def script(call):
    rng = random.Random(1)
    for level in ("pocket-beginner", "classic-expert", "2x2-3-safe", "40x40-20-opening"):
        view = call("play.load", record=call("play.fresh", id="ab", date=1, level=level), played=0)
        size, at = view["rows"] * view["columns"], 2**40
        while view["status"] in ("ready", "playing"):
            at += rng.randrange(900)
            gesture = rng.choice(["dig", "dig", "mark", "flag", "chord"])
            seed = f"{rng.getrandbits(64):x}"
            tile = rng.randrange(size)
            view = call("play.move", gesture=gesture, tile=tile, at=at, seed=seed)["view"]
            call("play.pause", at=at + 5)
            call("play.resume", at=at + 50)
        call("play.saved", events=1)
        record = call("play.saved", events=None)["record"]
        call("play.load", record=record, played=0)
        call("play.load", record=call("play.retry", id="cd", date=2, record=record), played=0)
        call.answer("play.move", gesture="dig", tile=0, at=0, seed="0")
    for level in ("5x5-99-safe", "é×٣", "3x3-1-opening", "101x9-1-safe", " Wide-Easy "):
        call.answer("play.fresh", id="ab", date=1, level=level)
