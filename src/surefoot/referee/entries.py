"""The entry beside each record: a cache for lists and bests, made from the record alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import LevelError
from surefoot.rules.board import LOST, PLAYING, READY, WON
from surefoot.rules.levels import LISTED_KEYS, NAMED, read_key
from surefoot.rules.origins import ORIGINS
from surefoot.rules.record import is_day

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from surefoot.contract.storage import Entry
    from surefoot.rules.game import Game
    from surefoot.rules.record import Record

ENTRY_VERSION = 2
"""Raise this when an entry's meaning changes, and each is made again as it is next read."""

LATEST = 2**53
"""Above any date or time in an index."""

LEFT = "left"
OVER = (WON, LOST, LEFT)

_NONE = type(None)
_TYPES: dict[str, tuple[type, ...]] = {
    "version": (int,),
    "id": (str,),
    "date": (int,),
    "level": (str,),
    "name": (str, _NONE),
    "origin": (str,),
    "day": (str, _NONE),
    "result": (str,),
    "time": (int,),
    "ranked": (bool,),
    "streak": (bool,),
    "best": (list, _NONE),
    "studied": (list, _NONE),
}


def entry_of(game: Game, studied: object = None) -> Entry:
    """What an earlier entry said was `studied` is taken on trust, as a study takes a review."""
    record, won = game.record, game.board.status == WON
    study = studied[0] if type(studied) is list and studied and type(studied[0]) is int else 0
    helped = record.seen or game.odds_shown
    return {
        "version": ENTRY_VERSION,
        "id": record.id,
        "revision": revision_of(game),
        "date": record.date,
        "level": record.level.key,
        "name": record.name,
        "origin": record.origin,
        "day": record.day,
        "result": result_of(game),
        "time": game.time,
        "ranked": game.ranked,
        "streak": won and record.day is not None and not (record.late or helped),
        "best": [record.level.key, game.time] if won and game.ranked else None,
        "board": board_of(record),
        "studied": [study, record.date] if game.board.finished else None,
    }


def result_of(game: Game) -> str:
    return LEFT if game.record.left and not game.board.finished else game.board.status


def revision_of(game: Game) -> str:
    """A game only ever gains events, so this tells each of its states from those before."""
    return f"{result_of(game)}.{len(game.record.events)}"


def board_of(record: Record) -> str | None:
    level, layout = record.level, record.layout
    return None if layout is None else f"{level.rows}x{level.columns}.{layout.fingerprint()}"


def is_sound(entry: Any) -> bool:
    """Whether a stored entry can be used as it is."""
    return all([are_sound(field, [entry.get(field)]) for field in _TYPES])


def are_sound(field: str, values: list[Any]) -> bool:
    """The same for one field of many entries. It does little for each, as there may be 10,000."""
    if not all([kind in _TYPES[field] for kind in set(map(type, values))]):
        return False
    return field not in _VALID or all(map(_VALID[field], set(values)))


def _is_key(key: str) -> bool:
    try:
        return key in LISTED_KEYS or read_key(key).key == key
    except LevelError:
        return False


_VALID: dict[str, Callable[[Any], bool]] = {
    "version": lambda version: version == ENTRY_VERSION,
    "level": _is_key,
    "name": lambda name: name is None or name in dict(NAMED),
    "origin": lambda origin: origin in ORIGINS,
    "day": lambda day: day is None or is_day(day),
    "result": lambda result: result in OVER or result in (READY, PLAYING),
}
