"""The stored rows, and what the engine asks of the worker that holds them.

The worker knows no rule. It reads rows, and makes a `Write` in one transaction.
"""

from collections.abc import Sequence
from typing import Literal, TypedDict

from surefoot.contract.common import Json

RowStoreName = Literal["practice", "reports", "deleted"]
StoreName = Literal["records", "summaries", "studies", "opened", "ahead"] | RowStoreName
Key = str | int | list[str | int]


class Summary(TypedDict):
    """What lists and bests need of a game, so that they replay nothing. Only a cache.

    `version` is that of the code that made it, and `revision` changes whenever the record does.
    `best` is the level and time of a win that can be a best time, and `board` a fingerprint of
    the layout. `streak` says whether a win adds to the daily streak.
    A finished game's `studied` is the version of its study, or 0 for none, and then its date.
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
    studied: list[int] | None


class Charge(TypedDict):
    """What one use of time came to, in milliseconds.

    Of the `time` of its `moves`, so much was `lost` beyond the player's pace, and so many were
    `slow`. A skill's `misses` are the mistakes and hints that it would have saved, of which so
    many were `hints`, and `risked` is what they cost.
    """

    moves: int
    time: int
    lost: int
    slow: int
    misses: int
    hints: int
    risked: int


class Study(TypedDict):
    """What the coach keeps of a finished game, so that it is reviewed once. Only a cache.

    `puzzles` has the move and tile of its costliest lapses, and `waste` the clicks and time of each
    kind. `needless` counts the guesses that were mistakes.

    A lost game has the cause of its `loss`, and `lostAt` any pattern or harder skill that
    would have saved it. `speed` is its 3BV/s in hundredths. The last four are for indexes, and null
    where a game does not belong: its date if the coach learns from it; its level and date if it
    also counts in Stats, and again if it was won; and its level and time if it can be the best time
    without flags.
    """

    version: int
    id: str
    date: int
    time: int
    pace: int | None
    charges: dict[str, Charge]
    puzzles: list[list[int]]
    loss: str | None
    lostAt: str | None
    waste: dict[str, list[int]]
    usesFlags: bool
    needless: int
    speed: int | None
    coached: int | None
    level: list[str | int] | None
    won: list[str | int] | None
    flagless: list[str | int] | None


class Report(TypedDict):
    """That a `site` counted a win. `standing` is the percentage that it beat, of so many clears."""

    id: str
    site: str
    level: str
    seconds: int
    standing: list[int] | None


class Practised(TypedDict):
    """A row of the practice store: how many `answers` it has had, and the last one's `date`.

    That is all of a chapter's row, `chapter:NAME`, whose answers are its parts done.
    """

    version: int
    id: str
    answers: int
    date: int


class SourceRow(Practised):
    """`latest` says which of the last few answers were right, of those since the advice was made.

    `basis` stands for the games that the advice was made from.
    """

    basis: int
    latest: list[bool]


class Score(SourceRow):
    """Its id is a source's. `recent` has the time of each latest answer, or 0 if wrong."""

    run: int
    bestRun: int
    recent: list[int]


class Rating(SourceRow):
    """Its id is `mixed`. It stood at `dayStart` before the first answer of its latest `day`."""

    rating: int
    day: str
    dayStart: int


class Card(Practised):
    """One of the player's own puzzles. Its id is the game's, the move and the tile, with dots.

    `step` counts its right answers in a row. It is `due` on a day, or never once it is learnt.
    """

    step: int
    due: str | None


class Get(TypedDict):
    """Gives one row from each of the `stores`, or null where it is absent."""

    kind: Literal["get"]
    stores: list[StoreName]
    id: str


class Take(TypedDict):
    """Gives a row, or null, and deletes it in the same transaction, so only one tab can have it."""

    kind: Literal["take"]
    store: StoreName
    id: str


class Scan(TypedDict):
    """Gives the rows within a `span` of an index, or with no index all of a store's."""

    kind: Literal["scan"]
    store: StoreName
    index: str | None
    span: tuple[Key, Key]
    limit: int | None
    backward: bool


class ReadColumns(TypedDict):
    """Gives `Columns`."""

    kind: Literal["columns"]
    fields: list[str]


class Columns(TypedDict):
    """A column for each field of the summaries, by date; and the records that have none.

    As MicroPython is slow to read a string, a column that mostly repeats itself is its distinct
    values, and each row's place among them. Any other is its values, and None.
    """

    columns: list[tuple[list[object], list[int] | None]]
    unlisted: list[str]


class Check(TypedDict):
    """That a game's summary has this `revision`, or none; and that no other game has this `day`."""

    id: str
    revision: str | None
    day: str | None


Put = tuple[StoreName, Json | Summary | Study]


class Append(TypedDict):
    """More events for a stored record, so that a move costs the same however long the game."""

    id: str
    events: list[list[object]]


class Write(TypedDict):
    """Gives whether the `checks` held. If they did not, nothing was changed."""

    kind: Literal["write"]
    checks: Sequence[Check]
    puts: Sequence[Put]
    appends: Sequence[Append]
    deletes: Sequence[tuple[StoreName, str]]


class Load(TypedDict):
    """Fetches the part of the engine that the first move does without, to import a `module`.

    For a background job the reply lists modules to import first, one a step, so that no move has
    to wait for them all to be compiled.
    """

    kind: Literal["load"]
    module: str


Request = Get | Take | Scan | ReadColumns | Write | Load


class Done(TypedDict):
    value: object


class Failed(TypedDict):
    failed: Literal[True]


Reply = Done | Failed


class UnsavedChanges(TypedDict):
    """The `copies` that the page must keep, or with null remove; and whether `any` is left."""

    copies: dict[str, Json | None]
    any: bool
