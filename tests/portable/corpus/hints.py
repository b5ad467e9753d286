"""No-guess and daily boards, games played by hints, the lesson and the drills."""


def script(call):
    call("hint.warm")
    levels = ("9x9-10-noguess", "8x8-22-noguess", "8x9-16-opening", "9x8-16-opening", "6x6-9-safe")
    records = [call("play.fresh", id="ab", date=1, level=level) for level in levels]
    records.append(call("daily.record", id="ab", date=1, day="2026-12-31"))
    for seed, record in enumerate(records):
        play_by_hints(call, record, f"{seed:x}")
    call("play.load", record=call("play.fresh", id="ab", date=1, level="2x4-1-noguess"), played=0)
    call.answer("play.move", gesture="dig", tile=0, at=0, seed="1")

    for entry in call("learn.skills"):
        faces = call("learn.drill", skill=entry["skill"], seed="2a")["faces"]
        call("learn.answer", skill=entry["skill"], seed="2a", tile=faces.index("H"))
    for step in range(8):
        call("learn.lesson", step=step)
        for tile in (15, 21):
            call("learn.lesson_move", step=step, gesture="dig", tile=tile)


def play_by_hints(call, record, seed):
    """Open each hinted tile, and now and then flag a mine of its proof, or the tile itself."""
    view, at = call("play.load", record=record, played=0), 0
    while view["status"] != "won":
        at += 1
        reason = call("hint.hint", at=at)["reason"]
        tile = reason["tile"] or 0
        if at % 5 == 0:
            call("hint.odds", at=at)
            for flag in [*reason["mines"][:1], tile]:
                call("play.move", gesture="flag", tile=flag, at=at, seed=seed)
            call("hint.hint", at=at)
            call("play.move", gesture="flag", tile=tile, at=at, seed=seed)
        view = call("play.move", gesture="dig", tile=tile, at=at, seed=seed)["view"]
        call("play.resume", at=at)
