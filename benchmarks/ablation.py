"""What each idea in choosing a guess is worth: the same boards, played without it.

Games alternate between Classic Expert from a safe corner and from an opening. The interval
is 95%, for the paired difference. Give the number of boards as the only argument.
"""

import statistics
import sys
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from unittest.mock import patch

from surefoot.library.autoplay import play_game
from surefoot.library.series import Series
from surefoot.rules.board import WON
from surefoot.rules.levels import read_level
from surefoot.solver import guess, lookahead

SERIES = [Series(read_level(key), seed=2) for key in ("16x30-99-safe", "16x30-99-opening")]


def no_tiles(*_: object) -> Generator[float, None, list[int]]:
    yield 0.0
    return []


WITHOUT: dict[str, Callable[[], AbstractContextManager[object]]] = {
    "all of them": partial(
        patch.multiple, guess, ENDGAME_LAYOUTS=0, coin_flips=no_tiles, LOOK_AHEAD_STEPS=0
    ),
    "look-ahead": partial(patch.object, guess, "LOOK_AHEAD_STEPS", 0),
    "the endgame search": partial(patch.object, guess, "ENDGAME_LAYOUTS", 0),
    "taking 50/50s at once": partial(patch.object, guess, "coin_flips", no_tiles),
    "passing over dead tiles": partial(patch.object, lookahead, "_is_dead", lambda *_: False),
}


def wins(boards: int, change: AbstractContextManager[object]) -> list[bool]:
    with change:
        return [play_game(SERIES[number % 2], number) == WON for number in range(boards)]


def main(boards: int) -> None:
    full = wins(boards, nullcontext())
    print(f"The full player wins {statistics.fmean(full):.2%} of {boards:,} boards", flush=True)
    for idea, change in WITHOUT.items():
        gains = [100 * (a - b) for a, b in zip(full, wins(boards, change()), strict=True)]
        reach = 1.96 * statistics.stdev(gains) / boards**0.5
        print(f"  {idea:25}{statistics.fmean(gains):+6.2f} ± {reach:.2f} points", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20_000)
