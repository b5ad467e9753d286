"""The odds as the page overlays them."""

from surefoot.contract.coach import Percents
from surefoot.jobs import Job
from surefoot.rules.position import Position
from surefoot.solver.deductions import Clue, distinct, read_clues
from surefoot.solver.odds import Odds


def quiet_percents(position: Position, odds: Odds | None) -> Job[Percents | None]:
    """The odds with the dull ones set apart, so that the rest stand out. None without odds."""
    every = yield from percents_of(position, odds)
    if every is None:
        return None
    clues = yield from read_clues(position)
    percents = [-1] * len(every)
    for clue in clues:
        for tile in clue.covered:
            percents[tile] = every[tile]
    if 0 in every:  # A safe tile is never dull, wherever it is.
        percents = [near if chance else 0 for chance, near in zip(every, percents)]
    far = [chance for chance, near in zip(every, percents) if chance != near]
    return {"percents": percents, "far": far[0] if far else None, "plain": plain_mines(clues)}


def plain_mines(clues: list[Clue]) -> list[int]:
    """The mines that one number shows by itself, as it touches no other covered tile."""
    return distinct([clue.covered for clue in clues if clue.shows == len(clue.covered)])


def percents_of(position: Position, odds: Odds | None) -> Job[list[int] | None]:
    """Each tile's chance of a mine, or -1 if it is open. None without odds."""
    if odds is None:
        return None
    percents = [-1] * position.grid.size
    by_weight: dict[int, int] = {}  # Most tiles share a weight, and each is a huge number.
    for tile in position.covered():
        weight = odds.weight(tile)
        if weight not in by_weight:
            by_weight[weight] = odds.percent(tile)
            if len(by_weight) % 100 == 0:
                yield 1.0
        percents[tile] = by_weight[weight]
    return percents
