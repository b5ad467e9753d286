"""The verb for the daily board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.dealer.daily import LEVEL, deal_daily
from surefoot.rules.record import DAILY, Record

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.record import Json


def record(id: str, date: int, day: str) -> Job[Json]:
    """The record of a new game on the board of a day such as `2026-12-31`, to `play.load`."""
    layout, start = yield from deal_daily(day)
    daily = Record(id, date, LEVEL, DAILY, layout, start)
    daily.day = day
    return daily.to_json()
