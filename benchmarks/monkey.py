"""The test suite's monkey, for 100,000 inputs or as many as the first argument says."""

import sys
import time
from collections import Counter

from benchmarks.browser import Bench, bench
from tests.browser.monkey import let_loose
from tests.browser.player import Player

ROUND = 10_000


def run(site: Bench, inputs: int) -> None:
    sent: Counter[str] = Counter()
    results: Counter[str] = Counter()
    began = time.monotonic()
    for seed, done in enumerate(range(0, inputs, ROUND)):
        with site.player(has_touch=True, service_workers="allow") as first:
            second = Player(first.page.context.new_page(), site.address)
            monkey = let_loose(first, second, min(ROUND, inputs - done), seed)
        sent += monkey.sent
        results.update(monkey.finished.values())
        print(f"{sent.total():,} inputs in {time.monotonic() - began:.0f} s", flush=True)
    print(f"No fault. Inputs: {dict(sent)}. Finished games checked: {dict(results)}.")


if __name__ == "__main__":
    with bench() as site:
        run(site, int(sys.argv[1]) if sys.argv[1:] else 100_000)
