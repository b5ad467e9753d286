"""The test suite's monkey, for 100,000 inputs or as many as the first argument says."""

import math
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed

from benchmarks.browser import bench
from tests.browser.monkey import let_loose
from tests.browser.player import Player

ROUND = 5_000
AT_ONCE = 4
"""A monkey spends much of its time waiting for the page, so several share the machine."""


def one_round(seed: int) -> tuple[Counter[str], Counter[str]]:
    with bench() as site, site.player(has_touch=True, service_workers="allow") as first:
        second = Player(first.page.context.new_page(), site.address)
        monkey = let_loose(first, second, ROUND, seed)
    return monkey.sent, Counter(monkey.finished.values())


def run(inputs: int) -> None:
    sent: Counter[str] = Counter()
    results: Counter[str] = Counter()
    began, faults = time.monotonic(), 0
    with ProcessPoolExecutor(AT_ONCE) as pool:
        seeds = {pool.submit(one_round, seed): seed for seed in range(math.ceil(inputs / ROUND))}
        for done in as_completed(seeds):
            if fault := done.exception():
                faults += 1
                print(f"Seed {seeds[done]} found a fault: {fault.__cause__ or fault}", flush=True)
                continue
            sent += done.result()[0]
            results += done.result()[1]
            print(f"{sent.total():,} inputs in {time.monotonic() - began:.0f} s", flush=True)
    print(f"Faults: {faults}. Inputs: {dict(sent)}. Finished games checked: {dict(results)}.")


if __name__ == "__main__":
    run(int(sys.argv[1]) if sys.argv[1:] else 100_000)
