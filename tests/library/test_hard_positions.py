"""Positions on which an answer was once incomplete, or a proof left something unsaid."""

from pathlib import Path

import pytest

from surefoot import TooComplexError, best_move, explain, probabilities, read_position

INPUTS = Path(__file__).parents[1] / "coach" / "inputs"


def position(name):
    return read_position((INPUTS / name).read_text())


def test_a_position_too_complex_to_count_is_never_said_to_need_a_guess():
    with pytest.raises(TooComplexError):
        explain(position("explain-empty.mine"))


def test_a_plain_safe_tile_is_found_however_complex_the_rest_is():
    hard = position("best-move-refuses.mine")
    with pytest.raises(TooComplexError):
        probabilities(hard)
    tile = hard.grid.tile(*best_move(hard))
    assert 0 in [hard.numbers[other] for other in hard.grid.neighbours[tile]]
    reasons = explain(hard)
    assert not reasons.complete
    assert "incomplete" in repr(reasons)
    assert any(best_move(hard) in reason.safe for reason in reasons)


def test_a_step_says_what_it_builds_on():
    (reason,) = [each for each in explain(position("exact-unsaid.mine")) if (0, 4) in each.safe]
    assert (reason.safe, reason.known_safe) == ([(0, 4)], [(0, 1)])
    assert "known to be safe" in reason.text


def test_a_step_lists_as_safe_only_what_it_proves():
    reasons = explain(position("step-safe.mine"))
    assert reasons.complete
    assert [(each.safe, each.known_safe) for each in reasons] == [
        ([(0, 2)], []),
        ([(1, 0)], [(0, 2)]),
    ]
