from collections import Counter
from math import comb, sqrt

import pytest

from surefoot.dealer.plain import deal_plain
from surefoot.dealer.random import Random
from surefoot.rules.levels import read_level


def test_the_generator_is_splitmix64():
    random = Random(1234567)
    assert [random.next64(), random.next64()] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize(
    ("key", "first", "kept_free"),
    [
        ("3x3-3-safe", 4, {4}),
        ("3x4-2-opening", 0, {0, 1, 4, 5}),
        ("4x4-3-opening", 5, {0, 1, 2, 4, 5, 6, 8, 9, 10}),
    ],
)
def test_every_layout_that_the_rule_allows_is_equally_likely(key, first, kept_free):
    level, each = read_level(key), 200
    layouts = comb(level.grid.size - len(kept_free), level.mines)
    deals = (deal_plain(level, first, Random(seed)) for seed in range(layouts * each))
    seen = Counter(frozenset(layout.mines) for layout in deals)
    assert len(seen) == layouts
    assert not any(mines & kept_free for mines in seen)
    chi_squared, freedom = sum((count - each) ** 2 / each for count in seen.values()), layouts - 1
    assert abs(chi_squared - freedom) < 3.5 * sqrt(2 * freedom)
