"""The command line's edge for files: a path or `-`, within the size limit."""

import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from surefoot.errors import FormatError, SurefootError
from surefoot.formats.files import LARGEST_FILE, File, check_size, read_file, read_record
from surefoot.jobs import finish
from surefoot.rules.position import Position
from surefoot.rules.record import Record


def read_input(path: str) -> File:
    """The file at a path, or standard input for `-`. Raises `FormatError`."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FormatError(f"{error.strerror}.") from None
    check_size(len(data))
    return File(path, data.decode(errors="replace"), data)


def load(path: str) -> Position | Record:
    """Whatever the file at a path holds."""
    return finish(read_file(read_input(path), *_id_and_date()))


def load_record(path: str) -> Record:
    """The game or board in the file at a path."""
    return finish(read_record(read_input(path), *_id_and_date()))


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put a file's name before any error of ours."""
    try:
        yield
    except SurefootError as error:
        raise SurefootError(f"{shown(path)}: {error}") from None


def shown(path: str) -> str:
    """A path that is safe to print."""
    if path == "-":
        return "standard input"
    return "".join(character if character.isprintable() else "�" for character in path)


def _id_and_date() -> tuple[str, int]:
    return secrets.token_hex(16), int(time.time() * 1000)
