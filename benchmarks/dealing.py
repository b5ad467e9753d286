"""No-guess dealing beside ms_toollib, on MicroPython too, and checked by an independent player.

The two dealers take turns, board by board, and are timed in CPU time.
"""

import random
from collections.abc import Callable
from statistics import mean, median, quantiles
from time import process_time
from typing import TypeVar

import ms_toollib

from surefoot.dealer.deal import deal
from surefoot.dealer.plain import deal_plain
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.rules.layout import MINED, Layout
from surefoot.rules.levels import LISTED_KEYS, NO_GUESS, read_level
from tests.dealer.checker import confirms
from tests.portable.runtimes import Transcript, assert_same_on_micropython

T = TypeVar("T")

BOARDS = 1_000
CHECKED = 10_000
ROW, COLUMN = 8, 15
CUSTOM = ("16x30-130", "16x30-170", "9x9-35", "30x30-200")


def timed(times: list[float], work: Callable[..., T], *arguments: object) -> T:
    start = process_time()
    result = work(*arguments)
    times.append(1000 * (process_time() - start))
    return result


def spread(times: list[float]) -> str:
    return f"median {median(times):7.2f} ms   p99 {quantiles(times, n=100)[98]:7.2f} ms"


def three_bv(layout: Layout) -> int:
    numbers = [-1 if number == MINED else number for number in layout.numbers]
    columns = layout.grid.columns
    rows = [numbers[at : at + columns] for at in range(0, len(numbers), columns)]
    return int(ms_toollib.cal_bbbv(rows))


def race(mines: int, peer: Callable[..., object]) -> None:
    level = read_level(f"16x30-{mines}-noguess")
    first = level.grid.tile(ROW, COLUMN)
    ours: list[float] = []
    theirs: list[float] = []
    fair, plain = [], []
    for seed in range(BOARDS):
        fair.append(three_bv(timed(ours, finish, deal(level, first, Random(seed)))))
        timed(theirs, peer, 16, 30, mines, ROW, COLUMN)
        plain.append(three_bv(deal_plain(level, first, Random(seed))))
    print(f"{level.key} on CPython, {BOARDS} boards")
    print(f"  {'surefoot':<36}{spread(ours)}   {median(ours) / median(theirs):.2f}× the peer")
    print(f"  {'ms_toollib.' + peer.__name__:<36}{spread(theirs)}")
    print(f"  mean 3BV {mean(fair):.1f}, which is {mean(fair) / mean(plain):.1%} of plain boards'")


def on_micropython(key: str, boards: int) -> list[float]:
    """The CPU time of a deal from a random tile, once the engine is loaded."""
    call = Transcript()
    call("probe.deal", level="9x9-10-safe", seed=0)
    for seed in range(boards):
        call("probe.deal", level=key, seed=seed)
    return list(assert_same_on_micropython(call)["cpu"][1:])


def check() -> None:
    keys = sorted(key for key in LISTED_KEYS if key.endswith(NO_GUESS))
    keys += [f"{size}-{NO_GUESS}" for size in CUSTOM]
    rng, confirmed = random.Random(1), 0
    for seed in range(CHECKED):
        level = read_level(keys[seed % len(keys)])
        first = rng.randrange(level.grid.size)
        confirmed += confirms(finish(deal(level, first, Random(seed))), first)
    print(f"{confirmed} of {CHECKED} boards over {len(keys)} levels confirmed by the checker")


def main() -> None:
    race(99, ms_toollib.laymine_solvable)
    race(130, ms_toollib.laymine_solvable_adjust)
    print("Dealing on MicroPython, run by Node")
    print(f"  {'16x30-99-noguess':<36}{spread(on_micropython('16x30-99-noguess', BOARDS))}")
    for key in (f"100x100-{mines}-noguess" for mines in (2000, 3000, 4000, 5000)):
        print(f"  {key:<36}median {median(on_micropython(key, 3)):7.0f} ms")
    check()


if __name__ == "__main__":
    main()
