"""Reading a replay, on CPython and on the page's MicroPython, as it grows tenfold.

The baseline is the shortest replay: a Classic Expert win, with as many mouse movements
as a speed player's. The longer ones have more, and should cost no more per megabyte.
"""

import json
import statistics
import time

from surefoot.dealer.plain import deal_plain
from surefoot.dealer.random import Random
from surefoot.formats.files import File, read_file
from surefoot.formats.rawvf import write_rawvf
from surefoot.jobs import finish
from surefoot.rules.game import Game
from surefoot.rules.levels import read_level
from surefoot.rules.record import OPEN, Record
from tests.portable.runtimes import Transcript, on_micropython

MOVEMENTS = (7_500, 75_000, 750_000)
RUNS = 3


def replay(movements: int) -> str:
    level = read_level("classic-expert")
    layout = deal_plain(level, 0, Random(1))
    game = Game(Record("ab", 1, level, layout=layout))
    for tile in range(level.grid.size):
        if game.board.can_open(tile) and not layout.is_mine(tile):
            game.play(OPEN, tile, 100 * tile)
    moving = "Events:\n" + "0.00 mv 30 16 (469 243)\n" * movements
    return write_rawvf(game.record, layout).replace("Events:\n", moving)


def on_cpython(text: str) -> float:
    start = time.process_time()
    finish(read_file(File("", text.encode(), "ab", 1)))
    return 1000 * (time.process_time() - start)


def call_for(text: str) -> dict[str, object]:
    arguments = {"file": Transcript().hand(text), "now": {"seed": "a", "date": 1}}
    loaded = json.dumps({"value": None})  # The engine's rest loads, and then storage fails.
    return {"verb": "files.read", "text": json.dumps(arguments), "replies": [loaded], "new": True}


def main() -> None:
    print(f"{'MB':>6}{'CPython ms':>13}{'per MB':>8}{'MicroPython ms':>17}{'per MB':>8}")
    for movements in MOVEMENTS:
        text = replay(movements)
        size = len(text) / 1e6
        ours = statistics.median(on_cpython(text) for _ in range(RUNS))
        warm_up = call_for(replay(0))
        page = on_micropython([warm_up, call_for(text)])["milliseconds"][1]
        print(f"{size:6.1f}{ours:13.0f}{ours / size:8.0f}{page:17.0f}{page / size:8.0f}")


if __name__ == "__main__":
    main()
