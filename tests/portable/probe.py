"""Verbs of the tests' own, for portable code that is to be run or timed by itself.

Both runtimes take this file as the feature `probe`.
"""

from surefoot.dealer.deal import deal_marked
from surefoot.dealer.random import Random
from surefoot.rules.levels import read_level


class Verbs:
    def __init__(self, context):
        pass

    def deal(self, level, seed):
        layout, start = yield from deal_marked(read_level(level), Random(seed))
        return {"mines": layout.mines, "start": start}
