"""What a hint says. The text goes with a picture: numbers outlined, mines and safe tiles marked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.solver.deductions import (
    COUNT,
    EXACT,
    FULL,
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    OVERLAP,
    SATISFIED,
)

if TYPE_CHECKING:
    from surefoot.rules.grid import Grid
    from surefoot.rules.position import Position
    from surefoot.solver.deductions import Clue, Step

TITLES = {
    FULL: "A number with no tiles to spare",
    SATISFIED: "A number with all its mines",
    ONE_ONE: "The 1-1 pattern",
    ONE_TWO: "The 1-2 pattern",
    ONE_TWO_ONE: "The 1-2-1 pattern",
    ONE_TWO_TWO_ONE: "The 1-2-2-1 pattern",
    OVERLAP: "Two overlapping numbers",
    COUNT: "Counting the mines left",
    EXACT: "Trying every way",
}

WRONG_FLAG = "The flag on this tile is wrong, so take it off."
GROUNDWORK = (
    "The groundwork",
    "The outlined numbers settle the marked tiles, one small step after another.",
)

# Hints that have no proof: each is a title and a text.
FIRST_TILE = ("Start anywhere", "The first tile is always safe, so open whichever you like.")
MARKED_START = ("Start here", "This board starts from the marked tile, which is safe.")
NO_PROOF = (
    "This one needed luck",
    "The numbers prove no tile safe here. This one is safe, but you could not have worked it out.",
)
STILL_NO_PROOF = (
    "This one needed luck",
    "This tile is still safe, though you could not have worked that out from the numbers.",
)
TOO_COMPLEX = (
    "Too much to work out",
    "This tile is safe. No short proof shows it, and there is too much here to try every way.",
)

NO_ODDS = "There is too much here to count the odds exactly. Open more tiles and they may return."

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MOST_SPOKEN = 6


def title(last: str, hardest: str) -> str:
    """A proof's picture shows its last step. If that is a plain one, the title looks back."""
    plain = (FULL, SATISFIED)
    return (
        f"After {_in_sentence(hardest)}" if last in plain and hardest not in plain else TITLES[last]
    )


def describe_step(step: Step, grid: Grid) -> str:
    """A deduction in a sentence or two."""
    if step.skill == SATISFIED:
        return _satisfied(step.clues[0])
    if step.skill == FULL:
        return _full(step.clues[0])
    if step.skill == COUNT:
        return _count(step)
    if step.skill == EXACT:
        return _exact(step)
    text = _overlap(step, grid) if len(step.clues) == 2 else _line(step)
    if step.skill != OVERLAP and any([clue.mines for clue in step.clues]):
        return f"Known mines aside, this is a {step.skill}: {text}"
    if any([clue.safe for clue in step.clues]):
        return f"Leaving out what is known to be safe, {text}"
    return _sentence(text)


def describe_basis(last: Step, hardest: Step, earlier: int) -> str:
    """Where the tiles that the last step builds on come from, given the hardest `earlier` step."""
    if hardest.skill in (FULL, SATISFIED):
        source = "another number" if earlier == 1 else "other numbers"
    else:
        source = _in_sentence(hardest.skill)
    if last.skill != SATISFIED:
        return f"This builds on {source}."
    those = "That mine is" if len(last.given_mines) == 1 else "Those mines are"
    return f"{those} proved by {source}."


def locate(position: Position, clues: list[int], mines: list[int], safe: list[int]) -> str:
    """The picture in words, for someone who hears a hint and cannot see it."""
    name = position.grid.name
    parts = (
        ("Outlined", [f"{position.numbers[tile]} at {name(tile)}" for tile in clues]),
        ("Mines" if len(mines) > 1 else "Mine", [name(tile) for tile in mines]),
        ("Safe", [name(tile) for tile in safe]),
    )
    return " ".join([f"{label}: {_listed(places)}." for label, places in parts if places])


def verdict(grid: Grid, tile: int, mine: bool) -> str:
    return _sentence(f"{grid.name(tile)} is {'a mine' if mine else 'safe'}.")


def _satisfied(clue: Clue) -> str:
    if clue.shows == 0:
        return "An empty tile touches no mines, so every tile around it is safe."
    mines = {1: "its one mine", 2: "both its mines"}.get(
        clue.shows, f"all {_SMALL[clue.shows]} of its mines"
    )
    return f"The outlined {clue.shows} already touches {mines}, so {_others(clue.unknown)} safe."


def _full(clue: Clue) -> str:
    tiles = _some(clue.shows, "covered tile")
    if clue.safe:
        tiles += " not known to be safe"
    return f"The outlined {clue.shows} touches only {tiles}, so {_all_mines(clue.shows)}."


def _overlap(step: Step, grid: Grid) -> str:
    low, high = step.clues
    the_low, the_high = _call(low, high, grid), _call(high, low, grid)
    wants = f"{the_high} needs {_some(high.needs, 'more mine' if high.mines else 'mine')}"
    needs = "still needs" if low.mines else "needs"
    if not step.mines:
        return (
            f"{wants}, and every tile that could hold {'it' if high.needs == 1 else 'them'} "
            f"also touches {the_low}. That is all {the_low} {needs}, so {_others(step.safe)} safe."
        )
    allowed = _SMALL[low.needs] + (" more" if low.mines else "")
    text = (
        f"{wants}, but {the_low} allows only {allowed} in the tiles that they share, "
        f"so {_others(step.mines, the_high + '’s')} "
        f"{'a mine' if len(step.mines) == 1 else 'mines'}."
    )
    if step.safe:
        text += f" The shared tiles then hold all {the_low} {needs}, so {_others(step.safe)} safe."
    return text


def _line(step: Step) -> str:
    plain = not any([clue.mines for clue in step.clues])
    ones = "the two 1s" if plain else "the two outer numbers"
    if step.skill == ONE_TWO_ONE:
        why = (
            f"the {'2' if plain else 'middle number'} can share only one mine with each "
            f"neighbour, so its mines sit beside {ones}."
        )
    elif plain:
        why = "each 2 can share only one mine with the 1 next to it, so a mine sits beside each 2."
    else:
        why = (
            "each inner number can share only one mine with the outer one, "
            "so a mine sits beside each inner number."
        )
    return f"{why} These numbers’ other tiles are safe."


def _count(step: Step) -> str:
    left, spare = step.left or 0, len(step.mines)
    if not left:
        return "Every mine on the board is accounted for, so all the other covered tiles are safe."
    text = f"{_some(left, 'mine')} {'is' if left == 1 else 'are'} left"
    text = f"Known mines aside, {text}" if step.given_mines else _sentence(text)
    rest = f"{_some(spare, 'tile')}, so {_all_mines(spare)}."
    if not step.clues:
        return f"{text} for only {rest}"
    if len(step.clues) == 1:
        text += f", and the outlined {step.clues[0].shows} needs"
    else:
        text += ", and the outlined numbers, which share no tile, need"
    if spare:
        taken, over = _count_word(left - spare), _count_word(spare)
        others = "other tile, so that is a mine." if spare == 1 else f"other {rest}"
        return f"{text} only {taken}. That leaves {over} for the {others}"
    share = {1: "it", 2: "both"}.get(left, "them all")
    return f"{text} {share}. That leaves none for the tiles elsewhere, so those are safe."


def _exact(step: Step) -> str:
    mines = "mines" if step.left is None else f"the {_some(step.left, 'mine')} left"
    return (
        f"No short rule settles this tile. But try every way to fit {mines} to the outlined "
        f"numbers, and it is {'a mine' if step.mines else 'safe'} in all of them."
    )


def _call(clue: Clue, other: Clue, grid: Grid) -> str:
    """A number by its digit, and by its side if the other one shows the same."""
    if clue.shows != other.shows:
        return f"the {clue.shows}"
    level = grid.place(clue.tile)[0] == grid.place(other.tile)[0]
    first, second = ("left", "right") if level else ("upper", "lower")
    return f"the {first if clue.tile < other.tile else second} {clue.shows}"


def _others(tiles: list[int], whose: str = "its") -> str:
    return f"{whose} other {'tile is' if len(tiles) == 1 else 'tiles are'}"


def _all_mines(count: int) -> str:
    return {1: "that is a mine", 2: "both are mines"}.get(count, "all are mines")


def _some(count: int, noun: str) -> str:
    return f"{_count_word(count)} {noun}{'' if count == 1 else 's'}"


def _count_word(count: int) -> str:
    return _SMALL[count] if count < len(_SMALL) else str(count)


def _listed(places: list[str]) -> str:
    more = len(places) - _MOST_SPOKEN
    return "; ".join(places[:_MOST_SPOKEN]) + (f"; and {more} more" if more > 0 else "")


def _in_sentence(skill: str) -> str:
    return TITLES[skill][0].lower() + TITLES[skill][1:]


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
