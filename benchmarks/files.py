"""Reading a replay as it grows tenfold: its time and memory, on CPython and the page's MicroPython.

The baseline is the shortest: a Classic Expert win with as many mouse movements as a speed
player's. The longer ones have more, and should cost no more per megabyte.
"""

import json
import statistics
import time
from collections.abc import Callable

from surefoot.formats.files import File, read_file
from surefoot.formats.rawvf import write_rawvf
from surefoot.jobs import finish
from tests.formats.examples import scattered, won
from tests.formats.programs import avf, clicks_of
from tests.portable.runtimes import Transcript, on_micropython

RUNS = 3
LAYOUT = scattered(16, 30, 99)
GAME = won(LAYOUT, LAYOUT.numbers.index(0))


def as_rawvf(scale: int) -> bytes:
    lines = [f"{n // 100}.{n % 100:02} mv 30 16 ({n % 480} 243)\n" for n in range(7_000 * scale)]
    start, end = write_rawvf(GAME.record, LAYOUT).split("\n1.000 ", 1)
    return f"{start}\n{''.join(lines)}1.000 {end}".encode()


def as_avf(scale: int) -> bytes:
    clicks = clicks_of(GAME)
    movements = [(1, 10 * n, n % 480, 243) for n in range(24_000 * scale)]
    return bytes(avf(LAYOUT, clicks[:3] + movements + clicks[3:]))


def on_cpython(data: bytes) -> float:
    start = time.process_time()
    finish(read_file(File("", data, "ab", 1)))
    return 1000 * (time.process_time() - start)


def call_for(data: bytes) -> dict[str, object]:
    arguments = {"file": Transcript().hand(data), "now": {"seed": "a", "date": 1}}
    loaded = json.dumps({"value": None})  # The engine's rest loads, and then storage fails.
    return {"verb": "files.read", "text": json.dumps(arguments), "replies": [loaded], "new": True}


def measure(name: str, make: Callable[[int], bytes]) -> None:
    for scale in (1, 10, 100):
        data = make(scale)
        size = len(data) / 1e6
        ours = statistics.median(on_cpython(data) for _ in range(RUNS))
        run = on_micropython([call_for(make(0)), call_for(data)])
        assert "result" in run["answers"][1][-1]
        page, memory = run["cpu"][1], run["memory"] / 1e6
        print(
            f"{name:6}{size:6.1f}{ours:13.0f}{ours / size:8.0f}"
            f"{page:17.0f}{page / size:8.0f}{memory:12.0f}"
        )


def main() -> None:
    print(
        f"{'MB':>12}{'CPython ms':>13}{'per MB':>8}{'MicroPython ms':>17}{'per MB':>8}  Memory, MB"
    )
    measure("RAWVF", as_rawvf)
    measure("AVF", as_avf)


if __name__ == "__main__":
    main()
