"""Reasons, reviews, drills and analyses."""

from typing import Literal, TypedDict

from surefoot.contract.common import Faces, Size, Tone, Words


class Picture(Words):
    """One step of a proof. `known` are those of its `mines` that it builds on."""

    clues: list[int]
    mines: list[int]
    known: list[int]
    safe: list[int]


class Explanation(Picture):
    """A proof's last step, with all its `steps` if there are several.

    A hint before the first tile has no `tile`, as any will do.
    """

    tile: int | None
    steps: list[Picture]


class Guess(TypedDict):
    tile: int
    safest: int
    text: str


class Figure(TypedDict):
    value: str
    name: str
    about: str


class Moment(TypedDict):
    move: int
    tone: Tone
    text: str


class Overview(Size):
    """A review but for its frames. `times` has the time of each move."""

    result: Literal["won", "lost", "unfinished"]
    time: int
    figures: list[Figure]
    missed: list[str]
    times: list[int]
    moments: list[Moment]


class Comment(Words):
    tone: Tone


class Frame(Comment):
    """The position just before a move, and the `tile` of that move."""

    faces: str
    tile: int | None


class Analysis(Words):
    """`percents` is None for a position too complex to count, or one with a `fault`."""

    percents: list[int] | None
    safe: list[int]
    mines: list[int]
    reason: Explanation | None
    fault: list[int]


class Why(Words):
    reason: Explanation | None


class Skill(TypedDict):
    skill: str
    title: str
    about: str


class Drill(Faces):
    minesLeft: int
    prompt: str


class Marked(Words):
    """An answer to a drill. The words speak of the tile chosen, and the `reason` follows them."""

    right: bool
    reason: Explanation


class Lesson(Faces, Words):
    minesLeft: int
    clues: list[int]
    targets: list[int]
    done: bool


class LessonMove(TypedDict):
    """The step to show after a move: the next one, or the same with a `correction`."""

    step: int
    correction: str | None
