"""Why no layout fits a position: a few numbers that clash, or the mine total.

Start from the number where counting failed, take in more and more of the numbers linked to
it until they clash by themselves, then drop each one that the clash does not need.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import ImpossiblePositionError, TooComplexError
from surefoot.solver.budget import Budget
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.frontier import Frontier
from surefoot.solver.regions import count_regions

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.position import Position

_WORK_LIMIT = 500_000
_MOST_NAMED = 4


def find_fault(
    position: Position, frontier: Frontier, clue: int | None
) -> Job[ImpossiblePositionError]:
    """The error for a contradiction at a clue, or with none, at a counted frontier's total."""
    if clue is None:
        return ImpossiblePositionError(_blame_total(position, frontier))
    budget, blank = Budget(_WORK_LIMIT), Frontier(position)
    suspects = [clue]
    try:
        while not (yield from _clash(position, blank, suspects, budget)):
            suspects = _widen(position, suspects)
        for suspect in list(reversed(suspects)):
            others = [other for other in suspects if other != suspect]
            if (yield from _clash(position, blank, others, budget)):
                suspects = others
    except TooComplexError:
        message = f"{_name(position, [clue])} cannot be right with the numbers linked to it."
        return ImpossiblePositionError(message, (clue,))
    suspects.sort()
    return ImpossiblePositionError(_blame_numbers(position, suspects), tuple(suspects))


def _clash(position: Position, blank: Frontier, clues: list[int], budget: Budget) -> Job[bool]:
    """Whether some numbers contradict each other, whatever the mine total."""
    frontier = blank.copy()
    try:
        for clue in clues:
            frontier.read(clue, position.numbers[clue])
            if budget.spend(20):
                yield budget.progress
        yield from count_regions(frontier, budget)
    except ContradictionError:
        return True
    return False


def _widen(position: Position, clues: list[int]) -> list[int]:
    """Some numbers, followed by those that share a covered tile with one of them."""
    neighbours = position.grid.neighbours
    wider, seen = clues[:], set(clues)
    for clue in clues:
        for tile in neighbours[clue]:
            if position.is_covered(tile):
                for other in neighbours[tile]:
                    if other not in seen and not position.is_covered(other):
                        seen.add(other)
                        wider.append(other)
    return wider


def _blame_numbers(position: Position, clues: list[int]) -> str:
    if len(clues) > 1:
        return f"{_name(position, clues)} cannot {'both' if len(clues) == 2 else 'all'} be right."
    room = sum([position.is_covered(tile) for tile in position.grid.neighbours[clues[0]]])
    tiles = ("no covered tile", "only 1 covered tile", f"only {room} covered tiles")[min(room, 2)]
    return f"{_name(position, clues)} touches {tiles}."


def _name(position: Position, clues: list[int]) -> str:
    names = [f"{position.numbers[clue]} at {position.grid.name(clue)}" for clue in clues]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} other numbers linked to them"]
    if len(names) == 1:
        return "The " + names[0]
    return f"The {', the '.join(names[:-1])} and the {names[-1]}"


def _blame_total(position: Position, frontier: Frontier) -> str:
    fewest = position.mines - frontier.mines_left
    most = fewest + frontier.undecided
    for region in frontier.regions:
        fewest += region.fewest
        most -= region.size - (region.fewest + len(region.ways) - 1)
    if position.mines < fewest:
        return f"The mine total is {position.mines}, but the numbers need at least {fewest}."
    if position.mines > most:
        return f"The mine total is {position.mines}, but there is room for at most {most}."
    return f"The mine total is {position.mines}, but no layout with that many fits the numbers."
