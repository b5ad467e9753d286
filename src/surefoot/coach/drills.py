"""Endless practice: small positions in which one skill is the easiest way on.

A drill is a real game, stopped at the right moment. Deal a small board, play it by easier
steps until they stall, and keep it if the skill asked for is then the way on. The two long
patterns come up too seldom for that, so their mines are planted and the rest dealt around them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.explain import Explainer
from surefoot.coach.words import lessons as words
from surefoot.dealer.clearing import Bits, Clearing
from surefoot.errors import SurefootError
from surefoot.rules.board import Board
from surefoot.rules.grid import grid_of
from surefoot.rules.layout import Layout
from surefoot.solver.deductions import (
    COUNT,
    FULL,
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    OVERLAP,
    SATISFIED,
    Clue,
    count,
    overlap,
    read_clues,
    single,
)
from surefoot.solver.odds import count_odds
from surefoot.solver.patterns import named
from surefoot.solver.proofs import EFFORT

if TYPE_CHECKING:
    from typing import TypeAlias

    from surefoot.coach.explain import Reason
    from surefoot.dealer.random import Random
    from surefoot.jobs import Job
    from surefoot.rules.grid import Grid
    from surefoot.rules.position import Position
    from surefoot.solver.deductions import Step

    Moment: TypeAlias = tuple[Position, Step]

SKILLS = (FULL, SATISFIED, ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE, OVERLAP, COUNT)
"""In the order in which they are best learnt."""

_PLANTED = {ONE_TWO_ONE: ".*.*.", ONE_TWO_TWO_ONE: "..**.."}
"""The covered edge that each long pattern stands along."""


class Drill:
    """A position whose flags are right, and a tile that the skill proves a `mine`, or safe."""

    def __init__(self, position: Position, tile: int, mine: bool) -> None:
        self.position = position
        self.tile = tile
        self.mine = mine

    def mark(self, tile: int) -> Job[tuple[bool, str, Reason]]:
        """Whether an answer is right, what to say of it, and the reason to show."""
        position = self.position
        odds = yield from count_odds(position)
        explainer = Explainer(position, odds)
        if not position.is_covered(tile):
            remark = words.IS_OPEN
        elif tile in position.flags:
            remark = words.IS_FLAGGED
        else:
            reason = yield from explainer.tile(tile)
            if reason and reason.mine == self.mine:
                return True, words.certain(reason.mine, True), reason
            remark = (
                words.certain(reason.mine, False) if reason else words.uncertain(odds.percent(tile))
            )
        model = yield from explainer.tile(self.tile)
        assert model is not None
        return False, remark, model


def make_drill(skill: str, random: Random) -> Job[Drill]:
    if skill not in SKILLS:
        raise SurefootError(words.no_such_skill(skill))
    least = 5 if skill == COUNT else 6
    grid = grid_of(least + random.below(3), least + random.below(3))
    bits = Bits(grid)
    while True:
        yield 0.0
        layout, first = _deal(skill, grid, random)
        moment = yield from _play_until(skill, layout, first, bits)
        if moment and _worth_showing(moment, random):
            position, step = moment
            mine = not step.safe or bool(step.mines and random.below(2))
            tiles = step.mines if mine else step.safe
            return Drill(position, tiles[len(tiles) // 2], mine)


def _worth_showing(moment: Moment, random: Random) -> bool:
    """Not a board that is hardly open or all but won, and seldom a count with nothing to count."""
    position, step = moment
    covered = len(position.covered())
    roomy = position.mines < covered <= position.grid.size * 2 // 3
    return roomy and bool(step.clues or random.below(8) == 0)


def _deal(skill: str, grid: Grid, random: Random) -> tuple[Layout, int]:
    """A layout with about one mine in five tiles, and a first tile that is empty."""
    mines: list[int] = []
    free: list[int] = []
    if skill in _PLANTED:
        edge, numbers, blanks, behind = _strip(grid, len(_PLANTED[skill]), random)
        mines = [tile for tile, mark in zip(edge, _PLANTED[skill]) if mark == "*"]
        free = edge + numbers + blanks
        first = behind[len(behind) // 2]
    else:
        first = random.below(grid.size)
    kept = set(free + [first]).union(grid.neighbours[first])
    room = [tile for tile in range(grid.size) if tile not in kept]
    return Layout(grid, mines + random.sample(room, len(room) * 2 // 9)), first


def _strip(grid: Grid, length: int, random: Random) -> list[list[int]]:
    """Four lines of tiles side by side, anywhere on the board and facing any way."""
    sides = [(grid.columns, 1), (grid.rows, grid.columns)]
    (width, along), (depth, across) = random.sample(sides, 2)
    corner = random.below(width - length + 1) * along + random.below(depth - 3) * across
    lines = [[corner + n * across + at * along for at in range(length)] for n in range(4)]
    return lines if random.below(2) else lines[::-1]


def _play_until(skill: str, layout: Layout, first: int, bits: Bits) -> Job[Moment | None]:
    """Play by easier steps until only the skill will do. None if that moment never comes."""
    board = Board(layout.grid, len(layout.mines), layout)
    board.open(first)
    position = board.position
    if skill in (FULL, SATISFIED):
        return (yield from _first_moment(skill, position))
    mines = bits.of(layout.mines)
    clearing = Clearing(bits, mines, bits.of([first]))
    if skill == COUNT:
        yield from clearing.run(0.0)
    while True:
        while clearing.try_singles():
            pass
        for tile in bits.tiles(clearing.open):
            position.numbers[tile] = layout.numbers[tile]
        position.flags.update(bits.tiles(mines ^ clearing.mines))
        steps = yield from _harder_steps(position)
        easier = [s for s in steps if s.skill != skill and EFFORT[s.skill] <= EFFORT[skill]]
        if not easier:
            wanted = [step for step in steps if step.skill == skill]
            return (position, wanted[0]) if wanted else None
        clearing.settle(bits.of(easier[0].safe), bits.of(easier[0].mines))
        yield 0.0


def _first_moment(skill: str, position: Position) -> Job[Moment | None]:
    """A basic rule at the opening. To be satisfied, a number needs the full ones flagged."""
    if skill == SATISFIED:
        for clue in (yield from _clues(position)):
            if clue.shows == len(clue.covered):
                position.flags.update(clue.covered)
    for step in map(single, (yield from _clues(position))):
        if step and step.skill == skill:
            return position, step
    return None


def _harder_steps(position: Position) -> Job[list[Step]]:
    """Every overlap, or else the count, of a position in which single numbers have stalled."""
    clues = [clue for clue in (yield from _clues(position)) if clue.undecided]
    by_tile = {clue.tile: clue for clue in clues}
    overlaps = [overlap(low, high) for low in clues for high in clues]
    steps = [named(step, position.grid, by_tile) for step in overlaps if step]
    if steps:
        return steps
    unknown = [tile for tile in position.covered() if tile not in position.flags]
    counted = count(clues, unknown, position.mines - len(position.flags))
    return [counted] if counted else []


def _clues(position: Position) -> Job[list[Clue]]:
    """The numbers less their flags, which in a drill are all right."""
    known = dict.fromkeys(position.flags, True)
    clues = yield from read_clues(position)
    return [Clue(clue.tile, clue.shows, clue.covered, known) for clue in clues]
