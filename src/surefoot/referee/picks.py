"""The player's choice of level: what the picker offers, what it shows, and so what is dealt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import LevelError
from surefoot.rules.levels import (
    NAMED,
    OPENING,
    SAFE_FIRST_TILE,
    custom_level,
    read_level,
)
from surefoot.rules.record import Record

if TYPE_CHECKING:
    from typing import Any, Final

    from surefoot.contract.play import Custom, Logic, Picks, Source
    from surefoot.rules.game import Game
    from surefoot.rules.levels import Level

_VERSION = 2

CUSTOM = "custom"
LUCK: Final = "luck"
LOGICS: tuple[Logic, ...] = (LUCK, "noguess", "tricky", "hard")


def first_picks() -> Picks:
    return {
        "version": _VERSION,
        "level": "pocket-beginner",
        "logic": {"pocket": "noguess", "wide": LUCK, "classic": LUCK, CUSTOM: LUCK},
        "custom": {"rows": 20, "columns": 20, "mines": 60, "first": "opening"},
    }


def read_picks(stored: Any) -> Picks:
    """The picks that the page stored, with a first visit's in place of any part that is unsound."""
    picks = first_picks()
    if not isinstance(stored, dict):
        return picks
    if stored.get("version") != _VERSION:
        return _upgraded(stored, picks)
    if stored.get("level") in [name for name, _ in NAMED] + [CUSTOM]:
        picks["level"] = stored["level"]
    logic = stored.get("logic")
    for family in picks["logic"]:
        if isinstance(logic, dict) and logic.get(family) in LOGICS:
            picks["logic"][family] = logic[family]
    if _is_custom(stored.get("custom")):
        picks["custom"] = stored["custom"].copy()
    return picks


def family_of(name: str) -> str:
    """`classic` for `classic-expert`. The custom level is a family of its own."""
    return name.split("-")[0]


def fresh_record(picks: Picks, id: str, date: int) -> Record:
    """A new game on the picked level. Raises `LevelError`."""
    record = Record(id, date, picked_level(picks, picks["level"]))
    if picks["level"] in record.level.names:
        record.name = picks["level"]
    return record


def name_unnamed(game: Game, picks: Picks) -> None:
    """Links and version 1 records have no name. A game still to be played takes the picked one."""
    record = game.record
    in_play = record.day is None and not game.board.finished
    if in_play and record.name is None and picks["level"] in record.level.names:
        record.name = picks["level"]


def picked_level(picks: Picks, name: str) -> Level:
    """A named level or the custom one, with its family's logic. Raises `LevelError`."""
    logic = picks["logic"][family_of(name)]
    if name != CUSTOM:
        plain = read_level(name)
        return plain if logic == LUCK else plain.dealt_as(logic)
    custom = picks["custom"]
    deal = custom["first"] if logic == LUCK else logic
    return custom_level(custom["rows"], custom["columns"], custom["mines"], deal)


def point_at(picks: Picks, level: Level, name: str | None) -> None:
    """Make a level the picked one. Its family's logic stays as the player set it."""
    if level.names:
        fitting = picks["level"] if picks["level"] in level.names else level.names[0]
        picks["level"] = name or fitting
        return
    custom: Custom = {
        "rows": level.rows,
        "columns": level.columns,
        "mines": level.mines,
        "first": picks["custom"]["first"],
    }
    if level.deal in (SAFE_FIRST_TILE, OPENING):
        custom["first"] = "opening" if level.deal == OPENING else "safe"
    picks["level"], picks["custom"] = CUSTOM, custom


def repick(picks: Picks, source: Source) -> bool:
    """Follow a source in the picks. False if it is a board of its own, and not a fresh one."""
    if source["kind"] == "level":
        _pick(picks, source["text"])
    elif source["kind"] == "custom":
        picks["level"], picks["custom"] = CUSTOM, source["custom"]
        picks["logic"][CUSTOM] = source["logic"]
    elif source["kind"] == "plain":
        picks["logic"][family_of(picks["level"])] = LUCK
        picks["custom"]["first"] = "opening"
    return source["kind"] in ("next", "level", "custom", "plain")


def _pick(picks: Picks, text: str) -> None:
    """Pick a level by its name, or by its key, which says the logic too. Raises `LevelError`."""
    level, name = read_level(text), text.strip().lower()
    if name in level.names:
        picks["level"] = name
        return
    point_at(picks, level, None)
    take_logic(picks, level)


def take_logic(picks: Picks, level: Level) -> None:
    """Set the picked family's logic to a level's."""
    logics = [logic for logic in LOGICS if logic == level.deal]
    picks["logic"][family_of(picks["level"])] = logics[0] if logics else LUCK


def _is_custom(custom: Any) -> bool:
    if not isinstance(custom, dict) or custom.get("first") not in (SAFE_FIRST_TILE, OPENING):
        return False
    return all([type(custom.get(part)) is int for part in ("rows", "columns", "mines")])


def _upgraded(settings: dict[str, Any], picks: Picks) -> Picks:
    """Version 1 kept these among the settings: two keys, a name, and a switch for each family."""
    name = settings.get("levelName")
    for key in (settings.get("custom"), settings.get("level", "9x9-10-noguess")):
        try:
            level = read_level(str(key))
        except LevelError:
            continue
        point_at(picks, level, name if name in level.names else None)
    for family in picks["logic"]:
        switch = settings.get(family + "NoGuess")
        if type(switch) is bool:
            picks["logic"][family] = "noguess" if switch else LUCK
    return picks
