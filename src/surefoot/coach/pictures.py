"""The steps of a proof as pictures, which the page can draw without knowing any rule."""

from surefoot.coach.words import steps as words
from surefoot.coach.words.hints import GROUNDWORK
from surefoot.coach.words.skills import NAMES
from surefoot.coach.words.text import join
from surefoot.coach.words.tiles import locate
from surefoot.contract.coach import Picture
from surefoot.contract.common import Text
from surefoot.rules.position import Position
from surefoot.solver.deductions import Clue, Overlap, Step, distinct
from surefoot.solver.skills import COUNT, SATISFIED, SINGLE_NUMBERS, SKILL_NAMED
from surefoot.solver.what_if import WhatIf


class PictureBuilder:
    """A picture in the making. Its `text` may have chips for its `clues`."""

    def __init__(self, title: str, text: Text, clues: list[Clue]) -> None:
        self.title = title
        self.text = text
        self.clues = clues
        self.reduced = True
        """Whether the argument takes known mines off its numbers."""
        self.mines: list[int] = []
        self.safe: list[int] = []
        self.known_mines: list[int] = []
        self.known_safe: list[int] = []
        self.shared: list[int] = []
        self.holds: str | None = None
        self.supposed: int | None = None
        self.would_be_mines: list[int] = []
        self.would_be_safe: list[int] = []

    def build(self, position: Position) -> Picture:
        clues = self.clues
        marked = [self.mines, self.safe, self.known_mines, self.known_safe]
        marked += [self.would_be_mines, self.would_be_safe]
        picture: Picture = {
            "title": self.title,
            "text": self.text,
            "clues": [
                {"tile": clue.tile, "needs": clue.needs if self.reduced and clue.mines else None}
                for clue in clues
            ],
            "mines": self.mines,
            "safe": self.safe,
            "knownMines": self.known_mines,
            "knownSafe": self.known_safe,
            "shared": self.shared,
            "holds": self.holds,
            "supposed": self.supposed,
            "wouldBeMines": self.would_be_mines,
            "wouldBeSafe": self.would_be_safe,
            "area": distinct([[clue.tile] + clue.covered for clue in clues] + marked),
        }
        picture["spoken"] = join([self.text, locate(position, picture)])
        return picture


def draw_step(step: Step) -> PictureBuilder:
    """A whole step in one picture."""
    builder = PictureBuilder(NAMES[step.skill].title, words.describe_step(step), step.clues)
    builder.reduced = step.skill not in SINGLE_NUMBERS
    builder.mines, builder.safe = step.mines, step.safe
    builder.known_mines, builder.known_safe = step.given_mines, step.given_safe
    if step.skill == SATISFIED:  # It proves them all, whether or not another step has too.
        builder.safe = step.safe + step.clues[0].safe
    elif isinstance(step, Overlap):
        builder.shared = step.shared
        builder.holds = words.holds(sum([low.needs for low in step.lows]), bool(step.mines))
    elif isinstance(step, WhatIf):
        _suppose(builder, step, len(step.chain))
    elif SKILL_NAMED[step.skill].shape:
        end, next_to_it = step.clues[:2]
        builder.shared = [tile for tile in end.unknown if tile in next_to_it.unknown]
        builder.holds = words.holds(end.needs, True)
    elif step.skill == COUNT and step.clues:
        builder.shared = distinct([clue.unknown for clue in step.clues])
        builder.holds = words.holds(sum([clue.needs for clue in step.clues]), False)
    return builder


def draw_pages(step: Step) -> list[PictureBuilder]:
    """A step as the pictures to page through: one for each link of a chain, and else just one."""
    if not isinstance(step, WhatIf):
        return [draw_step(step)]
    pages = []
    for at, clue in enumerate(step.clues):
        page = PictureBuilder(NAMES[step.skill].title, words.describe_page(step, at), [clue])
        page.known_mines, page.known_safe = clue.mines, clue.safe
        _suppose(page, step, at + 1)
        pages.append(page)
    pages[-1].mines, pages[-1].safe = step.mines, step.safe
    return pages


def draw_groundwork(steps: list[Step]) -> PictureBuilder:
    """Many steps in one picture, which shows only their numbers and what they settle."""
    clue_at = {clue.tile: clue for step in steps for clue in step.clues}
    tiles = distinct([[clue.tile for clue in step.clues] for step in steps])
    builder = PictureBuilder(GROUNDWORK[0], GROUNDWORK[1], [clue_at[tile] for tile in tiles])
    builder.reduced = False
    builder.mines = distinct([step.mines for step in steps])
    builder.safe = distinct([step.safe for step in steps])
    proved = set(builder.mines + builder.safe)
    builder.known_mines = [t for t in distinct([s.given_mines for s in steps]) if t not in proved]
    builder.known_safe = [t for t in distinct([s.given_safe for s in steps]) if t not in proved]
    return builder


def _suppose(builder: PictureBuilder, step: WhatIf, links: int) -> None:
    """Mark the supposed tile, and all that so many links of the chain would force."""
    chain = step.chain[:links]
    builder.supposed = step.supposed
    # The tile is supposed to be the opposite of what the step proves it to be.
    builder.would_be_mines = distinct([step.safe] + [link.tiles for link in chain if link.mine])
    builder.would_be_safe = distinct([step.mines] + [link.tiles for link in chain if not link.mine])
