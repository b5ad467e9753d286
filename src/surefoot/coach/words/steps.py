"""What each step of a proof says. The text goes with a picture."""

from surefoot.coach.words.numbers import counted, spelt
from surefoot.coach.words.overlaps import apart, describe_line, describe_overlap
from surefoot.coach.words.text import chip, join, say
from surefoot.contract.common import Chip, Text
from surefoot.solver.deductions import Clue, Overlap, Step
from surefoot.solver.skills import COUNT, EXACT, FULL, SATISFIED, SKILL_NAMED
from surefoot.solver.what_if import WhatIf

_LINKS_AT_ONCE = 2
"""A longer chain is summed up, and told link by link only in its pages."""


def describe_step(step: Step) -> Text:
    if step.skill == SATISFIED:
        return _satisfied(step.clues[0])
    if step.skill == FULL:
        return _full(step.clues[0])
    mines = step.given_mines
    if step.skill == COUNT:  # Its own words speak of the known mines.
        return join([_premises([], step.given_safe), _count(step)])
    if step.skill == EXACT:
        return _exact(step)
    if isinstance(step, WhatIf):
        links = [_link(step, at, chip(step.clues, at)) for at in range(len(step.chain))]
        if len(links) > _LINKS_AT_ONCE:
            links[:-1] = [_supposition(step), "Follow what the outlined numbers would force."]
        return join([_premises(mines, step.given_safe)] + links)
    argument = describe_overlap(step) if isinstance(step, Overlap) else describe_line(step)
    if mines and SKILL_NAMED[step.skill].shape:
        pattern = f"Known mines aside, this is a {step.skill}."
        return join([pattern, _premises([], step.given_safe), argument])
    return join([_premises(mines, step.given_safe), argument])


def describe_page(step: WhatIf, at: int) -> Text:
    """One link of a chain, by itself."""
    clue = step.clues[at]
    return join([_premises(clue.mines, clue.safe), _link(step, at, chip([clue], 0))])


def _premises(mines: list[int], safe: list[int]) -> Text:
    """A step never builds in silence on tiles that earlier ones have settled."""
    if mines and safe:
        return "Leave out the known mines, and the tiles that are known to be safe."
    if safe:
        return "Leave out the tiles that are known to be safe."
    return "Leave out the known mines." if mines else ""


def _link(step: WhatIf, at: int, number: Chip) -> Text:
    """The first link begins with the supposition, and the last ends it."""
    link = step.chain[at]
    if not link.tiles:
        if link.mine:
            failure = "But then the {number} would have too few tiles left for its mines."
        else:
            failure = "But then the {number} would touch too many mines."
        if step.safe:
            conclusion = "So the tile with the question mark cannot be a mine: it is safe."
        else:
            conclusion = "So the tile with the question mark cannot be safe: it is a mine."
        return join([say(failure, number=number), conclusion])
    if link.mine and len(link.tiles) == 1:
        text = "Then the {number} would have just one tile left, which would be a mine."
    elif link.mine:
        text = "Then the {number} would have just {tiles} tiles left, which would be mines."
    elif len(link.tiles) == 1:
        text = "Then the {number} would have all its mines, so its other tile would be safe."
    else:
        text = "Then the {number} would have all its mines, so its other tiles would be safe."
    said = say(text, number=number, tiles=spelt(len(link.tiles)))
    return said if at else join([_supposition(step), said])


def _supposition(step: WhatIf) -> str:
    if step.safe:
        return "Suppose that the tile with the question mark is a mine."
    return "Suppose that the tile with the question mark is safe."


def holds(mines: int, at_most: bool) -> str:
    """The label of the striped tiles."""
    return f"at most {counted(mines, 'mine')}" if at_most else f"exactly {counted(mines, 'mine')}"


def _satisfied(clue: Clue) -> Text:
    if clue.shows == 0:
        return "An empty tile touches no mines, so every tile around it is safe."
    mines = {1: "its one mine", 2: "both its mines"}.get(
        clue.shows, f"all {spelt(clue.shows)} of its mines"
    )
    sentence = "The {number} already touches {mines}, so its other tiles are safe."
    if len(clue.unknown + clue.safe) == 1:
        sentence = "The {number} already touches {mines}, so its other tile is safe."
    return say(sentence, number=chip([clue], 0), mines=mines)


def _full(clue: Clue) -> Text:
    if clue.safe and clue.shows == 1:
        text = "The {number} touches only one covered tile not known to be safe, so that is a mine."
    elif clue.safe:
        text = (
            "The {number} touches only {tiles} covered tiles not known to be safe. They are mines."
        )
    elif clue.shows == 1:
        text = "The {number} touches only one covered tile, so that is a mine."
    else:
        text = "The {number} touches only {tiles} covered tiles, so they are mines."
    return say(text, number=chip([clue], 0), tiles=spelt(clue.shows))


def _count(step: Step) -> Text:
    left, spare = step.left or 0, len(step.mines)
    if not left:
        return "Every mine on the board is accounted for, so all the other covered tiles are safe."
    sentences: list[Text] = [
        "Just one mine is left." if left == 1 else f"There are {spelt(left)} mines left."
    ]
    if step.given_mines:
        many = f"Known mines aside, there are {spelt(left)} mines left."
        sentences = ["Known mines aside, just one mine is left." if left == 1 else many]
    taken = spelt(left - spare)
    if len(step.clues) == 1:
        sentence = "The {number} needs {mines}, in the striped tiles."
        sentences.append(say(sentence, number=chip(step.clues, 0), mines=taken))
    elif step.clues:
        sentences.append(
            f"The outlined numbers {apart(step.clues)}, so they need {taken} in the striped tiles."
        )
    if not spare:
        sentences.append("That leaves none for the tiles beyond the stripes, so those are safe.")
    elif spare == 1:
        sentences.append("Only one other tile could hold the last mine, so it does.")
    elif step.clues:
        over = spelt(spare)
        sentences.append(f"That leaves {over} for the {over} other tiles, so they are mines.")
    else:
        sentences.append(f"Only {spelt(spare)} tiles could hold them, so they are mines.")
    return join(sentences)


def _exact(step: Step) -> Text:
    if step.left is None:
        attempt = "Try every way to fit mines to the outlined numbers."
    else:
        attempt = f"Try every way to fit the {counted(step.left, 'mine')} left to the numbers."
    outcome = "The tile is a mine in every one." if step.mines else "The tile is safe in every one."
    premises = _premises(step.given_mines, step.given_safe)
    return join(["No short argument settles this tile.", premises, attempt, outcome])
