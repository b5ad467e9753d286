import random
from collections import Counter
from itertools import combinations

import pytest

from surefoot.dealer.clearing import Bits, Clearing
from surefoot.dealer.deal import deal, deal_by_rejection
from surefoot.dealer.draft import Draft
from surefoot.dealer.plain import deal_plain, room_for_mines
from surefoot.dealer.random import Random
from surefoot.errors import DealError
from surefoot.jobs import finish
from surefoot.rules.layout import Layout
from surefoot.rules.levels import LISTED_KEYS, NO_GUESS, Level, read_level
from tests.dealer.checker import confirms
from web.build.engine import bundles


def draft_clears(layout, first):
    draft = Draft(layout.grid)
    for tile in range(layout.grid.size):
        draft.hide(draft.at(tile), layout.is_mine(tile))
    draft.settle([draft.at(first)])
    while draft.try_a_number():
        pass
    return draft.cleared


def test_the_dealer_and_a_plain_player_agree_on_which_boards_logic_clears():
    rng, verdicts = random.Random(1), Counter()
    for seed in range(1500):
        rows, columns = rng.randint(1, 9), rng.randint(5, 9)
        level = Level(rows, columns, rng.randint(1, rows * columns // 4), NO_GUESS)
        first, bits = rng.randrange(rows * columns), Bits(level.grid)
        layout = deal_plain(level, first, Random(seed))
        cleared = finish(Clearing(bits, bits.of(layout.mines), bits.of([first])).run(0))
        assert cleared == draft_clears(layout, first) == confirms(layout, first), (level.key, seed)
        verdicts[cleared] += 1
    assert min(verdicts[True], verdicts[False]) > 200


@pytest.mark.parametrize(
    "key",
    [
        *sorted(key for key in LISTED_KEYS if key.endswith(NO_GUESS)),
        *(f"{size}-noguess" for size in ("16x30-130", "16x30-240", "9x9-60", "3x40-25", "4x4-7")),
    ],
)
def test_a_no_guess_board_is_cleared_by_logic_from_whichever_tile_is_first(key):
    level, rng = read_level(key), random.Random(key)
    for seed in range(12):
        first = rng.randrange(level.grid.size) if seed else 0
        layout = finish(deal(level, first, Random(seed)))
        assert len(layout.mines) == level.mines
        assert confirms(layout, first)


def test_rejection_makes_every_fair_board_equally_likely():
    level, source = Level(3, 4, 2, NO_GUESS), Random(1)
    layouts = combinations(room_for_mines(level, 0), 2)
    fair = {mines for mines in layouts if confirms(Layout(level.grid, mines), 0)}
    deals = [finish(deal_by_rejection(level, 0, source)) for _ in range(300 * len(fair))]
    seen = Counter(tuple(layout.mines) for layout in deals)
    assert set(seen) == fair
    assert 1 < len(fair) < 28
    assert all(240 < count < 360 for count in seen.values())


def test_repair_spoils_no_deduction_on_a_board_of_any_shape_and_density():
    rng = random.Random(2)
    for seed in range(400):
        rows, columns = rng.randint(3, 12), rng.randint(4, 16)
        level = Level(rows, columns, rng.randint(1, rows * columns - 9), NO_GUESS)
        first = rng.randrange(level.grid.size)
        layout = finish(deal(level, first, Random(seed)))
        assert len(layout.mines) == level.mines
        assert confirms(layout, first), (level.key, seed)


@pytest.mark.parametrize("mines", [2000, 3000, 4000, 5000, 9000])
def test_the_largest_board_is_dealt_in_short_steps_and_few_enough_for_the_page(mines):
    level = read_level(f"100x100-{mines}-noguess")
    job, progress = deal(level, 5050, Random(1)), []
    try:
        while True:
            progress.append(next(job))
    except StopIteration as stop:
        layout = stop.value
    assert 250 < len(progress) < 800
    assert progress == sorted(progress)
    assert 0.8 < progress[-1] <= 1
    bits = Bits(level.grid)
    assert len(layout.mines) == mines
    assert finish(Clearing(bits, bits.of(layout.mines), bits.of([5050])).run(0))


def test_a_level_with_no_fair_board_is_refused_and_not_dealt_plain():
    with pytest.raises(DealError, match=r"No 2×4 board .* needs no guess"):
        finish(deal(read_level("2x4-1-noguess"), 0, Random(1)))


def test_the_first_move_downloads_no_proofs_odds_hints_or_rare_dealers():
    paths = " ".join(bundles()["first"])
    assert "dealer/clearing" in paths
    assert not any(
        name in paths for name in ("proofs", "odds", "hint", "repair", "draft", "staged", "grade")
    )
