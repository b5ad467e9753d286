"""The steps of a proof as pictures, which the page can draw without knowing any rule."""

from surefoot.coach.words import steps as words
from surefoot.coach.words.hints import GROUNDWORK
from surefoot.coach.words.skills import NAMES
from surefoot.coach.words.text import chip, join
from surefoot.coach.words.tiles import locate
from surefoot.contract.coach import Picture
from surefoot.contract.common import Text
from surefoot.rules.position import Position
from surefoot.solver.deductions import Clue, Overlap, Step, distinct
from surefoot.solver.skills import COUNT, SINGLE_NUMBERS, SKILL_NAMED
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
        self.known: list[int] = []
        self.safe: list[int] = []
        self.shared: list[int] = []
        self.holds: str | None = None
        self.supposed: int | None = None
        self.would_be_mines: list[int] = []
        self.would_be_safe: list[int] = []

    def build(self, position: Position) -> Picture:
        clues = self.clues
        marked = [self.mines, self.safe, self.would_be_mines, self.would_be_safe]
        picture: Picture = {
            "title": self.title,
            "text": self.text,
            "clues": [
                {"tile": clue.tile, "needs": clue.needs if self.reduced and clue.mines else None}
                for clue in clues
            ],
            "mines": self.mines,
            "known": self.known,
            "safe": self.safe,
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
    builder.mines, builder.safe = step.mines + step.given_mines, step.safe + step.given_safe
    builder.known = step.given_mines if step.mines or step.skill == COUNT else []
    if isinstance(step, Overlap):
        builder.shared = step.shared
        builder.holds = words.holds(sum([low.needs for low in step.lows]), bool(step.mines))
    elif isinstance(step, WhatIf):
        builder.known = step.given_mines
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
        page = PictureBuilder(
            NAMES[step.skill].title, words.describe_link(step, at, chip([clue], 0)), [clue]
        )
        page.mines, page.known, page.safe = clue.mines, clue.mines, clue.safe
        _suppose(page, step, at + 1)
        pages.append(page)
    last = pages[-1]
    last.mines, last.safe = step.mines + last.mines, step.safe + last.safe
    return pages


def draw_groundwork(steps: list[Step]) -> PictureBuilder:
    """Many steps in one picture, which shows only their numbers and what they settle."""
    clue_at = {clue.tile: clue for step in steps for clue in step.clues}
    tiles = distinct([[clue.tile for clue in step.clues] for step in steps])
    builder = PictureBuilder(GROUNDWORK[0], GROUNDWORK[1], [clue_at[tile] for tile in tiles])
    builder.reduced = False
    builder.mines = distinct([step.mines + step.given_mines for step in steps])
    builder.safe = distinct([step.safe + step.given_safe for step in steps])
    proved = {tile for step in steps for tile in step.mines}
    builder.known = [tile for tile in builder.mines if tile not in proved]
    return builder


def _suppose(builder: PictureBuilder, step: WhatIf, links: int) -> None:
    """Mark the supposed tile, and all that so many links of the chain would force."""
    chain = step.chain[:links]
    builder.supposed = step.supposed
    # The tile is supposed to be the opposite of what the step proves it to be.
    builder.would_be_mines = distinct([step.safe] + [link.tiles for link in chain if link.mine])
    builder.would_be_safe = distinct([step.mines] + [link.tiles for link in chain if not link.mine])
