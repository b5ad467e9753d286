"""When a replay was played, from the local times that programs write."""

from collections.abc import Callable
from typing import TypeAlias

from surefoot.rules.days import day_number

UtcOffset: TypeAlias = Callable[[int], int]
"""How many minutes local time was ahead of UTC, when it read so many minutes since 1970.

Minutes, as larger numbers would wrap on their way from MicroPython to JavaScript.
"""

_EPOCH = day_number("1970-01-01")
_LIMITS = ((1990, 2999), (1, 12), (1, 31), (0, 23), (0, 59), (0, 59))


def utc(minutes: int) -> int:
    """The `UtcOffset` of UTC itself."""
    return 0


def local_date(parts: list[int], utc_offset: UtcOffset) -> int | None:
    """Milliseconds since 1970, from a year, month, day, hour, minute and second, if they are."""
    if len(parts) != 6 or not all([low <= n <= high for n, (low, high) in zip(parts, _LIMITS)]):
        return None
    year, month, day, hour, minute, second = parts
    days = day_number(f"{year}-{month}-{day}") - _EPOCH
    minutes = (days * 24 + hour) * 60 + minute
    return ((minutes - utc_offset(minutes)) * 60 + second) * 1000


def written_date(text: bytes, utc_offset: UtcOffset) -> int | None:
    """The same from `3.9.2025.17:00:08`, `2025-09-03T17:00:08` or a count since 1970.

    Other forms are left unread, as `3/9/2025` may be in March or in September.
    """
    text = text[:40]
    if text.isdigit():
        return int((text + b"000")[:13]) if len(text) in (10, 13, 16) else None
    words = bytes([byte if 48 <= byte <= 57 else 32 for byte in text]).split()[:6]
    if len(words) < 6:
        return None
    parts = [int(word) for word in words]
    if text.startswith(words[0] + b".") and len(words[2]) == 4:
        parts[0], parts[2] = parts[2], parts[0]
    return local_date(parts, utc if text.lower().endswith(b"z") else utc_offset)
