"""What overlapping numbers say. The tiles that they share are striped."""

from surefoot.coach.words.numbers import spelt
from surefoot.coach.words.text import chip, join, say
from surefoot.contract.common import Text
from surefoot.solver.deductions import Clue, Overlap, Step
from surefoot.solver.skills import ONE_TWO_ONE


def describe_overlap(step: Overlap) -> Text:
    if not step.mines:
        return join([_confined(step), _met_there(step)])
    return join([_allowed(step), _overflow(step), _used_up(step) if step.safe else ""])


def describe_line(step: Step) -> Text:
    """A 1-2-1 or a 1-2-2-1."""
    if step.skill == ONE_TWO_ONE:
        sentences = (
            "The {first} allows only one mine in the striped tiles, and the {third} only one on "
            "its side. The {second} needs two, so a mine sits beside each end, and the other "
            "tiles are safe."
        )
    else:
        sentences = (
            "The {first} allows only one mine in the striped tiles, and the {fourth} only one on "
            "its side. The {second} and the {third} need two each, so a mine sits beside each of "
            "them, and the other tiles are safe."
        )
    return _about(step, step.clues, sentences)


def apart(clues: list[Clue]) -> str:
    """Of numbers that share no tile that is still in doubt."""
    covered = [tile for clue in clues for tile in clue.covered]
    return (
        "share no covered tile" if len(set(covered)) == len(covered) else "share only known tiles"
    )


def _allowed(step: Overlap) -> Text:
    lows = step.lows
    sentence = "The {first} allows only {mines} in the striped tiles."
    if len(lows) == 2:
        sentence = (
            "Of the striped tiles, the {first} allows only {mines} in those that it touches, "
            "and the {second} only {rest} in the rest."
        )
    return _about(step, lows, sentence, mines=_mines(lows[:1]), rest=spelt(lows[-1].needs))


def _overflow(step: Overlap) -> Text:
    one = len(step.mines) == 1
    if len(step.highs) == 2:
        sentences = "The {first} and the {second} {apart}, so they need {mines} between them. "
        if one:
            sentences += "So their one tile beyond the stripes is a mine."
        else:
            sentences += "So their tiles beyond the stripes are mines."
    elif one:
        sentences = "The {first} needs {mines}, so its other tile is a mine."
    else:
        sentences = "The {first} needs {mines}, so its other {count} tiles are mines."
    mines, count = _mines(step.highs), spelt(len(step.mines))
    return _about(step, step.highs, sentences, mines=mines, count=count)


def _used_up(step: Overlap) -> Text:
    one = len(step.safe) == 1
    if len(step.lows) == 2 and one:
        sentence = (
            "The stripes then hold all that the {first} and the {second} need, "
            "so their other tile is safe."
        )
    elif len(step.lows) == 2:
        sentence = (
            "The stripes then hold all that the {first} and the {second} need, "
            "so their other tiles are safe."
        )
    elif one:
        sentence = "The stripes then hold all that the {first} needs, so its other tile is safe."
    else:
        sentence = "The stripes then hold all that the {first} needs, so its other tiles are safe."
    return _about(step, step.lows, sentence)


def _confined(step: Overlap) -> Text:
    sentence = "The {first} needs {mines}, which can only be in the striped tiles."
    if len(step.highs) == 2:
        sentence = (
            "The {first} and the {second} {apart}, so they need {mines} in the striped tiles."
        )
    return _about(step, step.highs, sentence, mines=_mines(step.highs))


def _met_there(step: Overlap) -> Text:
    one = len(step.safe) == 1
    if len(step.lows) == 2:
        sentences = (
            "Each of those touches the {first} or the {second}, which together need only {mines}. "
        )
        if one:
            sentences += "So their one tile beyond the stripes is safe."
        else:
            sentences += "So their tiles beyond the stripes are safe."
    elif one:
        sentences = (
            "The {first} touches them all and needs only {mines}, so its other tile is safe."
        )
    else:
        sentences = (
            "The {first} touches them all and needs only {mines}, so its other tiles are safe."
        )
    return _about(step, step.lows, sentences, mines=_mines(step.lows))


def _about(step: Step, clues: list[Clue], template: str, **values: str) -> Text:
    """Sentences in which some of a step's numbers are `{first}`, `{second}` and so on."""
    chips = [chip(step.clues, step.clues.index(clue)) for clue in clues]
    named = dict(zip(("first", "second", "third", "fourth"), chips))
    return say(template, **named | values | {"apart": apart(clues)})


def _mines(clues: list[Clue]) -> str:
    """What some numbers need together: `one mine`, or after known ones, `two more mines`."""
    needs = sum([clue.needs for clue in clues])
    if any([clue.mines for clue in clues]):
        return "one more mine" if needs == 1 else f"{spelt(needs)} more mines"
    return "one mine" if needs == 1 else f"{spelt(needs)} mines"
