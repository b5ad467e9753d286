"""Files and backups."""

from typing import Literal, TypedDict

from surefoot.contract.common import Json, Typed
from surefoot.contract.history import PastGame
from surefoot.contract.storage import RowStoreName


class TempFile(TypedDict):
    """A file whose bytes the worker has put at a `path` in the engine's own file system.

    Pasted text has an empty `name`.
    """

    name: str
    path: str
    size: int


class OpenedWhole(TypedDict):
    """A board waits in the engine for `prepared.begin`. A backup is for `importAll`."""

    kind: Literal["board", "backup"]


class OpenedReplay(TypedDict):
    kind: Literal["replay"]
    id: str


class OpenedPosition(TypedDict):
    kind: Literal["position"]
    position: Typed


Opened = OpenedWhole | OpenedReplay | OpenedPosition


class ListedReplay(TypedDict):
    """One replay among many. It is `known` if the history had its game already."""

    game: PastGame
    known: bool


InHistory = Literal["absent", "added", "played"]
"""Whether a game is in the history, and how it got there."""

FileFormat = Literal["record", "rawvf", "mbf"]


class TextFile(TypedDict):
    name: str
    text: str


class BinaryFile(TypedDict):
    name: str
    hex: str


class BackupContents(TypedDict):
    """What goes into a backup. `storedGames` and `unreadable` are the ids of stored records.

    `reports` are those that the worker will not find beside the stored games. If storage cannot be
    read, there is `onlyUnsaved` data.
    """

    header: Json
    storedGames: list[str]
    unreadable: list[str]
    unsavedGames: list[Json]
    practice: list[Json]
    deleted: list[Json]
    reports: list[Json]
    onlyUnsaved: bool


BackupList = Literal["games", "unreadable"] | RowStoreName
