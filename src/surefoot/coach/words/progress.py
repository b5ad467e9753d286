"""What the coach says about a winning time."""

from __future__ import annotations

from surefoot.coach.words.numbers import counted


def describe_standing(percent: int, clears: int) -> str:
    return f"Faster than {percent}% of {counted(clears, 'clear')}"
