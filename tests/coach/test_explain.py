import random
import re
from collections import Counter
from itertools import combinations

import pytest

from surefoot.coach.explain import MOST_STEPS, Explainer
from surefoot.dealer.deal import deal
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.rules.board import Board
from surefoot.rules.layout import Layout
from surefoot.rules.levels import read_level
from surefoot.solver.proofs import EFFORT
from tests.solver.layouts import drawn, fitting_layouts, scattered, small_positions


def flagged(mines, *rows):
    position = drawn(mines, *rows)
    position.flags = {tile for tile, face in enumerate("".join(rows)) if face == "F"}
    return position


def turns(rows):
    """Some rows in all eight directions."""
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield rows
        yield rows[::-1]


def follows(position, step, known):
    """Whether every way to meet the step's own numbers, with the marked tiles that are `known`,
    agrees with all its marks. The mine total is allowed only where the step speaks of it."""
    marks = dict.fromkeys(step["mines"], True) | dict.fromkeys(step["safe"], False)
    given = {tile for tile in marks if tile in known and marks[tile]}
    free = [tile for tile in position.covered() if tile not in marks or tile not in known]
    counts = re.search("mines? (is |are )?left|accounted for|small step", step["text"])
    ways = [
        mines
        for size in ([position.mines - len(given)] if counts else range(len(free) + 1))
        for mines in map(given.union, combinations(free, size))
        if all(
            len(mines.intersection(position.grid.neighbours[tile])) == position.numbers[tile]
            for tile in step["clues"]
        )
    ]
    return ways and all((tile in mines) == mine for mines in ways for tile, mine in marks.items())


def positions():
    rng = random.Random(1)
    for position in small_positions(500, most_covered=9):
        position.flags = {tile for tile in position.covered() if rng.random() < 0.2}
        yield position
    for _ in range(150):
        yield scattered(rng, 4, 4, 4, 6)
    yield drawn(2, "H121H", "HHHHH")
    yield drawn(2, "H1221H", "HHHHHH")


def test_just_the_certain_tiles_are_explained_and_each_steps_clues_alone_prove_it():
    skills = Counter()
    for position in positions():
        layouts, explainer = fitting_layouts(position), Explainer(position)
        proved_flags = position.flags.intersection(*layouts)
        checked = []
        for tile in position.covered():
            reason, truths = finish(explainer.tile(tile)), {tile in mines for mines in layouts}
            assert truths == ({reason.mine} if reason else {True, False})
            if not reason:
                continue
            data, known = reason.to_json(), proved_flags - {tile}
            assert tile in data["mines" if reason.mine else "safe"]
            for step in data["steps"] or [data]:
                if (step["spoken"], known) not in checked:
                    assert follows(position, step, known), (str(position), position.mines, step)
                    checked.append((step["spoken"], known))
                known = known.union(step["mines"], step["safe"])
            skills[reason.skill] += 1
    assert set(skills) == set(EFFORT)


def test_a_safe_tile_is_found_whenever_there_is_one():
    for position in small_positions(300, most_covered=9):
        safe = set(position.covered()).difference(*fitting_layouts(position))
        reason = finish(Explainer(position).safe())
        assert reason.tile in safe if safe else reason is None


@pytest.mark.parametrize(
    ("skill", "mines", "rows"),
    [
        ("1-1", 3, ["11H", "HHH", "HHH"]),
        ("1-2", 4, ["H122H", "HHHHH", "HHHHH"]),
        ("1-2-1", 4, ["HH121HH", "HHHHHHH", "HHHHHHH"]),
        ("1-2-1", 5, ["H11211H", "HHHHHHH", "HHHHHHH"]),
        ("1-2-2-1", 4, ["H1221H", "HHHHHH", "HHHHHH"]),
        ("1-2-1", 5, ["01110", "01F10", "H232H", "HHHHH", "HHHHH"]),
        ("1-2-1", 5, ["01110", "01H10", "H232H", "HHHHH", "HHHHH"]),
        ("overlap", 6, ["H13H", "HHHH", "HHHH"]),
    ],
)
def test_a_pattern_is_named_in_every_direction_and_after_known_mines(skill, mines, rows):
    for turned in turns(rows):
        position = flagged(mines, *turned)
        explainer = Explainer(position)
        reasons = [finish(explainer.tile(tile)) for tile in position.covered()]
        assert skill in {reason.skill for reason in reasons if reason}


def test_a_pattern_outlines_its_numbers_and_says_the_same_aloud():
    position = drawn(4, "HH121HH", "HHHHHHH", "HHHHHHH")
    data = finish(Explainer(position).safe(near=10)).to_json()
    assert (data["tile"], data["title"], data["steps"]) == (10, "The 1-2-1 pattern", [])
    assert (sorted(data["clues"]), sorted(data["mines"])) == ([2, 3, 4], [9, 11])
    assert data["spoken"].startswith(f"Row 2, column 4 is safe. {data['text']} Outlined: 1 at row")


def test_the_easiest_proof_wins_over_a_nearer_one():
    position = drawn(5, "H121HHHH0", "HHHHHHHHH", "HHHHHHHHH")
    assert finish(Explainer(position).safe(near=11)).skill == "satisfied"


@pytest.mark.parametrize(("near", "tile"), [(None, 2), (0, 2), (6, 4)])
def test_of_equally_easy_tiles_the_nearest_wins(near, tile):
    assert finish(Explainer(drawn(1, "HHH0HHH")).safe(near)).tile == tile


def test_an_unflagged_mine_gets_a_step_and_a_flagged_one_needs_none():
    bare = finish(Explainer(flagged(2, "1H1HHH")).safe()).to_json()
    assert [step["clues"] for step in bare["steps"]] == [[0], [2]]
    assert bare["text"].endswith("That mine is proved by another number.")
    marked = finish(Explainer(flagged(2, "1F1HHH")).safe()).to_json()
    assert (marked["tile"], marked["mines"], marked["steps"]) == (3, [1], [])


def test_a_flag_that_cannot_be_proved_proves_nothing():
    assert finish(Explainer(flagged(2, "F1HHH")).safe()) is None


def test_a_flag_is_not_the_reason_for_the_tile_that_proves_it():
    position = flagged(2, "111H", "HHHH", "HHHH")
    position.flags = {5}
    assert finish(Explainer(position).tile(6)).skill == "1-1"


def test_the_exact_count_says_so_and_cites_only_the_numbers_that_matter():
    rng, cited = random.Random(1), []
    while len(cited) < 5:
        position = scattered(rng, 7, 7, 10, 14)
        explainer = Explainer(position)
        for reason in filter(None, map(finish, map(explainer.tile, position.covered()))):
            if reason.skill == "exact" and "left" not in reason.text:
                assert "try every way" in reason.text
                cited.append(len(reason.to_json()["clues"]))
    assert min(cited) >= 3
    assert sum(cited) / len(cited) < 7


def test_counting_the_last_mines_of_a_large_board_is_not_a_lecture():
    grid = read_level("30x30-1-safe").grid
    wall = [1, 30, 31]
    mines = wall + [row * 30 + column for row in range(5, 30, 3) for column in range(5, 30, 3)]
    position, layout = drawn(len(mines), *["H" * 30] * 30), Layout(grid, mines)
    for tile in set(range(1, grid.size)) - set(mines):
        position.numbers[tile] = layout.numbers[tile]
    data = finish(Explainer(position).safe()).to_json()
    assert (data["tile"], len(data["steps"])) == (0, 2)
    assert "Count" in data["title"]


def test_reasons_alone_clear_a_no_guess_board_in_few_steps_each():
    level = read_level("12x12-34-noguess")
    for seed in range(8):
        board = Board(level.grid, level.mines, finish(deal(level, 70, Random(seed))))
        board.open(70)
        while not board.finished:
            reason = finish(Explainer(board.position).safe(near=seed))
            assert reason.skill != "exact"
            assert len(reason.to_json()["steps"]) <= MOST_STEPS
            board.open(reason.tile)
        assert board.status == "won"
