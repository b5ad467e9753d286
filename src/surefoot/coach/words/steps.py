"""What each step of a proof says. The text goes with a picture, and `|0|` is a chip in it."""

from surefoot.coach.words.numbers import counted, spelt
from surefoot.coach.words.overlaps import describe_line, describe_overlap
from surefoot.solver.deductions import Clue, Overlap, Step
from surefoot.solver.skills import COUNT, EXACT, FULL, SATISFIED, SKILL_NAMED
from surefoot.solver.what_if import WhatIf

_LINKS_AT_ONCE = 2
"""A longer chain is summed up, and told link by link only in its pages."""


def describe_step(step: Step) -> str:
    if step.skill == SATISFIED:
        return _satisfied(step.clues[0])
    if step.skill == FULL:
        return _full(step.clues[0])
    if step.skill == COUNT:
        return _count(step)
    if step.skill == EXACT:
        return _exact(step)
    if isinstance(step, WhatIf):
        links = [describe_link(step, at, at) for at in range(len(step.chain))]
        if len(links) > _LINKS_AT_ONCE:
            links[:-1] = [_supposition(step), "Follow what the outlined numbers would force."]
        return " ".join(links)
    sentences = [describe_overlap(step) if isinstance(step, Overlap) else describe_line(step)]
    if step.given_safe:
        sentences.insert(0, "Leave out the tiles that are known to be safe.")
    if step.given_mines and SKILL_NAMED[step.skill].shape:
        sentences.insert(0, f"Known mines aside, this is a {step.skill}.")
    return " ".join(sentences)


def describe_link(step: WhatIf, at: int, chip: int) -> str:
    """One link of a chain. The first begins with the supposition, and the last ends it."""
    link, number = step.chain[at], f"|{chip}|"
    if not link.tiles:
        if link.mine:
            failure = f"But then the {number} would have too few tiles left for its mines."
        else:
            failure = f"But then the {number} would touch too many mines."
        if step.safe:
            return f"{failure} So the tile with the question mark cannot be a mine: it is safe."
        return f"{failure} So the tile with the question mark cannot be safe: it is a mine."
    if link.mine and len(link.tiles) == 1:
        text = f"Then the {number} would have just one tile left, which would be a mine."
    elif link.mine:
        tiles = spelt(len(link.tiles))
        text = f"Then the {number} would have just {tiles} tiles left, which would be mines."
    elif len(link.tiles) == 1:
        text = f"Then the {number} would have all its mines, so its other tile would be safe."
    else:
        text = f"Then the {number} would have all its mines, so its other tiles would be safe."
    return text if at else f"{_supposition(step)} {text}"


def _supposition(step: WhatIf) -> str:
    if step.safe:
        return "Suppose that the tile with the question mark is a mine."
    return "Suppose that the tile with the question mark is safe."


def holds(mines: int, at_most: bool) -> str:
    """The label of the striped tiles."""
    return f"at most {counted(mines, 'mine')}" if at_most else f"exactly {counted(mines, 'mine')}"


def _satisfied(clue: Clue) -> str:
    if clue.shows == 0:
        return "An empty tile touches no mines, so every tile around it is safe."
    mines = {1: "its one mine", 2: "both its mines"}.get(
        clue.shows, f"all {spelt(clue.shows)} of its mines"
    )
    if len(clue.unknown) == 1:
        return f"The |0| already touches {mines}, so its other tile is safe."
    return f"The |0| already touches {mines}, so its other tiles are safe."


def _full(clue: Clue) -> str:
    tiles = spelt(clue.shows)
    if clue.safe and clue.shows == 1:
        return "The |0| touches only one covered tile not known to be safe, so that is a mine."
    if clue.safe:
        return f"The |0| touches only {tiles} covered tiles not known to be safe. They are mines."
    if clue.shows == 1:
        return "The |0| touches only one covered tile, so that is a mine."
    return f"The |0| touches only {tiles} covered tiles, so they are mines."


def _count(step: Step) -> str:
    left, spare = step.left or 0, len(step.mines)
    if not left:
        return "Every mine on the board is accounted for, so all the other covered tiles are safe."
    sentences = ["Just one mine is left." if left == 1 else f"There are {spelt(left)} mines left."]
    if step.given_mines:
        many = f"Known mines aside, there are {spelt(left)} mines left."
        sentences = ["Known mines aside, just one mine is left." if left == 1 else many]
    taken = spelt(left - spare)
    if len(step.clues) == 1:
        sentences.append(f"The |0| needs {taken}, in the striped tiles.")
    elif step.clues:
        sentences.append(
            f"The outlined numbers share no tile, so they need {taken} in the striped tiles."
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
    return " ".join(sentences)


def _exact(step: Step) -> str:
    if step.left is None:
        attempt = "Try every way to fit mines to the outlined numbers."
    else:
        attempt = f"Try every way to fit the {counted(step.left, 'mine')} left to the numbers."
    outcome = "The tile is a mine in every one." if step.mines else "The tile is safe in every one."
    return f"No short argument settles this tile. {attempt} {outcome}"
