"""Every error that Surefoot raises on purpose. Each message is fit to show a player."""


class SurefootError(ValueError):
    """The base of them all."""


class LevelError(SurefootError):
    """A level's name, key or size is not one that can be played."""


class IllegalMoveError(SurefootError):
    """A move is off the board, or cannot be made in this game now."""


class FormatError(SurefootError):
    """A file, link or record cannot be read."""


class DealError(SurefootError):
    """No board of the kind asked for was found within the work limit."""


class TooComplexError(SurefootError):
    """A position cannot be counted exactly within the work limit."""


class ImpossiblePositionError(SurefootError):
    """No layout fits a position. `tiles` are the numbers at fault, if any are."""

    def __init__(self, message: str, tiles: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.tiles = tiles
