"""What each skill is called."""

from __future__ import annotations

from surefoot.solver import skills


class Names:
    """A skill as a `title`, as a `phrase` within a sentence, and the rule that it is `about`."""

    def __init__(self, title: str, phrase: str, about: str) -> None:
        self.title = title
        self.phrase = phrase
        self.about = about


NAMES = {
    skills.FULL: Names(
        "A number with no tiles to spare",
        "a single number",
        "When a number touches only as many covered tiles as it shows, they are all mines.",
    ),
    skills.SATISFIED: Names(
        "A number with all its mines",
        "a single number",
        "When a number already touches all its mines, its other tiles are safe.",
    ),
    skills.ONE_ONE: Names(
        "The 1-1 pattern",
        "a 1-1 pattern",
        "When every tile of one 1 also touches the next, the next one’s other tiles are safe.",
    ),
    skills.ONE_TWO: Names(
        "The 1-2 pattern",
        "a 1-2 pattern",
        "A 2 shares at most one mine with a 1, so its one tile beyond the 1 is a mine.",
    ),
    skills.ONE_TWO_ONE: Names(
        "The 1-2-1 pattern",
        "a 1-2-1 pattern",
        "Along an edge, the mines sit beside the 1s, and the tile beside the 2 is safe.",
    ),
    skills.ONE_TWO_TWO_ONE: Names(
        "The 1-2-2-1 pattern",
        "a 1-2-2-1 pattern",
        "Along an edge, the mines sit beside the 2s, and not beside the 1s.",
    ),
    skills.REDUCTION: Names(
        "Patterns in disguise",
        "a pattern in disguise",
        "Take the known mines off each number, and what is left may be a pattern that you know.",
    ),
    skills.OVERLAP: Names(
        "Two overlapping numbers",
        "two overlapping numbers",
        "Compare what any two numbers still need with the tiles that they share.",
    ),
    skills.COUNT: Names(
        "Counting the mines left",
        "counting the mines left",
        "Near the end, the number of mines left can settle what no number on the board does.",
    ),
    skills.THREE_NUMBERS: Names(
        "Three numbers",
        "three overlapping numbers",
        "Add up two numbers that share no tile, and compare them with a third that overlaps both.",
    ),
    skills.WHAT_IF: Names(
        "What if?",
        "a what-if",
        "Suppose that a tile is a mine, or safe. If a number then cannot be met, it is not.",
    ),
    skills.EXACT: Names(
        "Trying every way",
        "trying every way",
        "A tile is certain when every layout that fits agrees about it.",
    ),
}
