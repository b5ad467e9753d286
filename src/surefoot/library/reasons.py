"""Why tiles are safe, in the words and pictures of the game's hints."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from surefoot.coach.analysis import analyse_position
from surefoot.coach.words.text import plain
from surefoot.jobs import finish
from surefoot.library.arguments import instance
from surefoot.library.svg import draw_proof
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.contract.coach import Picture
    from surefoot.library.position import Place


@dataclass(frozen=True)
class Step:
    """One step of a proof: from the numbers at `clues`, some tiles are `safe` or `mines`."""

    title: str
    text: str
    clues: list[Place]
    safe: list[Place]
    mines: list[Place]
    _position: Position = field(repr=False, compare=False)
    _picture: Picture = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return draw_proof(self._position.grid, self._position.faces(), self._picture)


@dataclass(frozen=True)
class Reason(Step):
    """A proof, told by its last step. `skill` names the hardest of all its `steps`."""

    skill: str
    steps: list[Step] = field(repr=False)


def explain(position: Position) -> list[Reason]:
    """Proofs of all the safe tiles, easiest first. There are none when a guess is needed.

    Raises `ImpossiblePositionError` if no layout fits.
    """
    position = instance(position, Position, "position").copy()
    analysis = finish(analyse_position(position))
    reasons = []
    for reason in finish(analysis.reasons(len(analysis.safe))):
        told = reason.to_json()
        steps = [_step(position, picture) for picture in told["steps"] or [told]]
        reasons.append(Reason(**vars(_step(position, told)), skill=reason.skill, steps=steps))
    return reasons


def _step(position: Position, picture: Picture) -> Step:
    clues = [clue["tile"] for clue in picture["clues"]]
    place = position.grid.place
    return Step(
        picture["title"],
        plain(picture["text"]),
        [place(tile) for tile in clues],
        [place(tile) for tile in picture["safe"]],
        [place(tile) for tile in picture["mines"]],
        position,
        picture,
    )
