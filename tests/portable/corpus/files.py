"""Every format read and written, whole and damaged, and challenge links."""

import json
import random

from surefoot.rules.levels import NO_GUESS
from tests.app.tabs import Browser
from tests.formats.damage import (
    FILES,
    GENERATED,
    RECORD,
    REPLAYS,
    SCRAPS,
    TYPED,
    VALUES,
    altered,
    corrupted,
    edited,
)
from tests.formats.examples import drawn, played, scattered, won
from tests.formats.programs import avf, clicks_of


def script(call, rounds=60):
    now = Browser().now()

    def read(name, data):
        return call.answer("files.read", file=call.hand(data, name), now=now)

    rng = random.Random(1)
    for name, data in FILES.items():
        assert "result" in read(name, data)
        # The runtimes' JSON parsers differ on malformed text, so records are altered by value.
        for _ in range(0 if name == "a.json" else rounds):
            edit = rng.randrange(9999), rng.choice([0, 0, 1, 1, 2, 9, 9999]), rng.choice(SCRAPS)
            if not edited(data, [edit]).strip().startswith(b"{"):
                read(rng.choice([name, ""]), edited(data, [edit]))
    for _ in range(rounds):
        record = altered(RECORD, [(rng.randrange(9999), rng.choice(VALUES))])
        read("a.json", json.dumps(record).encode())
    for name, data in REPLAYS.items():
        assert "result" in read(name, data)
        call("replays.read", now=now, file=call.hand(data, name), add=True)
        for _ in range(rounds // 6):
            read(name, corrupted(data, rng))
    for text in TYPED:
        for _ in range(rounds):
            read("", edited(text.encode(), [(rng.randrange(1, 16), 0, rng.choice(SCRAPS))]))
    for data in (GENERATED, b".*\n..", b"\x89PNG", b"\x001" * 8, b"9x9:4,4,m0", b"http://a.b"):
        read("", data)
    call("replays.choose", paths=["a.AVF", ".git/a.avf", "é.txt"])
    for seed in range(3):
        layout = scattered(16, 30, 99, seed)
        id = read("", avf(layout, clicks_of(played(layout, seed))))["result"]["id"]
        call("review.start", id=id)
        call("review.figures")
        call("files.write", id=id, format="rawvf")
    read("a.avf", b"\0")
    read("", b"\r\n" * 5000 + FILES["a.rawvf"].replace(b"\n", b"\r" * 200))

    fair = won(drawn(".....", ".....", "....*", "....."), 0, NO_GUESS)
    unfair = won(drawn("....*", "....."), 0, NO_GUESS)
    for game in (fair, unfair, played(scattered(16, 30, 99), seed=1)):
        tab, id = Browser().tab(game, call), game.record.id
        for format in ("record", "rawvf", "mbf"):
            call("files.write", id=id, format=format)
        tab.begin("challenge", text=call("result.challenge", id=id)["fragment"].split("=")[1])
    call("files.write_position", position={"rows": 1, "columns": 3, "mines": 1, "faces": "1FH"})
