"""What is said of wasted clicks. It says what they took, and never promises a saving."""

from surefoot.coach.review.timeline import Click
from surefoot.coach.review.waste import CHORDS, FLAGS, IDLE
from surefoot.coach.words.numbers import counted, duration, grouped, spelt
from surefoot.coach.words.text import chip, join, place, say
from surefoot.contract.coach import Bar
from surefoot.contract.common import Text
from surefoot.rules.grid import Grid
from surefoot.rules.position import Position
from surefoot.rules.record import CHORD, FLAG, NO_TILE
from surefoot.solver.deductions import Clue

NAMES = {IDLE: "Clicks that did nothing", CHORDS: "Missed chords", FLAGS: "Needless flags"}
TITLES = {IDLE: "A click that did nothing", CHORDS: "A missed chord", FLAGS: "A needless flag"}
HABITS = {
    IDLE: "Chord only on a number that has all its flags and a tile left to open.",
    CHORDS: "When a number has all its flags, tap or click it. That chord opens its other tiles.",
    FLAGS: "Flag a mine only if a chord will use it to open several tiles.",
}
WITHOUT_FLAGS = "Aim for one click on each covered tile."

_TOOK = {
    IDLE: (
        "One click that did nothing took about {time}.",
        "{count} clicks that did nothing took about {time}.",
    ),
    CHORDS: (
        "One click that a chord could have replaced took about {time}.",
        "{count} clicks that chords could have replaced took about {time}.",
    ),
    FLAGS: (
        "One click on a needless flag took about {time}.",
        "{count} clicks on needless flags took about {time}.",
    ),
}


def took(kind: str, clicks: int, time: int) -> str:
    return _TOOK[kind][clicks != 1].format(count=grouped(clicks), time=duration(time))


def amount(clicks: int, time: int) -> str:
    return f"{counted(clicks, 'click')}, {duration(time)}"


def bars(totals: dict[str, list[int]], games: int, marked: str | None) -> list[Bar]:
    """The time of each kind in a game, if there was any waste."""
    return [
        {
            "name": NAMES[kind],
            "size": totals[kind][1] // games,
            "value": duration(totals[kind][1] // games),
            "marked": kind == marked,
        }
        for kind in (IDLE, CHORDS, FLAGS)
        if totals[kind][0]
    ]


def share_of(games: int, won: bool) -> str:
    """What the bars are of."""
    noun = "win" if won else "game"
    if games == 1:
        return f"Part of the time of your last {noun}"
    return f"Part of the average time of your last {games} {noun}s"


def idle(position: Position, click: Click, clues: list[Clue]) -> Text:
    """Why a click did nothing. `clues` has its tile, if it may have been meant as a chord."""
    if click.tile == NO_TILE:
        return "This click was off the board, or only took off a question mark."
    tile = place(position.grid, click.tile)
    if click.action == CHORD and clues:
        return _idle_chord(position, clues)
    if click.action == FLAG:
        sentence = "The tile at {tile} was already open, so it could not take a flag."
    elif not position.is_covered(click.tile):
        sentence = "The tile at {tile} was already open."
    elif click.action == CHORD:
        sentence = "The tile at {tile} was still covered. A chord works only on an open number."
    else:
        sentence = "The tile at {tile} had a flag, so it could not open."
    return say(sentence, tile=tile)


def missed_chord(clues: list[Clue], opens: int, singly: int) -> Text:
    """The chord `opens` so many tiles, of which the player opened some `singly`."""
    instead = "You opened them one by one."
    if singly < opens:
        instead = f"You opened {spelt(singly)} of them one by one."
    if not clues:  # A flag had kept the spread from these tiles, and was then taken off.
        return f"One chord on the empty tile opens the {spelt(opens)} ticked tiles. {instead}"
    sentence = "The {number} had all its flags, so one chord on it opens the {tiles} ticked tiles."
    return join([say(sentence, number=chip(clues, 0), tiles=spelt(opens)), instead])


def not_worth_it(clues: list[Clue], flags: int, tiles: int) -> Text:
    if tiles == 1:
        sentences = (
            "The chord on the {number} had just one tile to open, and no chord made better use of "
            "this flag. A click on that tile needs no flag."
        )
    else:
        sentences = (
            "You placed {flags} flags only for the chord on the {number}: {clicks} clicks in all, "
            "for {tiles} tiles. To click those tiles takes just {tiles}."
        )
    counts = {"flags": spelt(flags), "clicks": spelt(flags + 1), "tiles": spelt(tiles)}
    return say(sentences, number=chip(clues, 0), **counts)


def unused_flag(grid: Grid, tile: int, removed: bool) -> Text:
    sentences = "No chord used the flag at {tile}. To win, you need only open the safe tiles."
    if removed:
        sentences = "No chord used the flag at {tile}, and you took it off again: two clicks."
    return say(sentences, tile=place(grid, tile))


def _idle_chord(position: Position, clues: list[Clue]) -> Text:
    (clue,) = clues
    flags = len([tile for tile in clue.covered if tile in position.flags])
    if flags == len(clue.covered):
        sentences = "The {number} had no tile left to open, so the chord did nothing."
    elif flags > clue.shows:
        sentences = "The {number} had {flags} flags, which is too many. So the chord did nothing."
    elif flags == 1:
        sentences = "The {number} had only one flag. A chord on it needs {needed}."
    elif flags:
        sentences = "The {number} had only {flags} flags. A chord on it needs {needed}."
    else:
        sentences = "The {number} had no flag. A chord works only once all its mines are flagged."
    return say(sentences, number=chip(clues, 0), flags=spelt(flags), needed=spelt(clue.shows))
