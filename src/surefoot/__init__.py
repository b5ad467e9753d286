"""Surefoot: Minesweeper that never needs a guess and says why.

Public names load on first use, so that the browser imports only what a move needs.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.errors import (
        DealError,
        FormatError,
        IllegalMoveError,
        ImpossiblePositionError,
        LevelError,
        SurefootError,
        TooComplexError,
    )
    from surefoot.formats.positions import read_position, write_position
    from surefoot.library.analysis import best_move, probabilities
    from surefoot.library.game import Game
    from surefoot.rules.position import Position

__all__ = [
    "DealError",
    "FormatError",
    "Game",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "LevelError",
    "Position",
    "SurefootError",
    "TooComplexError",
    "best_move",
    "probabilities",
    "read_position",
    "write_position",
]

_HOMES = {
    "Game": "library.game",
    "Position": "rules.position",
    "best_move": "library.analysis",
    "probabilities": "library.analysis",
    "read_position": "formats.positions",
    "write_position": "formats.positions",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'surefoot' has no attribute '{name}'")
    home = "surefoot." + _HOMES.get(name, "errors")
    return getattr(__import__(home, None, None, [name]), name)
