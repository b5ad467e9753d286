"""Games from files, in every format that Surefoot reads."""

from __future__ import annotations

import os
from datetime import datetime, timedelta
from typing import BinaryIO

from surefoot.formats.files import LARGEST_FILE, File, check_size, read_record
from surefoot.jobs import finish
from surefoot.library.arguments import refusal
from surefoot.library.game import Game, game_of, id_and_date


def read_game(path: str | os.PathLike[str]) -> Game:
    """The game in a replay or a record, as it stood at its last move; or a board, yet to be played.

    Raises `FormatError`, or `OSError` if the file cannot be opened.
    """
    if not isinstance(path, str | os.PathLike):
        raise refusal("path", "a str or a Path", path)
    with open(path, "rb") as stream:
        return game_of(finish(read_record(read_stream(stream, os.fspath(path)))))


def read_stream(stream: BinaryIO, name: str) -> File:
    """Raises `FormatError` past the size limit, and reads no further."""
    data = stream.read(LARGEST_FILE + 1)
    check_size(len(data))
    return File(name, data, *id_and_date(), _utc_offset)


def _utc_offset(minutes: int) -> int:
    offset = (datetime(1970, 1, 1) + timedelta(minutes=minutes)).astimezone().utcoffset()
    return (offset or timedelta()) // timedelta(minutes=1)
