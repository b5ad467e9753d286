"""The command line's edge for files: a path, a folder or `-`, within the size limit."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from surefoot.cli.terminal import printable
from surefoot.errors import FormatError, SurefootError
from surefoot.formats.files import (
    File,
    is_game_path,
    read_file,
    read_record,
)
from surefoot.formats.imports import is_unplayed
from surefoot.jobs import finish
from surefoot.library.files import read_stream
from surefoot.rules.position import Position
from surefoot.rules.record import Record


def game_files(paths: Iterable[str]) -> list[str]:
    """The files to read: each that is named, and in order the games at any depth of each folder.

    Raises `FormatError` for a folder with none.
    """
    files: list[str] = []
    for path in paths:
        files += _games_in(Path(path)) if path != "-" and Path(path).is_dir() else [path]
    return list(dict.fromkeys(files))


def read_input(path: str) -> File:
    """The file at a path, or standard input for `-`. Raises `FormatError`."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as stream:
            return read_stream(stream, path)
    except OSError as error:
        raise FormatError(f"{error.strerror}.") from None


def load(path: str) -> Position | Record:
    """Whatever the file at a path holds."""
    return finish(read_file(read_input(path)))


def load_game(path: str) -> Record:
    """The game in the file at a path. It must have moves."""
    record = finish(read_record(read_input(path)))
    if is_unplayed(record):
        raise FormatError("This is a board with no moves to review. It can be solved.")
    return record


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put a file's name before any error of ours."""
    try:
        yield
    except SurefootError as error:
        raise SurefootError(f"{shown(path)}: {printable(str(error))}") from None


def shown(path: str) -> str:
    """A path that is safe to print."""
    return "standard input" if path == "-" else printable(path)


def _games_in(folder: Path) -> list[str]:
    found = sorted(
        str(path)
        for path in folder.rglob("*")
        if is_game_path(path.relative_to(folder).as_posix()) and path.is_file()
    )
    if not found:
        raise FormatError(f"{shown(str(folder))}: This folder has no replays or records.")
    return found
