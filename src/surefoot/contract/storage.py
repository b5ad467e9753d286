"""The stored rows, and what the engine asks of the worker that holds them.

The worker knows no rule. It reads rows, and makes a `Change` in one transaction.
"""

from typing import Literal, TypedDict

from surefoot.contract.common import Json

StoreName = Literal["records", "entries", "reports", "opened"]
IndexName = Literal["result", "date", "day", "best", "board", "level"]
Key = str | int | list[str | int]


class Entry(TypedDict):
    """What lists and bests need of a game, so that they replay nothing. Only a cache.

    `version` is that of the code that made it, and `revision` changes whenever the record does.
    `best` is the level and time of a win that can be a best time, and `board` a fingerprint of
    the layout. `streak` says whether a win adds to the daily streak. `missed` is from its review.
    """

    version: int
    id: str
    revision: str
    date: int
    level: str
    name: str | None
    origin: str
    day: str | None
    result: str
    time: int
    ranked: bool
    streak: bool
    best: list[str | int] | None
    board: str | None
    missed: list[str]


class Report(TypedDict):
    """That a `site` counted a win. `standing` is the percentage that it beat, of so many clears."""

    id: str
    site: str
    level: str
    seconds: int
    standing: list[int] | None


class Get(TypedDict):
    """Gives one row from each of the `stores`, or null where it is absent."""

    kind: Literal["get"]
    stores: list[StoreName]
    id: str


class Scan(TypedDict):
    """Gives the rows from `low` to `high` in an index, or with no index all of a store's."""

    kind: Literal["scan"]
    store: StoreName
    index: IndexName | None
    low: Key
    high: Key
    limit: int | None
    backward: bool


class Survey(TypedDict):
    """Gives a `Surveyed`."""

    kind: Literal["survey"]
    fields: list[str]


class Surveyed(TypedDict):
    """A column for each field of the entries, by date; and the records that have no dated entry."""

    columns: list[list[object]]
    unlisted: list[str]


class Check(TypedDict):
    """That a game's entry has this `revision`, or none; and that no other game has this `day`."""

    id: str
    revision: str | None
    day: str | None


class Put(TypedDict):
    store: StoreName
    row: Json | Entry | Report


class Append(TypedDict):
    """More events for a stored record, so that a move costs the same however long the game."""

    id: str
    events: list[list[object]]


class Delete(TypedDict):
    store: StoreName
    id: str


class Change(TypedDict):
    """Gives whether the `checks` held. If they did not, nothing was changed."""

    kind: Literal["change"]
    checks: list[Check]
    puts: list[Put]
    appends: list[Append]
    deletes: list[Delete]


class Load(TypedDict):
    """Fetches the part of the engine that the first move does without."""

    kind: Literal["load"]


Request = Get | Scan | Survey | Change | Load


class Done(TypedDict):
    value: object


class Failed(TypedDict):
    failed: Literal[True]


Reply = Done | Failed
