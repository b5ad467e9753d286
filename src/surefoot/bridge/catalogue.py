"""All that the picker offers. The build puts it in the page, which can then draw at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.words.games import name_title
from surefoot.referee.picks import family_of, first_picks, fresh_record
from surefoot.referee.table import sketch_of
from surefoot.rules.game import Game
from surefoot.rules.levels import NAMED, keys_of, read_level

if TYPE_CHECKING:
    from surefoot.contract.play import Catalogue, Logic, NamedLevel

_FAMILIES = (
    ("pocket", "Made for a phone. The first tap opens an area."),
    ("wide", "Roomier boards. The first tile is safe."),
    ("classic", "The traditional sizes. The first tile is safe."),
    ("custom", "Any size from 2×2 to 100×100."),
)
_LOGICS: tuple[tuple[Logic, str, str], ...] = (
    ("luck", "With luck", "A board may leave you with a guess, as in the classic game."),
    ("noguess", "No guess", "Every board can be cleared by logic alone."),
    ("tricky", "Tricky", "No guess, but single numbers will run out: you need patterns."),
    ("hard", "Hard", "No guess, but pairs will run out: you need three numbers or a what-if."),
)


def catalogue() -> Catalogue:
    picks = first_picks()
    return {
        "families": [
            {
                "name": family,
                "title": name_title(family),
                "about": about,
                "levels": [_described(name) for name, _ in NAMED if family_of(name) == family],
            }
            for family, about in _FAMILIES
        ],
        "logics": [
            {"logic": logic, "title": title, "about": about} for logic, title, about in _LOGICS
        ],
        "picks": picks,
        "sketch": sketch_of(Game(fresh_record(picks, "0", 0)), ""),
    }


def _described(name: str) -> NamedLevel:
    level = read_level(name)
    return {
        "name": name,
        "title": name_title(name.split("-")[1]),
        "keys": keys_of(name),
        "rows": level.rows,
        "columns": level.columns,
        "mines": level.mines,
    }
