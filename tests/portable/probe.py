"""Verbs of the tests' own, for portable code that is to be run or timed by itself.

Both runtimes take this file as the bridge's group `probe`.
"""

from surefoot.dealer.deal import deal_marked
from surefoot.dealer.random import Random
from surefoot.rules.levels import read_level


def deal(level, seed):
    layout, start = yield from deal_marked(read_level(level), Random(seed))
    return {"mines": layout.mines, "start": start}
