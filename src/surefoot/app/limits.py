"""The largest game that the page takes, whether it is played, opened or imported."""

from surefoot.errors import LimitError
from surefoot.formats.trail import MOST_NUMBERS
from surefoot.rules.levels import MAX_CUSTOM_SIDE
from surefoot.rules.record import Record

MOST_EVENTS = 50_000

LONGEST_RECORD = 2_000_000
"""In bytes of JSON, which MicroPython cannot pause in. Any game within `MOST_EVENTS` fits."""


def check_size(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_CUSTOM_SIDE:
        raise LimitError(
            f"This board is {rows}×{columns}, and the page shows up to "
            f"{MAX_CUSTOM_SIDE}×{MAX_CUSTOM_SIDE}. The surefoot command reads larger ones."
        )


def check_record(record: Record) -> None:
    check_size(record.level.rows, record.level.columns)
    if len(record.events) > MOST_EVENTS:
        raise _too_long("50,000 moves")
    if len(record.mouse or ()) > MOST_NUMBERS:
        raise _too_long("20,000 movements of the mouse")


def check_json_length(length: int) -> None:
    if length > LONGEST_RECORD:
        raise _too_long("2 MB")


def _too_long(limit: str) -> LimitError:
    return LimitError(
        f"This game is too long for the page, which takes up to {limit}. "
        "The surefoot command can review it."
    )
