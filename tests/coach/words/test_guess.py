import pytest

from surefoot.coach.words.guess import describe_choice
from surefoot.coach.words.text import plain
from surefoot.jobs import finish
from surefoot.solver.guess import (
    COMING_FLIP,
    ENDGAME,
    LOOK_AHEAD,
    NO_RISK,
    SAFEST,
    SAFEST_IS_DEAD,
    UNSPLITTABLE,
    Choice,
)
from surefoot.solver.odds import count_odds
from tests.solver.layouts import drawn

POSITION = drawn(3, "H101HHH", "H101HHH")
"""It has 16 layouts. Tile 0 has a mine in half of them, and tile 6 in a quarter."""


def words_for(choice):
    return plain(describe_choice(POSITION, finish(count_odds(POSITION)), choice))


def test_a_riskier_guess_is_set_beside_the_safest_tile():
    assert words_for(Choice(0, 6, LOOK_AHEAD, (8, 2))) == (
        "The best guess is row 1, column 1, with a 50% chance of a mine. "
        "The tile at row 1, column 7 is safer, at 25%. "
        "But it less often leads to a safe move: 13% of the time, against 50%."
    )


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        (Choice(0, 6, ENDGAME, (4, 3)), "only in 3 of the 16 layouts left, against 4."),
        (Choice(6, 6, ENDGAME, (4, 4)), "wins in 4 of the 16 layouts left."),
        (Choice(0, 6, UNSPLITTABLE), "no later number can split this 50/50"),
        (Choice(0, 0, UNSPLITTABLE), "No later number can split this 50/50"),
        (Choice(0, 6, SAFEST_IS_DEAD), "would tell you nothing new"),
        (Choice(0, 6, LOOK_AHEAD, (2, 2)), "a riskier guess next"),
        (Choice(0, 6, COMING_FLIP), "does less to head off a 50/50"),
        (Choice(6, 6, SAFEST), "No tile is safer."),
        (Choice(6, 6, NO_RISK), "no need to guess"),
    ],
)
def test_each_choice_has_its_reason_and_only_an_endgame_is_called_optimal(choice, reason):
    text = words_for(choice)
    assert reason in text
    assert ("optimal" in text) == (choice.why == ENDGAME)
