import hashlib
from datetime import date, timedelta

import pytest

from surefoot.dealer.daily import LEVEL, deal_daily
from surefoot.errors import FormatError
from surefoot.jobs import finish
from surefoot.rules.levels import read_level
from tests.dealer.checker import confirms

YEAR = [(date(2027, 1, 1) + timedelta(days)).isoformat() for days in range(365)]


def test_a_year_of_daily_boards_never_changes():
    """If this fails, players on different releases would get different boards. Do not re-pin."""
    boards = [(layout.mines, start) for layout, start in map(finish, map(deal_daily, YEAR))]
    assert len({repr(board) for board in boards}) == len(YEAR)
    assert hashlib.sha256(repr(boards).encode()).hexdigest()[:16] == "982b7ece3c35a547"


def test_daily_boards_need_no_guess_from_their_start():
    assert all(confirms(*finish(deal_daily(day))) for day in YEAR[::7])


def test_the_daily_board_is_a_pocket_expert_that_needs_no_guess():
    assert LEVEL.key == read_level("pocket-expert", no_guess=True).key


@pytest.mark.parametrize("day", ["", "20261231", "2026-1-31", "2026-12-3x", "2026-12-٣١"])
def test_what_is_not_a_day_is_refused(day):
    with pytest.raises(FormatError, match="is not a day"):
        finish(deal_daily(day))
