"""Where the time went, in one game or in many, and why games were lost."""

from surefoot.coach.review.judge import KNOWN_MINE, NEEDLESS
from surefoot.coach.review.lapses import BAD_LUCK, CAUSES, RISKY_GUESS, WRONG_FLAG
from surefoot.coach.review.pace import CROSSING, GUESSING, HINTS, PAUSES, ROAMING, MoveTime
from surefoot.coach.words.numbers import duration, spelt
from surefoot.coach.words.skills import NAMES
from surefoot.contract.coach import Bar
from surefoot.contract.common import Words
from surefoot.contract.storage import Charge
from surefoot.solver.skills import SINGLE_NUMBERS

_USES = {CROSSING: "Crossing the board", GUESSING: "Guesses", HINTS: "Hints", PAUSES: "Pauses"}
_CAUSES = {
    BAD_LUCK: "Bad luck",
    RISKY_GUESS: "Not the safest guess",
    NEEDLESS: "Needless guess",
    KNOWN_MINE: "Opened a known mine",
    WRONG_FLAG: "Chord on a wrong flag",
}
_SMALLEST_SHARE = 200
"""A use with under one part in this many of the time is not worth a bar."""


def label(use: str) -> str:
    """A use of time, as the subject of a sentence."""
    return _USES[use] if use in _USES else NAMES[use].plural


def dearest(charged: dict[str, Charge], stalls: list[MoveTime]) -> str | None:
    """The use that a game's stalls lost most time on."""
    uses = {_listed_as(timing.use) for timing in stalls}
    return max([(_lost_on(use, charged, stalls), use) for use in uses])[1] if uses else None


def summary(pace: int | None, charged: dict[str, Charge], stalls: list[MoveTime]) -> Words:
    """What cost a game most."""
    if pace is None:
        return {"title": "Too short to tell your pace", "text": "It takes a few more moves."}
    usual, use = f"A single number usually took you {duration(pace)}.", dearest(charged, stalls)
    crossing, whole = charged[CROSSING]["time"], sum([each["time"] for each in charged.values()])
    roams = whole > 0 and 100 * crossing >= ROAMING * whole
    if roams and crossing > _lost_on(use or "", charged, stalls):
        text = f"Far moves took {duration(crossing)} longer than near ones. {usual}"
        return {"title": f"{label(CROSSING)} cost you most", "text": text}
    if use is None:
        return {"title": "An even pace", "text": f"{usual} You never stalled."}
    count = len([timing for timing in stalls if _listed_as(timing.use) == use])
    stalled = "one stall" if count == 1 else f"{spelt(count)} stalls"
    lost = duration(_lost_on(use, charged, stalls))
    subject = "Finding the next move" if use in SINGLE_NUMBERS else label(use)
    return {"title": f"{subject} cost you most", "text": f"You lost {lost} to {stalled}. {usual}"}


def uses(charged: dict[str, Charge], games: int, marked: str | None) -> list[Bar]:
    """The time of each use in a game, the longest first. One use may be `marked`."""
    marked = marked and _listed_as(marked)
    times: dict[str, int] = {}
    for use, charge in charged.items():
        times[_listed_as(use)] = times.get(_listed_as(use), 0) + charge["time"]
    ranked = sorted([(-(time // games), use) for use, time in times.items()])
    return [
        {"name": label(use), "size": -time, "value": duration(-time), "marked": use == marked}
        for time, use in ranked
        if use == marked or -time * games * _SMALLEST_SHARE > sum(times.values())
    ]


def losses(counts: dict[str, int]) -> list[Bar]:
    """The losses of each cause, the most first. The commonest that can be helped is marked."""
    ranked = [CAUSES[at] for _, at in sorted([(-counts[c], at) for at, c in enumerate(CAUSES)])]
    faults = [cause for cause in ranked if cause != BAD_LUCK and counts[cause]]
    return [
        {
            "name": _CAUSES[cause],
            "size": counts[cause],
            "value": str(counts[cause]),
            "marked": [cause] == faults[:1],
        }
        for cause in ranked
        if counts[cause] or cause != RISKY_GUESS
    ]


def of_the_last(games: int, won: bool) -> str:
    noun = "win" if won else "game"
    return f"In your last {noun}" if games == 1 else f"On average, in your last {games} {noun}s"


def lost_of(lost: int, games: int) -> str:
    return "In your last game" if games == 1 else f"{lost} of your last {games} finished games"


def stall(length: int, skill: str | None) -> str:
    took = f"You took {duration(length)} over this move."
    return f"{took} The way forward was {NAMES[skill].phrase}." if skill else took


def stall_label(length: int, skill: str | None, then: str | None) -> str:
    """A stall in a list, and `then` the label of its move if it has one."""
    if then or not skill:
        return f"{duration(length)} stall, then {then or 'a guess'}"
    return f"{duration(length)} spent on {NAMES[skill].phrase}"


def _listed_as(use: str) -> str:
    """Both kinds of single number are listed as one."""
    return SINGLE_NUMBERS[0] if use in SINGLE_NUMBERS else use


def _lost_on(use: str, charged: dict[str, Charge], stalls: list[MoveTime]) -> int:
    lost = sum([timing.lost for timing in stalls if _listed_as(timing.use) == use])
    return max(lost, charged[HINTS]["time"] if use == HINTS else 0)
