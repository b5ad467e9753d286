"""The file that carries a player's games and settings to another browser.

It can be large, so the page parses and joins it, and passes one piece at a time.
"""

from surefoot.contract.common import Json
from surefoot.errors import FormatError, LaterFormatError

VERSION = 2


def header() -> Json:
    return {"surefoot": "backup", "version": VERSION}


def check_header(header: object, games: int | None) -> None:
    """Refuse a file that is no backup of ours. `games` is None if it has no list of them."""
    if not isinstance(header, dict) or header.get("surefoot") != "backup":
        raise FormatError(
            "This is not a Surefoot backup. Choose a file exported from Stats. "
            "For one game's record, use Open a file, in the menu."
        )
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise FormatError('The backup is damaged. Its "version" field is missing or not valid.')
    if version > VERSION:
        raise LaterFormatError(f"This backup is in format {version}. Update Surefoot to open it.")
    if games is None:
        raise FormatError('The backup is damaged. Its "games" field is missing or not a list.')
